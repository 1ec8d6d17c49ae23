#include "apps/cli_test.hpp"

namespace warcast::testing {

class Tracing : public Cli {
protected:
    /// One field of every step.
    Json column(const Words& words, const char* field) {
        const Json answer = json(words);
        return json_array(answer["steps"], [field](const Json& step) { return step[field]; });
    }

    static Words of_example(Words words) {
        words.insert(words.begin(), {"trace", "--plugins", example("races")});
        return words;
    }
};

TEST_F(Tracing, GivesEachStepsNumbersInEitherLanguagesWords) {
    const Words words{"trace", "wrives", "attack", "Ataque", "rest", "attack", "golpe=10", "descanso"};
    EXPECT_EQ(column(words, "step"), Json({"attack", "attack", "rest", "attack", "hit", "rest"}));
    EXPECT_EQ(column(words, "blow").dump(), "[113,226,null,null,null,null]");
    EXPECT_EQ(column(words, "damage").dump(), "[null,null,null,null,20,null]");
    EXPECT_EQ(column(words, "health").dump(), "[108,108,158,158,138,188]");
    EXPECT_EQ(column(words, "max_health").dump(), "[108,108,158,158,158,208]");
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(Tracing, TakesSettingsAndADistance) {
    const Words third{"trace", "Wrives", "attack", "attack", "attack", "--set", "Wrives.doubles=third"};
    EXPECT_EQ(column(third, "blow").dump(), "[113,113,226]");
    EXPECT_EQ(column({"trace", "Wrives", "attack", "--distance", "1"}, "note")[0], "out of range");
    EXPECT_THAT(text({"trace", "Reralopes", "attack", "hit=3", "--csv"}),
                HasSubstr("\nattack,,27,,53,53,\nhit,3,,3,50,53,\n"));
}

TEST_F(Tracing, EndsWhenTheUnitFaints) {
    const Finished finished = run({"trace", "Radaiteran", "hit=36", "rest", "attack"});
    EXPECT_THAT(finished.out, AllOf(HasSubstr("faints"), Not(HasSubstr("attack"))));
    EXPECT_THAT(finished.err, HasSubstr("2 steps still to take"));

    const Words spent = of_example({"Berserker", "attack", "attack", "attack", "--set", "Berserker.cost=50"});
    EXPECT_EQ(column(spent, "health").dump(), "[45,0]");
    EXPECT_THAT(text(spent), HasSubstr("loses 50 to recoil, goes again"));
}

TEST_F(Tracing, HasAFoeThatNeitherChangesNorAnswersBack) {
    write("Mimic.lua", R"(return {name = "Mimic", weapon = "fist", health = 50, damage = 1, range = {0, 9},
        take_turn = function(self, foe) return strike(foe.health, {poison = 4, note = foe.race}) end,
        receive_blow = function(self, blow) return blow, {reflect = 100} end})");
    const Words words{"trace", "--plugins", "Mimic.lua", "Mimic", "attack", "hit=7", "attack"};
    EXPECT_EQ(column(words, "blow").dump(), "[50,null,50]");
    EXPECT_EQ(column(words, "health").dump(), "[50,43,43]");
    EXPECT_THAT(text(words), AllOf(HasSubstr("Mimic, poisons for 4"), HasSubstr("reflects 100")));
}

TEST_F(Tracing, PrintsASeedThatRepeatsItsRolls) {
    Words words{"trace", "Reralopes", "--set", "Reralopes.pattern=random"};
    words.insert(words.end(), 40, "attack");
    const Json first = json(words);
    words.insert(words.end(), {"--seed", first["seed"]});
    EXPECT_EQ(json(words), first);
    EXPECT_FALSE(json({"trace", "Reralopes", "attack"}).contains("seed"));
}

TEST_F(Tracing, NamesTheMendForABadStep) {
    EXPECT_THAT(refusal({"trace", "Wrives", "atack"}), HasSubstr("did you mean attack?"));
    EXPECT_THAT(refusal({"trace", "Wrives", "attack,rest,rest"}), HasSubstr("with spaces between"));
    EXPECT_THAT(refusal({"trace", "Wrives", "golpe", "5"}), HasSubstr("as in golpe=10"));
    EXPECT_THAT(refusal({"trace", "Wrives", "rest=2"}), HasSubstr("rest takes no number"));
    EXPECT_THAT(refusal({"trace", "Wrives", "hit=-1"}), HasSubstr("the blow of a hit"));
    EXPECT_THAT(refusal({"trace", "Elves", "attack"}), HasSubstr("unknown race"));
}

}  // namespace warcast::testing
