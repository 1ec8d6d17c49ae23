#include "cli_test.hpp"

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
         "fit": "fits", "unmarked": [], "cut_short": false},
        {"who": "Bo", "answers": 2, "right": 0, "flags": [], "explained": 0,
         "unexplained": ["small.txt", "map.txt"], "fit": "none", "unmarked": [], "cut_short": false}])"));
    EXPECT_THAT(text({"grade", "a.csv"}),
                AllOf(HasSubstr("Ana: 2 right answers of 2\n  Follows the rules in force."),
                      HasSubstr("Fits no reading"),
                      HasSubstr("small.txt: defeat, where the rules give 9 survivors and 4 days")));
    EXPECT_THAT(text({"grade", "a.csv", "--lang", "es"}), HasSubstr("Ana: 2 respuestas correctas de 2"));
}

TEST_F(Grading, StartsFromTheRulesInForceAndDoubtsOneNumber) {
    answers("Ana,small.txt,victory,9,1\n");
    EXPECT_THAT(text({"grade", "a.csv", "--recruit"}),
                AllOf(HasSubstr("Their reading: In kilometres"),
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

TEST_F(Grading, ANameStaysTextInCsv) {
    answers("\"=1+1, Ana\",map.txt,victory,76,25\n");
    EXPECT_EQ(text({"grade", "a.csv", "--csv"}),
              "who,answers,right,flags,explained,unexplained,fit,unmarked\n\"'=1+1, Ana\",1,1,,1,,fits,\n");
}

}  // namespace
}  // namespace warcast::testing
