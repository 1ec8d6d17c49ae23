#include "apps/cli_test.hpp"

namespace warcast::testing {

/// The short way is a gamble against the Brutes, and the long one nearly sure.
class PlanByChance : public Cli {
protected:
    PlanByChance() {
        write("gamble.txt",
              "1 10 Ticks own\n2 4 Brutes enemy\n3 2 Brutes enemy\n4 0 Asps own\n1 -> 4\n1 2 1\n2 4 1\n1 3 "
              "5\n3 4 5\n");
    }

    [[nodiscard]] Json answer(Words words) const {
        words.insert(words.begin() + 1, {"gamble.txt", "--plugins", WARCAST_EFFECT_PLUGINS});
        return json(words);
    }
};

TEST_F(PlanByChance, TakesTheFastestRouteThatWinsOftenEnough) {
    const double gamble = answer({"predict", "--odds"})["win"];
    ASSERT_GT(gamble, 0.05);
    ASSERT_LT(gamble, 0.9);

    const Json careful = answer({"plan"});
    EXPECT_EQ(careful["status"], "optimal");
    EXPECT_EQ(careful["route"], (Json{"1", "3", "4"}));
    EXPECT_EQ(careful["survivors"], nullptr);
    EXPECT_NEAR(careful["win"], answer({"predict", "--odds", "--via", "1,3,4"})["win"], 1e-12);
    EXPECT_NEAR(careful["prediction_win"], gamble, 1e-12);
    EXPECT_GT(careful["least_army"], 10);

    EXPECT_EQ(answer({"plan", "--chance", "5 %"})["days"], 3);
    EXPECT_EQ(answer({"plan", "--chance", "1"})["status"], "impossible");
}

TEST_F(PlanByChance, WorksWhereNothingRolls) {
    const Json plan = json({"plan", "map.txt", "--chance", "0,5"});
    EXPECT_EQ(plan["win"], 1);
    EXPECT_EQ(plan["expected_survivors"], 76);
    EXPECT_THAT(refusal({"plan", "map.txt", "--chance", "90"}), HasSubstr("as 0.9 or 90%"));
}

TEST_F(PlanByChance, TriesARaceWithChanceThatIsNotOnTheMap) {
    const Json plan = json({"plan", "map.txt", "--plugins", WARCAST_EFFECT_PLUGINS});
    EXPECT_EQ(plan["survivors"], 76);
    EXPECT_THAT(plan["winning_races"], ::testing::Contains("Brutes"));
}

TEST_F(PlanByChance, RecordsAMarchThatWins) {
    for (const char* seed : {"1", "2", "3", "4"}) {
        EXPECT_EQ(answer({"plan", "--chance", "5%", "--seed", seed})["days"], 3);
    }
    EXPECT_EQ(json({"history", "--outcome", "victory"}).size(), 4);
    EXPECT_THAT(text({"plan", "gamble.txt", "--plugins", WARCAST_EFFECT_PLUGINS, "--csv"}),
                ContainsRegex("win,expected_survivors,.*,seed\n"));
}

TEST_F(PlanByChance, DoesNotCircleAmongAllies) {
    write("gamble.txt",
          "1 3 Ticks own\n2 1 Wrives ally\n3 1 Wrives ally\n4 1 Wrives ally\n5 1 Brutes enemy\n"
          "6 50 Radaiteran enemy\n1 -> 6\n1 2 1\n2 3 1\n3 4 1\n1 4 1\n4 5 2\n5 6 3\n");
    EXPECT_EQ(answer({"plan", "--recruit", "--budget", "20000"})["status"], "impossible");
}

}  // namespace warcast::testing
