#include <warcast/base/text.hpp>

#include "apps/cli_test.hpp"

namespace warcast::testing {

using Tables = Cli;

TEST_F(Tables, FitThePageAndCutNoNumber) {
    write("a/rather/long/way/to/the/homework/map.txt", reconquest);
    text({"predict", "a/rather/long/way/to/the/homework/map.txt"});
    text({"battle", "1000000000000", "Wrives", "1000000000000", "Nortaichian"});
    const Launch usual{.environment = {{"COLUMNS", ""}}};
    for (const Words& words : {Words{"history"}, Words{"stats"}, Words{"stats", "1"}, Words{"stats", "2"},
                               Words{"compare", "1", "2"}}) {
        for (const std::string& line : lines_of(text(words, usual))) {
            EXPECT_LE(display_width(line), 80) << line;
        }
    }
    EXPECT_THAT(text({"stats", "2"}, usual), HasSubstr("  150,666,666,666,629\n"));
    EXPECT_EQ(lines_of(text({"history"}, {.environment = {{"COLUMNS", "200"}}})).size(), 3);
}

TEST_F(Tables, LineUpWithAccentsAndWideCharacters) {
    write("Leo\u0301n", reconquest);
    write("東京都", reconquest);
    EXPECT_THAT(text({"predict", "map.txt", "Leo\u0301n", "東京都"}),
                AllOf(HasSubstr("\nmap.txt  victory"), HasSubstr("\nLeo\u0301n     victory"),
                      HasSubstr("\n東京都   victory")));
}

TEST_F(Tables, OpenInExcelInEitherLanguage) {
    write("León 1.5", reconquest);
    const std::string mark = "\xEF\xBB\xBF";
    EXPECT_THAT(text({"predict", "León 1.5", "--excel"}),
                AllOf(StartsWith(mark + "map,outcome,"), HasSubstr("\r\nLeón 1.5,victory,76,")));
    EXPECT_THAT(text({"plan", "León 1.5", "--excel", "--lang", "es"}),
                AllOf(StartsWith(mark + "map;"), HasSubstr("\r\nLeón 1.5;")));
    const Words odds{"predict", "map.txt", "--odds", "--excel", "--lang", "es", "--plugins", "coin.lua"};
    write("map.txt", "a 1 Coin own\nb 1 Coin enemy\na -> b\na b 1\n");
    write("coin.lua",
          "return {name = 'Coin', health = 1, damage = 1, range = {0, 99},\n"
          "take_turn = function(self) return strike(roll(2) - 1) end}\n");
    EXPECT_THAT(text(odds), HasSubstr("map.txt;0,666"));
    EXPECT_THAT(text({"matchups", "--excel"}), StartsWith(mark));
    EXPECT_THAT(text({"export", "1", "--excel", "--lang", "es"}), StartsWith(mark + "seq;kind;"));
    EXPECT_THAT(text({"risk", "table", "1", "1", "--excel", "--lang", "es"}),
                StartsWith(mark + "attackers;1\r\n1;0,41"));
    EXPECT_THAT(refusal({"matchups", "--excel", "--json"}), HasSubstr("--excel and --json"));
    EXPECT_THAT(refusal({"export", "1", "--excel", "--format", "jsonl"}), HasSubstr("--excel gives CSV"));
}

TEST_F(Tables, ForExcelAreReadBackByGrade) {
    text({"generate", "--want", "victory", "--count", "2", "--out", "exam", "--excel", "--lang", "es"});
    EXPECT_THAT(read("exam/key.csv"), StartsWith("\xEF\xBB\xBFwho;map;"));
    EXPECT_THAT(text({"grade", "exam/key.csv", "--excel", "--lang", "es"}),
                AllOf(StartsWith("\xEF\xBB\xBFwho;answers;"), HasSubstr("\r\nkey;2;2;")));
}

TEST(Widths, CutAndWrapByColumns) {
    EXPECT_EQ(cut_to_width("東京都", 5), "東京");
    EXPECT_EQ(cut_to_width("Leo\u0301n", 3), "Leo\u0301");
    EXPECT_EQ(wrapped("won by 1,000,000 to 1", 6), (Words{"won by", "1,000,000", "to 1"}));
    EXPECT_EQ(wrapped("", 6), Words{""});
}

}  // namespace warcast::testing
