#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class Grading : public Cli {
protected:
    Grading() { write("small.txt", "2\n1 9 Wrives propio\n2 0 Wrives enemigo\n1 -> 2\n1 2 4\n"); }

    void answers(const std::string& rows) const { write("a.csv", "who,map,outcome,survivors,days\n" + rows); }
};

TEST_F(Grading, CountsTheRightAnswersAndListsTheRestSmallestFirst) {
    answers(
        "Ana,map.txt,victory,76,25\nBo,map.txt,crash,,\nAna,SMALL.TXT,victory,,4\nBo,small.txt,defeat,9,4\n");
    EXPECT_EQ(json({"grade", "a.csv"}), Json::parse(R"([
        {"who": "Ana", "answers": 2, "right": 2, "flags": [], "explained": 2, "unexplained": [],
         "fit": "fits", "unmarked": [], "cut_short": false, "incomplete": 1, "left_out": [], "clear_flags": []},
        {"who": "Bo", "answers": 2, "right": 0, "flags": [], "explained": 0,
         "unexplained": ["small.txt", "map.txt"], "fit": "none", "unmarked": [], "cut_short": false,
         "incomplete": 0, "left_out": [], "clear_flags": []}])"));
    EXPECT_THAT(text({"grade", "a.csv"}),
                AllOf(HasSubstr("Ana: 2 right answers of 2\n  1 answer is incomplete"),
                      Not(HasSubstr("Follows")), HasSubstr("Fits no reading"),
                      HasSubstr("small.txt: defeat, where the rules give 9 survivors and 4 days")));
    EXPECT_THAT(text({"grade", "a.csv", "--lang", "es"}), HasSubstr("Ana: 2 respuestas correctas de 2"));
}

TEST_F(Grading, StartsFromTheRulesInForceAndDoubtsOneNumber) {
    answers("Ana,small.txt,victory,9,1\n");
    EXPECT_THAT(text({"grade", "a.csv", "--recruit"}),
                AllOf(HasSubstr("Behaves like: In kilometres"),
                      HasSubstr("Flags: --recruit --km-per-day 10\n"), HasSubstr("too few numbers")));
    EXPECT_EQ(json({"grade", "a.csv", "--km-per-day", "10"})[0]["right"], 1);
}

TEST_F(Grading, AFaultyMapSpoilsOnlyItsOwnRowsAndIsToldOnce) {
    write("bad.txt", "2\n1 9 Wrives propio\n2 0 Elves enemigo\n1 -> 2\n1 2 4\n");
    answers(
        "Ana,gone.txt,defeat\nAna,map.txt,victory\nAna,bad.txt,defeat\nAna,small.txt\nBo,./"
        "gone.txt,defeat\n");
    const Finished finished = run({"grade", "a.csv", "--json"});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, AllOf(StartsWith("gone.txt: "), HasSubstr("bad.txt:3: ")));
    EXPECT_EQ(finished.err.rfind("gone.txt"), 0);
    const Json ana = Json::parse(finished.out)[0];
    EXPECT_EQ(ana["right"], 1);
    EXPECT_EQ(ana["unmarked"], Json({"gone.txt", "bad.txt", "small.txt"}));
}

TEST_F(Grading, TheLaterAnswerCountsAndABadCellSpoilsOnlyItsRow) {
    answers(
        "Ana Gil,map.txt,defeat\nanagil,./MAP.txt,victory,76,25\nBo,map.txt,victory,many,2\nBo,small.txt,no "
        "factible\n");
    const Finished finished = run({"grade", "a.csv"});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err,
                AllOf(HasSubstr("Ana Gil answered map.txt more than once"), HasSubstr("a.csv:4: ")));
    EXPECT_THAT(
        finished.out,
        AllOf(HasSubstr("Ana Gil: 1 right answer of 1\n  Left out 1 of the class's maps."),
              HasSubstr("Bo: 0 right answers of 1\n  1 row is not marked"), Not(HasSubstr("Follows"))));
}

TEST_F(Grading, PassesOnAMapsWarnings) {
    write("km.txt", "2\n1 9 Wrives propio\n2 0 Wrives enemigo\n1 -> 2\n1 2 4 km\n");
    answers("Ana,km.txt,victory,9,4\n");
    const Finished finished = run({"grade", "a.csv"});
    EXPECT_THAT(finished.err, HasSubstr("km.txt:5: "));
    EXPECT_THAT(finished.out, HasSubstr("Follows the rules in force."));
}

TEST_F(Grading, ShowsTheDeparturesThatHoldWhenNoReadingFits) {
    std::string rows;
    for (const std::string road : {"3", "14", "25", "36", "47"}) {
        write(road,
              "3\n1 90 Wrives propio\n2 1 Wrives aliado\n3 1 Wrives enemigo\n1 -> 3\n2 3 0\n1 2 " + road);
        rows.append("Ana,").append(road).append(",victory,500,").append(road).append("\n");
    }
    answers(rows);
    EXPECT_EQ(json({"grade", "a.csv"})[0]["fit"], "none");
    EXPECT_THAT(text({"grade", "a.csv"}), HasSubstr("Flags: --rule stop-days=none\n"));
}

TEST_F(Grading, UsesTheSavedRulesUnlessGivenOthers) {
    answers("Ana,small.txt,victory,9,1\n");
    write("rules.json", R"({"flags": ["--km-per-day", "10"], "races": ["Wrives", "Elves"]})");
    const Finished finished = run({"grade", "a.csv"});
    EXPECT_THAT(finished.out, HasSubstr("1 right answer of 1"));
    EXPECT_THAT(finished.err,
                AllOf(HasSubstr("rules.json: --km-per-day 10"), HasSubstr("not loaded: Elves.")));
    EXPECT_EQ(json({"grade", "a.csv", "--recruit"})[0]["right"], 0);

    write("rules.json", R"({"flags": ["--plugins", "."], "races": []})");
    EXPECT_THAT(run({"grade", "a.csv"}).err, HasSubstr("rules.json: \"--plugins\" is not a flag"));
}

TEST_F(Grading, FindsTheRulesBesideTheMapsAndRefusesToMixThem) {
    text({"generate", "--want", "victory", "--count", "1", "--seed", "2", "--out", "exam", "--recruit",
          "--km-per-day", "10"});
    EXPECT_EQ(json({"grade", "exam/key.csv"})[0]["right"], 1);
    answers("Ana,exam/map-01.txt,defeat\n");
    EXPECT_THAT(run({"grade", "a.csv"}).err, HasSubstr("exam/rules.json: --recruit --km-per-day 10"));
    answers("Ana,exam/map-01.txt,defeat\nAna,small.txt,defeat\n");
    EXPECT_THAT(run({"grade", "a.csv"}).err, HasSubstr("have different rules"));
}

TEST_F(Grading, ANameStaysTextInCsv) {
    answers("\"=1+1, Ana\",map.txt,victory,76,25\n");
    EXPECT_EQ(text({"grade", "a.csv", "--csv"}),
              "who,answers,right,flags,explained,unexplained,fit,unmarked,incomplete,left_out,clear_"
              "flags\n\"'=1+1, Ana\",1,1,,1,,fits,,0,,\n");
}

}  // namespace
}  // namespace warcast::testing
