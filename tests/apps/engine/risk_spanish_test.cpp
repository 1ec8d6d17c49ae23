#include <regex>
#include <set>

#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class RiskInSpanish : public Cli {
protected:
    static Words command(const std::string& line) {
        std::istringstream stream(line);
        return {std::istream_iterator<std::string>(stream), {}};
    }

    std::string spanish(const std::string& line, const std::string& input = "") const {
        return text(command(line + " --lang es"), {.input = input});
    }

    static std::set<std::string> words_in(const std::string& text) {
        static const std::regex word("(--)?[A-Za-z][A-Za-z'-]{2,}");
        return {std::sregex_token_iterator(text.begin(), text.end(), word), {}};
    }

    /// The words that a command prints in both languages, other than names that a user types.
    Words untranslated(const std::string& line, const std::string& input = "") const {
        const auto names = words_in(
            "warcast replay risk battle --all --rules --chance --balanced basic classic board bunker zombies "
            "RISK Global Domination capital teg risiko --stop-at --waves --no-fewer-dice --move-in --until "
            "Ana Luis");
        const auto english = words_in(text(command(line), {.input = input}));
        Words shared;
        for (const std::string& word : words_in(spanish(line, input))) {
            if (english.contains(word) && !names.contains(word)) {
                shared.push_back(word);
            }
        }
        return shared;
    }
};

TEST_F(RiskInSpanish, TellsABattleAndRecordsItInEnglish) {
    EXPECT_THAT(
        spanish("risk battle 4 2 --rolls 4,5,3,4,2,1,1,6 --seed 1"),
        StartsWith("4 atacantes contra 2 defensores.\n"
                   "Reglas: basic (3 dados contra 3, el defensor gana los empates). "
                   "Para el juego de mesa, usa --rules board.\n"
                   "Oleada 1: ataque 4 3 2, defensa 5 4; 4<5 3<4; el atacante pierde 2; 2 contra 2.\n"));
    EXPECT_THAT(text({"replay", "last"}), HasSubstr("4 attackers against 2 defenders.\n"));
    EXPECT_EQ(json({"verify", "last"})["ok"], true);
}

TEST_F(RiskInSpanish, ReplaysEveryKindOfSentence) {
    for (const std::string battle :
         {"1 1", "30 2", "2 30 --rules classic", "1200 1100 --rules board", "9 9 --rules zombies --rolls 1,2",
          "30 2 --balanced", "2 30 --balanced --reserve 1", "9 5 --rules capital --defence-sides 8",
          "9 5 --rules bunker --attack-dice 1 --defence-all=-1 --reserve 2"}) {
        text(command("risk battle --seed 1 " + battle));
        EXPECT_THAT(untranslated("replay last"), IsEmpty()) << battle;
    }
    for (const std::string typed : {"r\n", "\nr\n"}) {
        text(command("risk battle 9 9 --step --seed 1"), {.input = typed});
        EXPECT_THAT(untranslated("replay last"), IsEmpty()) << typed;
    }
}

TEST_F(RiskInSpanish, ReplaysTheRulesForBreakingOff) {
    for (const std::string battle :
         {"9 30 --stop-at 6", "9 30 --stop-at 6 --rules board", "9 9 --waves 1", "9 30 --rules risiko",
          "1200 2 --rules teg", "30 2 --move-in 1", "9 5 --attack-sides 8,6 --attack-lowest 1"}) {
        text(command("risk battle --seed 1 " + battle));
        EXPECT_THAT(untranslated("replay last"), IsEmpty()) << battle;
    }
}

TEST_F(RiskInSpanish, TellsEverySentenceWithEitherNameOrBoth) {
    for (const std::string names : {"--attacker Ana", "--defender Luis", "--attacker Ana --defender Luis"}) {
        const std::string battle = "risk battle --seed 1 --no-record " + names + " ";
        for (const std::string fight : {"30 9", "30 2 --balanced", "2 30 --balanced", "9 30",
                                        "9 30 --rules risiko", "30 9 --until 4 --leave 2"}) {
            EXPECT_THAT(untranslated(battle + fight), IsEmpty()) << battle << fight;
        }
        for (const std::string typed : {"r\n", "\nr\n"}) {
            EXPECT_THAT(untranslated(battle + "9 9 --step", typed), IsEmpty()) << battle << typed;
        }
    }
}

TEST_F(RiskInSpanish, NeverTranslatesAName) {
    for (const std::string name :
         {"left", "1.5", "3 waves", "Tom, Jerry", "{defender} {} {0}", "A. \"B\"; C", "José"}) {
        const std::string told = text({"risk", "battle", "2", "2", "--rolls", "1,6,2,2,1,6", "--attacker",
                                       name, "--defender", "face", "--lang", "es"});
        EXPECT_THAT(told, StartsWith(name + " ataca a face: 2 atacantes contra 2 defensores.\n"));
        EXPECT_THAT(told, HasSubstr("; " + name + " pierde 1 y face pierde 1; 1 contra 1.\n"));
        EXPECT_THAT(told, HasSubstr("\n" + name + " gana tras 2 oleadas y conserva 1 tropa.\n"));
        EXPECT_THAT(told, HasSubstr("termina mejor para " + name + ", el "));
        EXPECT_EQ(json({"verify", "last"})["ok"], true);
    }
}

TEST_F(RiskInSpanish, TakesBackWavesInARunThatReplaysAndVerifies) {
    spanish("risk battle 9 9 --rules board --step", "6 6 6 / 1 1\n1 / 6 6\n\ndeshacer\nu\n\nr\n");
    EXPECT_THAT(text({"replay", "last"}), HasSubstr("Wave 1 is taken back; 8 against 9.\nWave 1: "));
    EXPECT_THAT(untranslated("replay last"), IsEmpty());
    EXPECT_EQ(json({"verify", "last"})["ok"], true);
}

TEST_F(RiskInSpanish, ReplaysTheRunsOfReleaseOne) {
    write("old.db", read(WARCAST_SOURCE "/tests/fixtures/logs/schema-1.db"));
    for (const std::string id : {"7", "8", "9"}) {
        EXPECT_THAT(untranslated("replay --db old.db " + id), IsEmpty()) << id;
    }
}

TEST_F(RiskInSpanish, AnswersEveryQuestion) {
    for (const std::string question :
         {"odds 10 10", "odds 20 5 3:capital 2:d8", "need 10 --chance 0,9 --rules board", "need 3 --chance 1",
          "table 3 3", "odds 14+6 5 3 --leave 9", "odds 8+6 10 --until 3", "hold 8+6 --chance 0,9"}) {
        EXPECT_THAT(untranslated("risk " + question), IsEmpty()) << question;
    }
    // That word is a Spanish verb too.
    EXPECT_EQ(untranslated("risk odds 5 3:bunker --best-defence"), Words{"defender"});
    EXPECT_THAT(spanish("risk odds 10 10 --rules classic"), HasSubstr(": 56,76% de probabilidad de ganar."));
}

TEST_F(RiskInSpanish, LeavesJsonAndCsvAsTheyAre) {
    for (const std::string line :
         {"risk table 3 3 --csv", "risk odds 4 2 --json", "risk battle 9 9 --seed 1 --json --no-record"}) {
        EXPECT_EQ(spanish(line), text(command(line)));
    }
}

TEST_F(RiskInSpanish, TakesARetreatThatAnyReaderCanVerify) {
    const Finished finished = run(command("risk battle 9 9 --step --lang es"), {.input = "x\nretirarse\n"});
    EXPECT_THAT(finished.err, HasSubstr("Inténtalo de nuevo: \"x\" no son 6 dados separados por espacios."));
    EXPECT_THAT(finished.out, HasSubstr("El atacante se retira con 9 tropas."));
    EXPECT_EQ(json({"verify", "last"})["ok"], true);
}

TEST_F(RiskInSpanish, Refuses) {
    EXPECT_THAT(refusal(command("risk odds 0 3 --lang es")),
                HasSubstr("el número de atacantes debe ser un entero"));
}

}  // namespace
}  // namespace warcast::testing
