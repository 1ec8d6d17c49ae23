#include <regex>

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
