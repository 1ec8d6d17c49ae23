// Mixed armies and --best-order, from the command line.
#include <iterator>

#include "apps/cli_test.hpp"

namespace warcast::testing {

class Mixed : public Cli {
protected:
    Mixed() {
        write("mixed.txt",
              "1 10 Nortaichian + 0 Wrives + 10 Radaiteran own\n2 6 Wrives + 5 Reralopes enemy\n1 -> 2\n1 2 "
              "3\n");
    }

    static Words words(const std::string& line) {
        std::istringstream stream(line);
        return {std::istream_iterator<std::string>(stream), {}};
    }
};

TEST_F(Mixed, ABattleReadsItsSquadsInAnyForm) {
    const Json plain =
        json(words("battle 20 Wrives + 30 Reralopes vs 40 Nortaichian + 5 Radaiteran --no-record"));
    EXPECT_EQ(plain["squads"],
              Json::parse(R"([{"race":"Wrives","count":2},{"race":"Reralopes","count":30}])"));
    EXPECT_EQ(plain["enemy_squads"], Json::array());
    for (const char* armies :
         {"20 Wrives + 30 Reralopes 40 Nortaichian + 5 Radaiteran",
          "20 Wrives + 30 Reralopes against 40 Nortaichian + 5 Radaiteran",
          "20 wrives+30 Reralopes CONTRA 40 Nortaichian +5 Radeiteran",
          "0 Reralopes + 20 Wrives + 9 Reralopes + 21 Reralopes vs 40 Nortaichian+ 5 Radaiteran"}) {
        EXPECT_EQ(json(words(std::string("battle --no-record ") + armies)), plain) << armies;
        EXPECT_EQ(json({"battle", "--no-record", armies}), plain) << armies;
    }
}

TEST_F(Mixed, AFaultySquadIsNamed) {
    const std::vector<std::pair<std::string, const char*>> causes{
        {"5 Wrives + Reralopes 4 Wrives", R"(our army: squad 2, "Reralopes", lacks its count)"},
        {"5 Wrives + 3 4 Wrives", R"(our army: squad 2, "3", lacks its race)"},
        {"5 Wrives vs 4 Wrives +", "the enemy's army: squad 2 is missing"},
        {"5 Wrives 3 Reralopes vs 4 Wrives", "join them with +"},
        {"5 Wrives y 3 Reralopes vs 4 Wrives", R"("y" cannot stand between two squads)"},
        {"5 Wrives vs 3 Wrives vs 4 Wrives", R"("vs" is one argument too many)"},
        {"100 90", R"(our army: squad 1, "100", lacks its race; write COUNT RACE, as in: warcast battle)"},
        {"100 Wrives 90", R"(the enemy's army: squad 1, "90", lacks its race)"},
        {"Wrives 100 Wrives 90", "has its race before its count"},
        {"100 Wrives ten Wrives", R"(ENEMY_COUNT must be a whole number, not "ten")"},
        {"5 Wrives + 3 Reralopes", "the enemy's army is missing"},
        {"5 Wrives + 3 Wrive vs 4 Wrives", "did you mean Wrives?"},
        {"0 Wrives + 0 Reralopes vs 4 Wrives", "at least 1 warrior a side"},
        {"1000000000000 Wrives + 1 Reralopes vs 4 Wrives", "together are past the limit"}};
    for (const auto& [armies, cause] : causes) {
        EXPECT_THAT(refusal(words("battle " + armies)), HasSubstr(cause));
    }
    std::string army = "1 Wrives";
    for (int squads = 2; squads <= 101; ++squads) {
        army += "+1 Wrives";
        if (squads == 8) {
            EXPECT_THAT(refusal({"battle", army, "1 Wrives", "--best-order"}),
                        HasSubstr("past the limit of 7"));
        }
    }
    EXPECT_THAT(refusal({"battle", army, "1 Wrives"}), HasSubstr("101 squads are past the limit of 100"));
}

TEST_F(Mixed, OnlyTheBestOrderIsRecordedAndItVerifies) {
    const Json march = json(words("predict mixed.txt --best-order"));
    const Json battle =
        json(words("battle 10 Nortaichian + 0 Wrives + 10 Radaiteran 6 Wrives + 5 Reralopes --best-order"));
    EXPECT_EQ(march["order"], Json({3, 1}));
    EXPECT_EQ(battle["order"], march["order"]);
    EXPECT_EQ(battle["squads"], march["squads"]);
    EXPECT_EQ(json({"history"}).size(), 2);
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
    EXPECT_EQ(json({"verify", "2"})["ok"], true);
    EXPECT_THAT(
        text(words("predict mixed.txt --best-order")),
        AllOf(HasSubstr("Best of 2 different orders: 3, 1 (victory"), HasSubstr("Order typed: 1, 3 (")));
    EXPECT_THAT(text(words("predict mixed.txt map.txt --best-order --csv")), ContainsRegex(",order.*,3 1"));
}

TEST_F(Mixed, OrdersThatRollAreComparedByTheirOdds) {
    const std::string rest = " vs 3 Wrives --odds --set Reralopes.pattern=random";
    const Json typed = json(words("battle 3 Reralopes + 2 Radaiteran" + rest));
    Json best = json(words("battle 3 Reralopes + 2 Radaiteran --best-order" + rest));
    EXPECT_EQ(best["order"], Json({2, 1}));
    EXPECT_EQ(best["win"], typed["win"]);
    EXPECT_GT(best["expected_survivors"], typed["expected_survivors"]);
    best.erase("order");
    EXPECT_EQ(best, json(words("battle 2 Radaiteran + 3 Reralopes" + rest)));
}

TEST_F(Mixed, ADefeatPointsToOtherOrdersUntilTheyHaveBeenTried) {
    write("lost.txt", "1 2 Nortaichian + 2 Reralopes own\n2 50 Wrives enemy\n1 -> 2\n1 2 3\n");
    EXPECT_THAT(text(words("predict lost.txt")), HasSubstr("--best-order tries"));
    EXPECT_THAT(text(words("plan lost.txt")), HasSubstr("The proof is for our squads as they stand"));
    EXPECT_THAT(text(words("predict lost.txt --best-order")),
                AllOf(HasSubstr("None of the 2 different orders wins"), Not(HasSubstr("--best-order"))));
}

TEST_F(Mixed, APlanSeeksNoLeastArmy) {
    const Json plan = json(words("plan mixed.txt"));
    EXPECT_EQ(plan["status"], "optimal");
    EXPECT_EQ(plan["squads"], json(words("predict mixed.txt"))["squads"]);
    EXPECT_EQ(plan["least_army"], nullptr);
    EXPECT_THAT(plan["winning_races"].dump(), HasSubstr("Radaiteran"));
    EXPECT_THAT(text(words("plan mixed.txt")),
                AllOf(HasSubstr("beat 6 Wrives + 5 Reralopes"), HasSubstr("the army is mixed")));
}

}  // namespace warcast::testing
