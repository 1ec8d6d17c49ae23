#include <set>

#include <warcast/db/cursor.hpp>

#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

/// The members of a frame.
enum FramePart : std::uint8_t {
    side_at,
    action_at,
    note_at,
    race_at,
    caption_at,
    damage_at,
    lines_at,
    effects_at = lines_at + 6
};

class ReportBattles : public Report {
protected:
    static std::int64_t integer(const Json& exact) {
        return exact.is_string() ? std::stoll(exact.get<std::string>()) : exact.get<std::int64_t>();
    }

    /// A battle of two a side, in which these turns and faints happen.
    Json battles_of(const std::vector<Event>& events) const {
        return document_of({"battle", Skirmish()}, [&](EventBus& bus) {
            bus.publish(event::Muster{"", "", "Wrives", 2, ""});
            bus.publish(event::BattleStart{1, "", 2, 1, 50, "Wrives", 2, 50});
            for (const Event& event : events) {
                bus.publish(event);
            }
            bus.publish(event::BattleEnd{1, "", Outcome::stalemate, 1, 1, std::ssize(events)});
        })["battles"];
    }

    static std::int64_t turns_kept(const Json& battle) {
        std::int64_t turns = 0;
        for (const Json& scene : battle["scenes"]) {
            turns += std::ssize(scene["frames"]) * integer(scene["times"]);
        }
        return turns;
    }

    /// Holds both ends of every scene of a lone battle to the log. A turn's event comes after the two that
    /// open the run, the earlier turns and the faints, so this checks who is left standing too.
    void expect_true_to_the_log(const Json& battle) const {
        const db::EventLog log(path("log.db"), db::Access::read);
        db::Cursor cursor(log, log.run(log.history().front().id));
        for (const Json& scene : battle["scenes"]) {
            expect_frame(cursor, battle, scene, 0, 0);
            expect_frame(cursor, battle, scene, integer(scene["times"]) - 1, scene["frames"].size() - 1);
        }
    }

private:
    static void expect_frame(db::Cursor& cursor, const Json& battle, const Json& scene, std::int64_t copy,
                             std::size_t place) {
        const Json& frame = scene["frames"][place];
        const std::size_t side = frame[side_at];
        const auto line = [&](std::size_t of, std::size_t part) {
            return integer(frame[lines_at + (3 * of) + part]);
        };
        const auto losses = [&](std::size_t of) { return copy * integer(scene["strides"][of]); };
        const std::int64_t number =
            integer(scene["first"]) + (copy * integer(scene["period"])) + static_cast<std::int64_t>(place);
        std::int64_t faints = line(1 - side, 2) == 0 ? -1 : 0;
        for (const std::size_t of : {0U, 1U}) {
            faints += integer(battle["opening"][3 * of]) - line(of, 0) + losses(of);
        }

        const std::int64_t seq = 2 + number + faints;
        EXPECT_EQ(integer(scene["seq"]) + (copy * integer(scene["seqPeriod"])) +
                      integer(scene["seqOffsets"][place]),
                  seq);

        const auto turn = std::get<event::Turn>(cursor.at(seq));
        EXPECT_EQ(std::tuple(turn.side, turn.action, turn.unit, turn.unit_health, turn.damage),
                  std::tuple(frame[side_at].get<Side>(), frame[action_at].get<Action>(),
                             line(side, 1) + losses(side), line(side, 2), integer(frame[damage_at])))
            << "turn " << number;
    }
};

TEST_F(ReportBattles, KeepASmallOneWholeAndWithoutAMap) {
    const Json report = document_of({"battle", "300", "Wrives", "300", "Nortaichian"});
    EXPECT_FALSE(report.contains("map") || report.contains("march"));
    const Json& battle = report["battles"]["list"][0];
    EXPECT_EQ(turns_kept(battle), battle["turns"]);
    expect_true_to_the_log(battle);
    EXPECT_THAT(each(report["tables"]["list"], "title"), ElementsAre("By race"));
}

TEST_F(ReportBattles, KeepEveryTurnOfATrillionASide) {
    const Json battle = document_of(
        {"battle", "1000000000000", "Reralopes", "1000000000000", "Nortaichian"})["battles"]["list"][0];
    EXPECT_EQ(turns_kept(battle), battle["turns"]);
    expect_true_to_the_log(battle);
}

TEST_F(ReportBattles, CountExactlyPastWhatJavaScriptCan) {
    const Json battle = document_of({"battle", "1000000000000", "Reralopes", "1000000000000", "Reralopes",
                                     "--set", "Reralopes.health=100000"})["battles"]["list"][0];
    EXPECT_TRUE(battle["turns"].is_string());
    expect_true_to_the_log(battle);
}

TEST_F(ReportBattles, KeepStretchesOfOneThatNeverRepeats) {
    const Json battle = document_of(
        {"battle", "20000", "Nortaichian", "1", "Radaiteran", "--distance", "30"})["battles"]["list"][0];
    EXPECT_LT(turns_kept(battle), battle["turns"]);
    EXPECT_GT(turns_kept(battle), 10'000);
    EXPECT_EQ(battle["scenes"].front()["first"], 1);
    EXPECT_EQ(battle["scenes"].back()["frames"].back()[lines_at], 0);
    expect_true_to_the_log(battle);
}

TEST_F(ReportBattles, NameTheRaceOfRecruitsAtTheFront) {
    const Json battles = document_of({"predict", "map.txt", "--recruit"})["battles"];
    std::set<std::string> races;
    for (const Json& frame : battles["list"][0]["scenes"][0]["frames"]) {
        races.insert(battles["words"][frame[race_at].get<std::size_t>()].get<std::string>());
    }
    EXPECT_THAT(races, ElementsAre("Reralopes", "Wrives"));
}

TEST_F(ReportBattles, FitThePageWhenManyAndWithEveryNumberAtItsLongest) {
    constexpr std::int64_t vast = 4'000'000'000'000'000'000;
    const std::string name(500, '<');
    const auto play = [&](EventBus& bus) {
        bus.publish(event::Muster{name, name, name, vast, name});
        for (std::int64_t battle = 1; battle <= 150; ++battle) {
            bus.publish(event::March{name, name, 1, vast});
            bus.publish(event::BattleStart{battle, name, vast, vast, vast, name, vast, vast});
            for (int turn = 1; turn <= 100; ++turn) {
                bus.publish(event::Turn{Action::strike, Side::ours, vast, vast, vast, 2 * vast, vast, vast,
                                        std::to_string(turn), vast, vast, name, vast, vast / 4, vast / 4,
                                        vast / 4, true});
                if (turn % 25 == 0) {
                    bus.publish(event::Repeat{20, 1000});
                }
            }
            bus.publish(event::BattleEnd{battle, name, Outcome::victory, vast, vast, vast / 1000});
        }
        bus.publish(event::Verdict{Outcome::victory, name, vast, vast});
    };
    const Json report = document_of({"battle", Skirmish()}, play);
    const Json& battles = report["battles"];
    EXPECT_THAT(note_of(report["tables"]), HasSubstr("only the battles in the player"));
    EXPECT_EQ(note_of(battles), "Showing 100 of 150 battles, evenly spaced.");
    EXPECT_EQ(battles["list"].back()["number"], 150);
    EXPECT_LT(battles["words"].dump().size(), 61'000);
}

TEST_F(ReportBattles, CountAUnitThatFaintsOnItsOwnTurnAndKeepItsNoteAsText) {
    const Json battles = battles_of({event::Turn{Action::strike, Side::ours, 1, 0, 1, 1500, 1500, 0, "{}"},
                                     event::Faint{Side::theirs, 1}, event::Faint{Side::ours, 1}});
    const Json& frame = battles["list"][0]["scenes"][0]["frames"][0];
    EXPECT_EQ(battles["words"][frame[caption_at].get<std::size_t>()],
              "our #{0} strikes their #{1} for {2} ({3}}), leaving {4}\ntheir #{1} faints\nour #{0} faints");
    EXPECT_EQ(Json(frame.begin() + lines_at, frame.end()),
              Json({1, 1, 0, 1, 1, 0, Json::object(), "1,500", "{", "0"}));
}

TEST_F(ReportBattles, CarryEveryEffectOfATurn) {
    const Json battles = battles_of(
        {event::Turn{Action::strike, Side::ours, 1, 33, 1, 30, 10, 42, "", 1, 2, "stone", 4, 5, 6, 7, true}});
    Json effects = battles["list"][0]["scenes"][0]["frames"][0][effects_at];
    EXPECT_EQ(battles["words"][effects["damage_note"].get<std::size_t>()], "stone");
    effects.erase("damage_note");
    EXPECT_EQ(effects,
              Json::parse(R"({"healed": 1, "target_healed": 2, "poison": 4, "reflect": 5, "recoil": 6,
                                       "poison_damage": 7, "again": 1, "spared": 20, "poisoned": 3})"));
}

TEST_F(ReportBattles, KeepAUnitPoisonedUntilItFaints) {
    const Json battles =
        battles_of({event::Turn{Action::strike, Side::ours, 1, 50, 1, 1, 1, 49, "", 0, 0, "", 9},
                    event::Turn{Action::miss, Side::ours, 1, 50},
                    event::Turn{Action::strike, Side::ours, 1, 50, 1, 49, 49, 0},
                    event::Faint{Side::theirs, 1}, event::Turn{Action::miss, Side::ours, 1, 50}});
    std::vector<int> poisoned;
    for (const Json& frame : battles["list"][0]["scenes"][0]["frames"]) {
        poisoned.push_back(frame[effects_at].value("poisoned", 0));
    }
    EXPECT_THAT(poisoned, ElementsAre(2, 2, 0, 0));
}

TEST_F(Report, DoesWithoutAStoredMapThatIsRefusedToday) {
    const MapFile map{"old.txt", "no map"};
    const auto play = [](EventBus& bus) {
        bus.publish(event::Muster{"1", "2", "Wrives", 2, ""});
        bus.publish(event::Verdict{Outcome::unreachable, "2", 2, {}});
    };
    const Json report = document_of({"predict", db::CampaignInput()}, play, &map);
    EXPECT_FALSE(report.contains("map"));
    EXPECT_THAT(report["mapNote"].get<std::string>(), HasSubstr("The map is not drawn"));
    EXPECT_EQ(report["headline"], "Unreachable: no route leads to 2");
}

}  // namespace
}  // namespace warcast::testing
