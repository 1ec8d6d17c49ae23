#include <map>
#include <regex>

#include <fmt/format.h>

#include "apps/cli_test.hpp"
#include "support/generated_maps.hpp"

namespace warcast::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

class Draw : public Cli {
protected:
    std::string svg(Words words = {}) const {
        words.insert(words.begin(), {"draw", "map.txt", "-o", "-"});
        return text(words);
    }

    /// The content of each text element of this class.
    static Words captions(const std::string& svg, const std::string& kind) {
        const std::regex element("<text class=\"" + kind + "\"[^>]*>([^<]*)</text>");
        return {std::sregex_token_iterator(svg.begin(), svg.end(), element, 1), std::sregex_token_iterator()};
    }

    /// The size of the smallest type, when the picture is printed as it is. It must fit an upright A4 page.
    static double points_on_a4(const std::string& svg) {
        constexpr double pixels_a_millimetre = 96 / 25.4;
        const auto number = [&svg](const std::string& after, std::size_t from = 0) {
            return std::stod(svg.substr(svg.find(after, from) + after.size(), 8));
        };
        EXPECT_LE(number("width=\""), 186 * pixels_a_millimetre);
        EXPECT_LE(number("height=\""), 273 * pixels_a_millimetre);
        double smallest = number("font-size=\"");
        for (std::size_t at = svg.find("<text"); at != std::string::npos; at = svg.find("<text", at + 1)) {
            smallest = std::min(smallest, number("font-size=\"", at));
        }
        return smallest * number("width=\"") / number("viewBox=\"0 0 ") * 72 / 96;
    }
};

TEST_F(Draw, ShowsEveryVillageAndCostButNoRoute) {
    EXPECT_EQ(text({"draw", "map.txt", "-o", "m.svg"}), "Drew 4 villages and 4 roads in m.svg.\n");
    const std::string picture = read("m.svg");
    EXPECT_THAT(captions(picture, "name"), ElementsAre("1", "2", "3", "4"));
    EXPECT_THAT(captions(picture, "cost"), UnorderedElementsAre("10", "5", "7", "20"));
    EXPECT_THAT(captions(picture, "role"), ElementsAre("START", "GOAL"));
    EXPECT_THAT(picture,
                AllOf(HasSubstr(">100 Wrives<"), Not(HasSubstr("marched")), Not(HasSubstr("arrow"))));
    EXPECT_THAT(captions(svg({"--lang", "es"}), "role"), ElementsAre("ORIGEN", "DESTINO"));
}

TEST_F(Draw, MarksTheRouteOnTheSamePicture) {
    const std::string plain = svg();
    const std::string marked = svg({"--route"});
    EXPECT_THAT(marked, HasSubstr("road marched"));
    for (const std::string& line : lines_of(plain)) {
        if (line.starts_with("<rect class")) {
            EXPECT_THAT(marked, HasSubstr(line));
        }
    }
}

TEST_F(Draw, FoldsTwentyVillagesToBeLegibleOnA4) {
    // Each shape gives the earlier villages that a village has roads to.
    using Links = std::vector<int>;
    const std::map<std::string, Links (*)(int)> shapes{
        {"chain", [](int at) { return Links{at - 1}; }},
        {"ring", [](int at) { return at == 19 ? Links{0, 18} : Links{at - 1}; }},
        {"ladder", [](int at) { return at % 2 == 0 ? Links{at - 2} : Links{at - 1, at - 2}; }},
        {"braid", [](int at) { return Links{at - 1, at - 2}; }},
        {"comb", [](int at) { return Links{at - 2 + (at % 2)}; }},
        {"tree", [](int at) { return Links{(at - 1) / 2}; }},
        {"star", [](int /*at*/) { return Links{0}; }},
        {"grid", [](int at) { return at % 4 == 0 ? Links{at - 4} : Links{at - 1, at - 4}; }}};
    for (const auto& [shape, links] : shapes) {
        std::string map = "Village_0 -> Village_19\n";
        for (int at = 0; at < 20; ++at) {
            map += fmt::format("Village_{} 120 Nortaichian {}\n", at, at == 0 ? "own" : "enemy");
            for (const int earlier : links(at)) {
                map += at > 0 && earlier >= 0 ? fmt::format("Village_{} Village_{} 25\n", earlier, at) : "";
            }
        }
        write("map.txt", map);
        EXPECT_GE(points_on_a4(svg({"--route"})), 7) << shape;
    }
}

TEST_F(Draw, KeepsAnExamsMapsLegibleOnA4) {
    text({"generate", "--want", "victory", "--villages", "20", "--count", "6", "--seed", "1", "--out",
          "exam"});
    int maps = 0;
    for (const auto& file : std::filesystem::directory_iterator(path("exam"))) {
        if (file.path().extension() == ".txt") {
            EXPECT_GE(points_on_a4(text({"draw", file.path().string(), "-o", "-"})), 7) << file.path();
            ++maps;
        }
    }
    EXPECT_EQ(maps, 6);
}

TEST_F(Draw, TakesTheKindOfRouteAsOtherCommandsDo) {
    write("map.txt",
          "a 5 Wrives own\nb 1 Wrives ally\nc 1 Wrives ally\nd 1 Wrives own\na -> d\n"
          "a b 1\nb c 1\nc d 1\na d 4\n");
    EXPECT_EQ(json({"draw", "map.txt", "-o", "m.svg"})["route"], nullptr);
    EXPECT_EQ(json({"draw", "--route", "map.txt", "-o", "m.svg"})["route"], Words({"a", "b", "c", "d"}));
    EXPECT_EQ(json({"draw", "map.txt", "--route", "fastest", "-o", "m.svg"})["route"], Words({"a", "d"}));
    EXPECT_EQ(json({"draw", "map.txt", "--route=fastest", "-o", "m.svg"})["route"], Words({"a", "d"}));
    EXPECT_EQ(json({"draw", "--route", "fastest", "map.txt", "-o", "m.svg"})["route"], Words({"a", "d"}));
    EXPECT_THAT(refusal({"draw", "map.txt", "other.txt", "-o", "m.svg"}), HasSubstr("one argument too many"));
}

TEST_F(Draw, DrawsAMapWithNoRoute) {
    write("map.txt", "a 5 Wrives own\nb 1 Wrives ally\na -> b\n");
    const Finished finished = run({"draw", "map.txt", "--route", "-o", "-"});
    EXPECT_THAT(captions(finished.out, "name"), ElementsAre("a", "b"));
    EXPECT_THAT(finished.err, HasSubstr("no route leads to the destination"));
}

TEST_F(Draw, KeepsNamesAsText) {
    write("map.txt", R"("<b>&lt;i" 5 Wrives own
x\N\ 1 Wrives ally
"<b>&lt;i" -> x\N\
"<b>&lt;i" x\N\ 3)");
    EXPECT_THAT(captions(svg(), "name"), ElementsAre("&lt;b&gt;&amp;lt;i", "x\\N\\"));
    text({"draw", "map.txt", "--roads", "one-way", "-o", "m.DOT"});
    EXPECT_THAT(read("m.DOT"),
                AllOf(StartsWith("digraph"), HasSubstr(R"("START\n<b>&amp;lt;i\n5 Wrives\nOurs")"),
                      HasSubstr(R"(\nx\\N\\\n)"), HasSubstr(R"(v0 -> v1 [label="3"];)")));
}

TEST_F(Draw, SaysWhatItLeavesOut) {
    write("map.txt", random_map(500, 900, 1));
    const std::string note = "Showing 40 of 500 villages, around the start and the destination.";
    EXPECT_THAT(text({"draw", "map.txt", "-o", "m.svg"}), HasSubstr(note));
    EXPECT_THAT(read("m.svg"), HasSubstr(note));
    EXPECT_EQ(json({"draw", "map.txt", "-o", "m.dot"})["whole"], false);
    EXPECT_THAT(read("m.dot"), HasSubstr(note));
}

TEST_F(Draw, RefusesOtherFormatsAndOverwritesNoInput) {
    EXPECT_THAT(refusal({"draw", "map.txt", "-o", "m.PNG"}), HasSubstr("rsvg-convert"));
    EXPECT_THAT(refusal({"draw", "map.txt", "-o", "map.txt"}), HasSubstr("must end in .svg or .dot"));
    EXPECT_THAT(refusal({"draw", "map.txt", "-o", "l.svg", "--db", "l.svg"}), HasSubstr("event log"));
    EXPECT_THAT(refusal({"draw", "map.txt", "-o", "-", "--json"}), HasSubstr("choose one"));
    write("map.dot", reconquest);
    EXPECT_THAT(refusal({"draw", "map.dot", "-o", "map.dot"}), HasSubstr("the map itself"));
    EXPECT_EQ(read("map.dot"), reconquest);
}

TEST_F(Draw, IsWhereAReportSendsThoseWhoWantAPicture) {
    text({"predict", "map.txt"});
    for (const char* file : {"m.png", "m.JPG", "m.svg", "m.dot", "m.pdf"}) {
        EXPECT_THAT(refusal({"report", "last", "-o", file}), HasSubstr("warcast draw"));
    }
}

}  // namespace
}  // namespace warcast::testing
