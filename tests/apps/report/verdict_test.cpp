#include <sstream>

#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

class ReportVerdict : public Report {
protected:
    Json document_of_battle(Words words) const {
        words.insert(words.begin(), {"battle", "--plugins", WARCAST_EFFECT_PLUGINS});
        return document_of(words);
    }

    /// The sum of one field over the turns of one side in the last run.
    std::string total(const std::string& side, const std::string& field) const {
        std::int64_t sum = 0;
        std::istringstream lines(text({"replay", "last", "--json"}));
        for (std::string line; std::getline(lines, line);) {
            const Json event = Json::parse(line);
            sum += event.value("side", "") == side ? event.value(field, 0) : 0;
        }
        return numeral(sum).english();
    }
};

TEST_F(ReportVerdict, HasTheTroopsChanceAndLuckOfARiskBattle) {
    const Json answer = json({"risk", "battle", "1200", "10", "--seed", "4"});
    const Json report = document("es");
    EXPECT_THAT(each(report["figures"], "name"),
                ElementsAre("atacantes al inicio", "defensores al inicio", "atacantes al final",
                            "defensores al final", "oleadas", "de probabilidad para el atacante"));
    EXPECT_THAT(each(report["figures"], "value"),
                ElementsAre("1.200", "10", "1." + std::to_string(answer["attackers"].get<int>() - 1000), "0",
                            answer["waves"].dump(), ">99,99%"));
    EXPECT_THAT(report["findings"][0], IsEmpty());
    EXPECT_EQ(report["luck"]["same"], answer["luck"]["same"]);
    EXPECT_THAT(each(report["events"]["list"][2]["hands"], "name"), ElementsAre("ataque", "defensa"));
    EXPECT_EQ(json({"stats", "last"}).back()[0], (Json{{"name", "attackers at the start"}, {"value", 1200}}));
}

TEST_F(ReportVerdict, HasTheRulesOfARiskBattleAndWhyItStopped) {
    const Json report = document_of(
        {"risk", "battle", "60", "80", "--rules", "classic", "--attack-sides", "8,6", "--waves", "2"});
    EXPECT_THAT(report["premises"][0].get<std::string>(), StartsWith("Rules: classic, changed"));
    EXPECT_EQ(report["findings"][0][0]["text"], "The attack stops under --waves 2: no wave is left.");
    EXPECT_THAT(report["events"]["list"][1]["hands"], IsEmpty());
}

TEST_F(ReportVerdict, SaysThatDiceWereRolledOnlyIfTheyWere) {
    const Json rolled = document_of({"battle", "5", "Duelist", "5", "Wrives", "--plugins", example("races")});
    EXPECT_EQ(rolled["tone"], "doubtful");
    EXPECT_THAT(rolled["findings"][0][0]["text"].get<std::string>(), StartsWith("Dice were rolled"));
    EXPECT_THAT(document_of({"predict", "map.txt"})["findings"][0], IsEmpty());
}

TEST_F(ReportVerdict, HasTheLuckOfARiskBattleOfReleaseOne) {
    write("log.db", read(WARCAST_SOURCE "/tests/fixtures/logs/schema-1.db"));
    const Json report = document();
    EXPECT_THAT(each(report["figures"], "value"), ElementsAre("32.76%"));
    EXPECT_EQ(report["luck"]["worse"], 0.633834478);
}

TEST_F(ReportVerdict, HasNoRemarksIfNoEventGivesTheHeadline) {
    const auto play = [](EventBus& bus) { bus.publish(event::OfGame{"roll", "{}", "A six."}); };
    const db::Run run{.command = "dice roll", .input = db::GameInput(), .summary = {.headline = "Won."}};
    EXPECT_EQ(document_of(run, play)["findings"][0], Json::array());
}

TEST_F(ReportVerdict, NamesRestsAndWhatTheyDid) {
    EXPECT_EQ(document_of_battle({"3", "Wrives", "3", "Asps", "--rests", "3"})["findings"][0][0]["text"],
              "They rest 3 times: the front unit gains 150 health, reaching 258");

    const Json march =
        document_of_map("1 9 Nortaichian own\n2 1 Wrives enemy\n3 5 Wrives ally\n1 -> 3\n1 2 1\n2 3 1\n",
                        {"--set", "Wrives.damage=5"});
    EXPECT_THAT(march["march"]["visits"].back()["effect"].get<std::string>(),
                StartsWith("the front unit gains"));
}

TEST_F(ReportVerdict, SumsEachEffectOverRepeatsToo) {
    const Json poisoned = document_of_battle({"300", "Zealots", "300", "Asps"})["tables"]["list"].back();
    EXPECT_THAT(each(poisoned["columns"], "name"),
                ElementsAre("Side", "Race", "Lost to poison", "Lost to recoil"));
    EXPECT_THAT(poisoned["rows"], ElementsAre(ElementsAre("ours", "Zealots", total("ours", "poison_damage"),
                                                          total("ours", "recoil"))));

    const Json pricked = document_of_battle({"40", "Briars", "40", "Nortaichian"})["tables"]["list"].back();
    EXPECT_THAT(each(pricked["columns"], "name"),
                ElementsAre("Side", "Race", "Healed", "Lost to reflection"));
    EXPECT_THAT(pricked["rows"], ElementsAre(ElementsAre("theirs", "Nortaichian", total("theirs", "healed"),
                                                         total("theirs", "reflect"))));

    EXPECT_THAT(each(document_of_battle({"3", "Wrives", "3", "Wrives"})["tables"]["list"], "title"),
                ElementsAre("By race"));
}

}  // namespace
}  // namespace warcast::testing
