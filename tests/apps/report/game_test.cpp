#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

class ReportGame : public Report {
protected:
    static std::vector<Json> waves_of(const Json& report) {
        std::vector<Json> waves;
        for (const Json& event : report["events"]["list"]) {
            if (event.contains("wave")) {
                waves.push_back(event["wave"]);
            }
        }
        return waves;
    }

    /// The report of a game that starts with 5 against 5, and then has these kinds and data.
    Json document_of_events(const std::vector<std::pair<std::string, std::string>>& events) const {
        return document_of({"dice roll", db::GameInput{.typed = {"u"}}}, [&](EventBus& bus) {
            bus.publish(event::OfGame{"start", R"({"attackers":5,"defenders":5})", "Begin."});
            for (const auto& [kind, data] : events) {
                bus.publish(event::OfGame{kind, data, "Next."});
            }
        });
    }
};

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

TEST_F(ReportGame, NamesTheLoserOfEachPairUnderEveryRule) {
    for (const auto& [flag, value] : {std::pair("--rules", "basic"), std::pair("--rules", "zombies"),
                                      std::pair("--rules", "fortified"), std::pair("--attack-lowest", "3"),
                                      std::pair("--attack-sides", "8,6"), std::pair("--defence-dice", "5")}) {
        const Json answer = json({"risk", "battle", "40", "40", flag, value, "--seed", "7"});
        const std::vector<Json> waves = waves_of(document());
        EXPECT_EQ(waves.size(), answer["waves"]) << flag;
        for (const Json& wave : waves) {
            for (std::size_t pair = 0; pair < wave["losers"].size(); ++pair) {
                const int margin =
                    wave["attack"]["dice"][pair].get<int>() - wave["defence"]["dice"][pair].get<int>();
                const bool attack_wins = margin == 0 ? answer["rules"]["ties"] == "attacker" : margin > 0;
                EXPECT_EQ(wave["losers"][pair], attack_wins ? "defence" : "attack") << wave;
            }
        }
    }
}

TEST_F(ReportGame, GivesAWaveItsArmiesAndTheDiceAsTheyFell) {
    const Json report = document_of({"risk", "battle", "4", "2", "--rules", "bunker", "--reserve", "1",
                                     "--attack-sides", "8", "--rolls", "2,4,8,5,1", "--seed", "1"});
    const Json wave = waves_of(report).at(0);
    EXPECT_EQ(wave["attack"], Json::parse(R"({"dice":[8,5,1],"rolled":[],"sides":8,
                                              "start":3,"before":3,"after":3,"reserve":1})"));
    EXPECT_EQ(wave["defence"], Json::parse(R"({"dice":[5,2],"rolled":[2,4],"sides":6,
                                               "start":2,"before":2,"after":0,"reserve":0})"));
}

TEST_F(ReportGame, GoesOnFromTheWaveBeforeOneThatWasTakenBack) {
    const std::vector<Json> waves = waves_of(
        document_of_events({{"wave", R"({"attack":[6],"defence":[1],"attackers":5,"defenders":4})"},
                            {"wave", R"({"attack":[6],"defence":[1],"attackers":5,"defenders":3})"},
                            {"undo", "{}"},
                            {"wave", R"({"attack":[1],"defence":[6],"attackers":4,"defenders":4})"}}));
    EXPECT_THAT(each(waves, "number"), ElementsAre(1, 2, 2));
    EXPECT_THAT(each(waves, "undone"), ElementsAre(false, true, false));
    EXPECT_THAT(each(each(waves, "defence"), "before"), ElementsAre(5, 4, 4));
}

TEST_F(ReportGame, NumbersTheWavesOfABattleThatIsSampled) {
    const Json answer = json({"risk", "battle", "9000", "9000", "--rolls", "1,1,1,6,6,6", "--seed", "1"});
    const Json report = document();
    EXPECT_LT(waves_of(report).size(), answer["waves"]);
    for (const Json& event : report["events"]["list"]) {
        if (event.contains("wave")) {
            EXPECT_THAT(event["text"].get<std::string>(),
                        StartsWith("Wave " + numeral(event["wave"]["number"].get<int>()).english() + ":"));
        }
    }
    EXPECT_EQ(waves_of(report).back()["number"], answer["waves"]);
}

TEST_F(ReportGame, LeavesAsPlainEventsTheWavesAndLuckOfAnotherShape) {
    const Json report =
        document_of_events({{"wave", R"({"attack":[6],"defence":[1],"attackers":5,"defenders":2})"},
                            {"wave", R"({"attack":[6],"defence":[1],"attackers":6,"defenders":0})"},
                            {"wave", R"({"attack":"six","defence":[1],"attackers":5,"defenders":0})"},
                            {"wave", R"({"attack":[6],"defence":[1],"attackers":"few"})"},
                            {"luck", R"({"win":0.5,"better":2,"same":0,"worse":0})"}});
    EXPECT_THAT(waves_of(report), IsEmpty());
    EXPECT_EQ(report["events"]["list"][1]["hands"].size(), 2);
    EXPECT_FALSE(report.contains("luck"));
}

TEST_F(ReportGame, TellsTheChancesOfARetreatOnlyAmongItsFigures) {
    const Json report = document_of({"risk", "battle", "60", "80", "--waves", "2"});
    EXPECT_FALSE(report.contains("luck"));
    EXPECT_THAT(each(report["findings"][0], "text"), Each(Not(HasSubstr("%"))));
    EXPECT_EQ(report["figures"].back(), (Json{{"name", "chance of breaking off"}, {"value", "100%"}}));
}

TEST_F(ReportGame, KeepsBothSidesCountsOnANarrowPage) {
    EXPECT_THAT(each(document_of({"risk", "battle", "6", "6"})["tables"]["list"][1]["columns"], "essential"),
                ElementsAre(true, true, false, true, false));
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
