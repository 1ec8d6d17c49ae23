#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

using ReportGame = Report;

TEST_F(ReportGame, ShowsEventsSeriesAndTablesWithoutTheGame) {
    json({"coin", "toss", "3", "--call", "heads", "--seed", "18446744073709551615"}, with_fixtures());
    const Json report = document();
    EXPECT_EQ(report["seed"], "18446744073709551615");
    EXPECT_THAT(each(report["events"]["list"], "seq"), ElementsAre(1, 2, 3));
    EXPECT_THAT(each(report["events"]["list"], "text"), Each(StartsWith("It lands")));
    EXPECT_EQ(note_of(report["events"]), "");
    EXPECT_EQ(report["series"]["list"][0]["lines"][0]["points"].size(), 2);
    EXPECT_THAT(each(report["tables"]["list"][0]["columns"], "numeric"), ElementsAre(false, true, true));
}

TEST_F(ReportGame, TakesOnlyListsOfSmallIntegersForDice) {
    const auto play = [](EventBus& bus) {
        bus.publish(event::OfGame{
            "roll", R"({"red":[6,1],"n":3,"none":[],"odds":[0.5],"big":[1000],"words":["a"],"blue":[-2]})"});
    };
    EXPECT_EQ(document_of({"dice roll", db::GameInput()}, play)["events"]["list"][0]["hands"],
              Json::parse(R"([{"name":"red","dice":[6,1]},{"name":"blue","dice":[-2]}])"));
}

TEST_F(ReportGame, MarksWhatEachUndoTakesBack) {
    const auto play = [](EventBus& bus) {
        for (const char* kind : {"wave", "wave", "wave", "undo", "undo", "wave"}) {
            bus.publish(event::OfGame{kind, "{}"});
        }
    };
    const Json report = document_of({"dice roll", db::GameInput{.typed = {"u", "u"}}}, play);
    EXPECT_THAT(each(report["events"]["list"], "undone"),
                ElementsAre(false, true, true, false, false, false));
}

TEST_F(ReportGame, FitsThePageWhateverTheGameLeaves) {
    const std::string word(310, '<');
    const Table table{word, Words(13, word), std::vector(5, std::vector<Cell>(13, word))};
    const Series::Line line{word, std::vector(200, std::array{1 / 3e300, -1 / 7e300})};
    const Summary summary{word, word, word, std::vector(13, table),
                          std::vector(7, Series{word, word, word, std::vector(7, line)})};
    Json data;
    for (const char* hand : {"a", "b", "c", "d", "e"}) {
        data[word + hand] = std::vector(24, -999);
    }
    const auto play = [&](EventBus& bus) {
        for (int event = 0; event < 1000; ++event) {
            bus.publish(event::OfGame{word, data.dump(), word});
        }
    };
    const Json report = document_of({.command = word, .input = db::GameInput(), .summary = summary}, play);

    const std::vector<Json> kept = each(report["events"]["list"], "seq");
    EXPECT_THAT(note_of(report["events"]), HasSubstr("of 1,000 events: the first 40, the last 40"));
    EXPECT_EQ(std::tuple(kept[39], kept[kept.size() - 40], kept.back()), std::tuple(40, 961, 1000));
    EXPECT_THAT(note_of(report["tables"]), HasSubstr("the first 12 of 13 tables"));
    EXPECT_THAT(note_of(report["tables"]["list"][0]), AllOf(HasSubstr("13 columns"), HasSubstr("of 5 rows")));
    EXPECT_THAT(note_of(report["series"]), HasSubstr("the first 6 of 7 series"));
    EXPECT_THAT(note_of(report["series"]["list"][0]), AllOf(HasSubstr("7 lines"), HasSubstr("1,200 points")));
}

}  // namespace
}  // namespace warcast::testing
