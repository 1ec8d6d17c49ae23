
#include "support/generated_maps.hpp"
#include "support/map_content.hpp"
#include "support/map_edits.hpp"
#include "support/random_inputs.hpp"
#include "support/throws.hpp"

namespace warcast::testing {

using namespace std::string_literals;

TEST(MapReader, TakesEveryWayOfSavingTheSameMap) {
    const std::string quoted = '"' + edited("\n", "\"\n\"") + '"';
    for (const std::string& text : {
             edited("\n", "\r\n"),
             edited("\n", "\r"),
             edited("\n", "\u2028"),
             edited("7\n", "7"),
             edited("7\n", "7\n\x1A"),
             edited("\n", " # a, \"b\n\n"),
             edited(" ", "\t\t"),
             edited(" ", "\u00A0"),
             edited(" ", ","),
             edited(" ", ", "),
             edited("\n", ";;\n;;;\n", edited(" ", ";")),
             edited("\n", ",\"\",\n", edited(" ", ",")),
             quoted,
             edited(" ", "\",\"", quoted),
             "\"#\",\"a comment\"\n"s + reconquest,
             "\xEF\xBB\xBF"s + reconquest,
             in_utf16(reconquest, false),
             in_utf16(reconquest, true),
             edited(" ", "\xA0"),
             edited("Wrives", "wRIVES"),
             edited("Nortaichian", "nortachian"),
             edited("enemigo", "ENEMIGAS"),
             edited("aliado", "Ally"),
             edited(" -> ", "->"),
             edited("->", "→"),
             edited(" -> ", "=>"),
             edited(" 10\n", " 10.0\n"),
             edited("\n3 ", "\n3.0 "),
             edited(" 100 ", " 100,00 "),
             edited(" 20\n", " 020\n"),
             edited("4\n1 100", "1 100"),
             "1 2 10\n1 -> 4\n" + edited("1 -> 4\n1 2 10\n", ""),
         }) {
        SCOPED_TRACE(text);
        const ParsedMap parsed = read_map({"map.txt", text}, bundled());
        EXPECT_EQ(content_of(parsed.map), content_of(map_of(reconquest)));
        EXPECT_TRUE(parsed.warnings.empty());
    }
}

TEST(MapReader, MatchesIdsByTheirBytes) {
    const Map map = map_of(
        "\xC1vila 1 Wrives own\n\"San \"\"Juan\"\"\" 1 Wrives own\n7 1 Wrives own\n07 1 Wrives own\n"
        "99999999999999999999 1 Wrives own\n7 -> 07\n7 07 1\n");
    EXPECT_EQ(map.size(), 5);
    EXPECT_EQ(map.names().find("Ávila"), 0);
    EXPECT_EQ(map.names().find("San \"Juan\""), 1);
    EXPECT_NE(map.start(), map.destination());
    EXPECT_EQ(map.names().find("ávila"), std::nullopt);
}

TEST(MapReader, SkipsTitlesWithAWarning) {
    const ParsedMap parsed = read_map(
        {"map.txt", "Caso numero 2\nid,habitantes,raza,bando\n2030 01 31\n"s + reconquest}, bundled());
    EXPECT_EQ(content_of(parsed.map), content_of(map_of(reconquest)));
    ASSERT_EQ(parsed.warnings.size(), 3);
    EXPECT_EQ(parsed.warnings[0].describe("map.txt"), "map.txt:1: skipped as a title\n    1 | Caso numero 2");
}

TEST(MapReader, NamesEachFaultOnceWithItsLineAndMend) {
    struct Case {
        std::string text;
        std::int64_t line;
        std::string words;
    };
    for (const auto& [text, line, words] : std::vector<Case>{
             {edited("Wrives", "Wrivs"), 2, "did you mean Wrives?"},
             {edited("Wrives", "Elves"), 2, "plugins were searched for in"},
             {edited("aliado", "aliadp"), 3, "did you mean aliado?"},
             {edited("aliado", "neutral"), 3, "propio, aliado or enemigo"},
             {edited(" aliado", ""), 3, "lacks its side"},
             {edited(" Reralopes", ""), 3, "lacks its race"},
             {edited("2 30 R", "2 R"), 3, "lacks its id or its inhabitants"},
             {edited("aliado", "aliado 5"), 3, "5 fields"},
             {reconquest + "San Juan 5 Wrives own"s, 11, "straight quotes"},
             {reconquest + "\"San Juan 5 Wrives own"s, 11, "never closed"},
             {edited("1 3 20", "1,,4,1"), 8, "missing between two separators"},
             {edited("1 3 20", "1 4,5"), 8, "only 2"},
             {edited("1 3 20", "1 3 20 5"), 8, "a line of 4 fields"},
             {reconquest + "the end of part 1 here"s, 11, "a comment begins with #"},
             {edited("4\n1 100", "5\n1 100"), 1, "the count says 5, but the file declares 4 villages"},
             {edited("4\n1 100", "4.5\n1 100"), 1, "fractional"},
             {reconquest + "4"s, 11, "second village count"},
             {reconquest + "2 1 Wrives own"s, 11, "declared twice; the first is on line 3"},
             {edited("3 4 7", "3 9 7"), 10, "\"9\" is not declared"},
             {edited("4\n1 100 Wrives propio", "1 100 Wrives"), 1, "lacks its side"},
             {"\x01\x02\x03 data", 0, "binary"},
             {reconquest + "1 > 4"s, 11, "neither a village nor an arrow"},
             {edited("-> 4", "-> 44"), 6, "\"44\" is not declared"},
             {"Ávila 1 Wrives own\nÁvila -> Avila", 2, "did you mean \"Ávila\"?"},
             {edited("1 -> 4\n", ""), 0, "START -> DESTINATION"},
             {edited("1 -> 4", "1 -> 3 -> 4"), 6, "START -> DESTINATION"},
             {reconquest + "1 -> 3"s, 11, "second mission"},
             {edited("propio", "aliado"), 6, "make it propio on line 2"},
             {edited(" 100 ", " 0 "), 6, "no inhabitants"},
             {edited(" 30 ", " -30 "), 3, "negative"},
             {edited(" 100 ", " 1.000 "), 2, "reads two ways"},
             {edited(" 100 ", " 1,000,000 "), 2, "reads two ways"},
             {edited("3 4 7", "3;4;7,5"), 10, "fractional"},
             {edited("3 4 7", "3 4 seven"), 10, "in digits"},
             {"1 2 1O\n"s + reconquest, 1, "did you mean 10?"},
             {edited(" 100 ", " 1000000000001 "), 2, "limit of 1,000,000,000,000"},
             {edited("3 4 7", "3 4 1000000001"), 10, "limit of 1,000,000,000"},
             {edited("3 4 7", "3 4 18446744073709551623"), 10, "limit"},
             {reconquest + std::string(65537, '#'), 11, "limit of 64 KiB"},
             {"", 0, "empty"},
             {" # nothing\n\n", 0, "empty"},
             {"PK\x03\x04\0\0"s, 0, "as CSV"},
             {in_utf16(reconquest, false).substr(2), 0, "binary"},
             {in_utf16(reconquest, false) + "x", 0, "cut short"},
             {"\x81\x8D", 0, "binary"},
         }) {
        SCOPED_TRACE(text.substr(0, 200));
        const std::vector<Fault> faults = faults_of(text);
        ASSERT_EQ(faults.size(), 1);
        EXPECT_EQ(faults[0].line, line);
        EXPECT_THAT(faults[0].describe("map.txt"), ::testing::HasSubstr(words));
    }
}

TEST(MapReader, ListsFaultsInOrderUpToTwenty) {
    std::string text = "1 9 1\n"s + reconquest;
    for (int line = 0; line < 15; ++line) {
        text += "1 2 x\n1 \x1b[2J 1\n";
    }
    const std::vector<Fault> faults = faults_of(text);
    EXPECT_EQ(faults.size(), 20);
    EXPECT_TRUE(std::ranges::is_sorted(faults, {}, &Fault::line));
    EXPECT_EQ(faults[0].line, 1);
    EXPECT_EQ(faults[2].text, R"(1 \x1b[2J 1)");
    EXPECT_REFUSED(map_of(text), "more faults follow");
}

TEST(MapReader, NeedsNoPluginToTakeRacesAsWritten) {
    EXPECT_THAT(read_map({"map.txt", edited("Wrives", "Elves")}).map.races(),
                ::testing::ElementsAre("Elves", "Reralopes", "Nortaichian"));
}

RC_GTEST_PROP(MapReader, ReadsPlainRoadsAsItReadsAnyOthers, ()) {
    const std::string plain = random_map(static_cast<std::uint64_t>(any_from(2, 40)), 60,
                                         static_cast<std::uint64_t>(any_from(0, 9999)));
    RC_ASSERT(content_of(map_of(plain)) == content_of(map_of(edited("\n", " \n", plain))));
}

}  // namespace warcast::testing
