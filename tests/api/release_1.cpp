// NEVER EDIT THIS FILE. It is a program written against release 1's installed headers, and uses every public
// name in them. If it stops compiling or passing, a user's program has broken too: mend the library.
// A later release's new names go in a new file.
//
// With RELEASE_1_PLUGIN defined it is a plugin. Without, it is the program: release_1 PLUGIN SCRATCH_FOLDER
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <type_traits>

#include <warcast/sdk/base.h>
#include <warcast/sdk/game.h>
#include <warcast/sdk/game.hpp>
#include <warcast/sdk/host.h>
#include <warcast/sdk/plugin.h>
#include <warcast/sdk/plugin.hpp>
#include <warcast/sdk/race.h>
#include <warcast/sdk/race.hpp>
#include <warcast/sdk/session.hpp>

// NOLINTBEGIN: the file cannot follow later checks.
namespace user {
using namespace warcast::sdk;

struct Pikes : Warrior {
    static constexpr Facts base_facts{.name = "Pikes",
                                      .aliases = {"Pike"},
                                      .weapon = "pike",
                                      .health = 10,
                                      .damage = 5,
                                      .range = {.min = 0, .max = 3}};
    static Turn take_turn(const Facts& facts) { return strike(facts.damage); }
};

struct Monks : Warrior {
    static constexpr Facts base_facts{"Monks", {}, "staff", 20, 1, Range{0, 1}};
    std::int64_t turns;
    Turn take_turn(const Facts&) { return ++turns == 1 ? miss("dazed") : hold(); }
    std::int64_t receive_blow(const Facts&, std::int64_t blow) const { return blow / 2; }
    void rest(const Facts&) { health = max_health; }
};

struct Echo {
    static constexpr const char* name = "echo";
    static constexpr const char* summary = "Says it back";

    static void say(const Session& session) {
        if (session.has("--refuse")) {
            throw Refusal("refused");
        }
        session.progress("Echoing", 0.5);
        const std::optional<std::string> line = session.ask("Word?");
        const std::vector<std::string_view> words = session.values("WORD");
        const std::uint64_t roll = session.roll(1);
        session.emit("said", R"({"n":1})", line.value_or("nothing"));
        if (!session.wants_json() && session.colour() && roll <= 1) {
            session.print(std::string(session.value("WORD").value()) + std::to_string(session.columns()));
        }
        session.answer("{\"words\":" + std::to_string(words.size()) + "}");
        session.summarise(R"({"subject":"s","outcome":"said","headline":"Said."})");
    }

    static std::vector<Command> commands() {
        return {{"say",
                 "Says",
                 "warcast echo say a",
                 {Option{"WORD", nullptr, "A word", true, true, nullptr, nullptr},
                  {.name = "--refuse",
                   .value = nullptr,
                   .help = "Refuses",
                   .required = false,
                   .list = false,
                   .alias = "--no",
                   .environment = "ECHO_REFUSE"}},
                 true,
                 say},
                {.name = "stop",
                 .summary = "Stops",
                 .example = "warcast echo stop",
                 .options = {},
                 .recorded = false,
                 .run = [](const Session&) { throw Interrupted(); }}};
    }
};

static_assert(Race<Pikes> && Race<Monks> && Game<Echo> && fresh<Monks>().max_health == 20);
static_assert(strike(3, "n").blow == 3 && miss().action == WARCAST_MISS && hold("n").note[0] == 'n');
static_assert(Turn{WARCAST_STRIKE, 2, nullptr}.blow == 2 && Warrior{1, 2}.max_health == 2);
static_assert(std::is_base_of_v<std::runtime_error, Refusal> &&
              std::is_base_of_v<std::exception, Interrupted>);
static_assert(std::is_constructible_v<Session, const warcast_argument* const*, const warcast_host*>);
}  // namespace user

#ifdef RELEASE_1_PLUGIN
WARCAST_PLUGIN("1.2.3", user::Pikes, user::Monks, user::Echo)
#else

#include <warcast/army/army.hpp>
#include <warcast/army/combatant.hpp>
#include <warcast/army/unit.hpp>
#include <warcast/base/error.hpp>
#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/log.hpp>
#include <warcast/base/memory.hpp>
#include <warcast/base/progress.hpp>
#include <warcast/base/version.hpp>
#include <warcast/battle/battle.hpp>
#include <warcast/battle/meter.hpp>
#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/campaign/route.hpp>
#include <warcast/campaign/rules.hpp>
#include <warcast/db/cursor.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/db/recorder.hpp>
#include <warcast/db/run.hpp>
#include <warcast/db/stats.hpp>
#include <warcast/db/verify.hpp>
#include <warcast/events/bus.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/events/event.hpp>
#include <warcast/events/json.hpp>
#include <warcast/game/play.hpp>
#include <warcast/game/summary.hpp>
#include <warcast/graph/digraph.hpp>
#include <warcast/graph/dijkstra.hpp>
#include <warcast/graph/graph.hpp>
#include <warcast/map/fault.hpp>
#include <warcast/map/map.hpp>
#include <warcast/map/names.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/map/world.hpp>
#include <warcast/planner/plan.hpp>
#include <warcast/plugin/game.hpp>
#include <warcast/plugin/library.hpp>
#include <warcast/plugin/race.hpp>
#include <warcast/plugin/roster.hpp>

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __LINE__, #__VA_ARGS__)
#define THROWS(Type, ...) CHECK(throws<Type>([&] { static_cast<void>(__VA_ARGS__); }))

namespace {
using namespace warcast;
using std::int64_t;
using std::string;
using Strings = std::vector<string>;
namespace fs = std::filesystem;

int failures = 0;

void check(bool holds, int line, const char* text) {
    if (!holds) {
        ++failures;
        std::cerr << "line " << line << ": " << text << '\n';
    }
}

template <class Type>
bool throws(auto work) {
    try {
        work();
    } catch (const Type&) {
        return true;
    }
    return false;
}

bool has(const string& text, const char* part) { return text.find(part) != string::npos; }

const MapFile map_file{"map.txt",
                       "1 10 Pikes own\n2 2 Pikes ally\n3 1 Pikes enemy\n\n1 -> 3\n\n1 2 3\n2 3 4\n"};

/// Each aggregate is initialised by position and by name, and its plain members are read back.
void aggregates() {
    for (const auto& it :
         {warcast_option{1, "b", "c", "d", 5, "f", "g"}, warcast_option{.size = 1,
                                                                        .name = "b",
                                                                        .value = "c",
                                                                        .help = "d",
                                                                        .flags = 5,
                                                                        .alias = "f",
                                                                        .environment = "g"}}) {
        CHECK(it.size == 1 && it.name == string("b") && it.value == string("c") && it.help == string("d") &&
              it.flags == 5 && it.alias == string("f") && it.environment == string("g"));
    }
    for (const auto& it :
         {warcast_argument{1, "b", "c"}, warcast_argument{.size = 1, .name = "b", .value = "c"}}) {
        CHECK(it.size == 1 && it.name == string("b") && it.value == string("c"));
    }
    for (const auto& it :
         {warcast_command{1, "b", "c", "d", nullptr, 6, nullptr, nullptr}, warcast_command{.size = 1,
                                                                                           .name = "b",
                                                                                           .summary = "c",
                                                                                           .example = "d",
                                                                                           .options = nullptr,
                                                                                           .flags = 6,
                                                                                           .context = nullptr,
                                                                                           .run = nullptr}}) {
        CHECK(it.size == 1 && it.name == string("b") && it.summary == string("c") &&
              it.example == string("d") && it.options == nullptr && it.flags == 6 && it.context == nullptr &&
              it.run == nullptr);
    }
    for (const auto& it : {warcast_game{1, "b", "c", nullptr},
                           warcast_game{.size = 1, .name = "b", .summary = "c", .commands = nullptr}}) {
        CHECK(it.size == 1 && it.name == string("b") && it.summary == string("c") && it.commands == nullptr);
    }
    for (const auto& it : {warcast_host{1, nullptr, 3, 4, 5, nullptr, nullptr, nullptr, nullptr, nullptr,
                                        nullptr, nullptr, nullptr},
                           warcast_host{.size = 1,
                                        .context = nullptr,
                                        .wants_json = 3,
                                        .colour = 4,
                                        .columns = 5,
                                        .roll = nullptr,
                                        .ask = nullptr,
                                        .emit = nullptr,
                                        .print = nullptr,
                                        .answer = nullptr,
                                        .summarise = nullptr,
                                        .fail = nullptr,
                                        .progress = nullptr}}) {
        CHECK(it.size == 1 && it.context == nullptr && it.wants_json == 3 && it.colour == 4 &&
              it.columns == 5 && it.roll == nullptr && it.ask == nullptr && it.emit == nullptr &&
              it.print == nullptr && it.answer == nullptr && it.summarise == nullptr && it.fail == nullptr &&
              it.progress == nullptr);
    }
    for (const auto& it :
         {warcast_plugin{1, 2, "c", nullptr, nullptr},
          warcast_plugin{.size = 1, .abi_version = 2, .version = "c", .races = nullptr, .games = nullptr}}) {
        CHECK(it.size == 1 && it.abi_version == 2 && it.version == string("c") && it.races == nullptr &&
              it.games == nullptr);
    }
    for (const auto& it : {warcast_facts{1, "b", nullptr, "d", 5, 6, 7, 8}, warcast_facts{.size = 1,
                                                                                          .name = "b",
                                                                                          .aliases = nullptr,
                                                                                          .weapon = "d",
                                                                                          .health = 5,
                                                                                          .damage = 6,
                                                                                          .min_range = 7,
                                                                                          .max_range = 8}}) {
        CHECK(it.size == 1 && it.name == string("b") && it.aliases == nullptr && it.weapon == string("d") &&
              it.health == 5 && it.damage == 6 && it.min_range == 7 && it.max_range == 8);
    }
    for (const auto& it :
         {warcast_hook_in{1, nullptr, 3}, warcast_hook_in{.size = 1, .facts = nullptr, .blow = 3}}) {
        CHECK(it.size == 1 && it.facts == nullptr && it.blow == 3);
    }
    for (const auto& it :
         {warcast_hook_out{1, nullptr, 3, 4, "e", 6, "g"},
          warcast_hook_out{
              .size = 1, .unit = nullptr, .action = 3, .blow = 4, .note = "e", .damage = 6, .error = "g"}}) {
        CHECK(it.size == 1 && it.unit == nullptr && it.action == 3 && it.blow == 4 &&
              it.note == string("e") && it.damage == 6 && it.error == string("g"));
    }
    for (const auto& it :
         {warcast_race{1, nullptr, nullptr, nullptr, nullptr},
          warcast_race{
              .size = 1, .facts = nullptr, .take_turn = nullptr, .receive_blow = nullptr, .rest = nullptr}}) {
        CHECK(it.size == 1 && it.facts == nullptr && it.take_turn == nullptr && it.receive_blow == nullptr &&
              it.rest == nullptr);
    }
    for (const auto& it : {graph::Length<int>{1, 2}, graph::Length<int>{.weight = 1, .arcs = 2}}) {
        CHECK(it.weight == 1 && it.arcs == 2);
    }
    for (const auto& it : {graph::Path<int>{Route{1}, 2}, graph::Path<int>{.nodes = Route{1}, .weight = 2}}) {
        CHECK(it.nodes == Route{1} && it.weight == 2);
    }
    for (const auto& it : {Option{"a", "b", "c", true, false, "f", "g"}, Option{.name = "a",
                                                                                .value = "b",
                                                                                .help = "c",
                                                                                .required = true,
                                                                                .list = false,
                                                                                .alias = "f",
                                                                                .environment = "g"}}) {
        CHECK(it.name == "a" && it.value == "b" && it.help == "c" && it.required && !it.list &&
              it.alias == "f" && it.environment == "g");
    }
    for (const auto& it : {Argument{"a", "b"}, Argument{.name = "a", .value = "b"}}) {
        CHECK(it.name == "a" && it.value == "b");
    }
    for (const auto& it :
         {GameCommand{"a", "b", "c", {Option{}}, true, nullptr}, GameCommand{.name = "a",
                                                                             .summary = "b",
                                                                             .example = "c",
                                                                             .options = {Option{}},
                                                                             .recorded = true,
                                                                             .table = nullptr}}) {
        CHECK(it.name == "a" && it.summary == "b" && it.example == "c" && it.recorded && it.table == nullptr);
    }
    for (const auto& it :
         {Deed{Action::strike, 2, "c"}, Deed{.action = Action::strike, .blow = 2, .note = "c"}}) {
        CHECK(it.action == Action::strike && it.blow == 2 && it.note == string("c"));
    }
    for (const auto& it : {Wound{1, 2}, Wound{.damage = 1, .health = 2}}) {
        CHECK(it.damage == 1 && it.health == 2);
    }
    for (const auto& it :
         {event::Muster{"a", "b", "c", 4, "e"},
          event::Muster{.village = "a", .destination = "b", .race = "c", .warriors = 4, .rules = "e"}}) {
        CHECK(it.village == "a" && it.destination == "b" && it.race == "c" && it.warriors == 4 &&
              it.rules == "e");
    }
    for (const auto& it :
         {event::March{"a", "b", 3, 4}, event::March{.from = "a", .to = "b", .cost = 3, .day = 4}}) {
        CHECK(it.from == "a" && it.to == "b" && it.cost == 3 && it.day == 4);
    }
    for (const auto& it : {event::Pass{"a"}, event::Pass{.village = "a"}}) {
        CHECK(it.village == "a");
    }
    for (const auto& it : {event::Rest{"a", 2, 3}, event::Rest{.village = "a", .warriors = 2, .times = 3}}) {
        CHECK(it.village == "a" && it.warriors == 2 && it.times == 3);
    }
    for (const auto& it :
         {event::Recruit{"a", "b", 3, 4, 5},
          event::Recruit{.village = "a", .race = "b", .recruits = 3, .first_unit = 4, .warriors = 5}}) {
        CHECK(it.village == "a" && it.race == "b" && it.recruits == 3 && it.first_unit == 4 &&
              it.warriors == 5);
    }
    for (const auto& it :
         {event::BattleStart{1, "b", 3, 4, 5, "f", 7, 8}, event::BattleStart{.battle = 1,
                                                                             .village = "b",
                                                                             .warriors = 3,
                                                                             .front_unit = 4,
                                                                             .front_health = 5,
                                                                             .enemy_race = "f",
                                                                             .enemies = 7,
                                                                             .enemy_health = 8}}) {
        CHECK(it.battle == 1 && it.village == "b" && it.warriors == 3 && it.front_unit == 4 &&
              it.front_health == 5 && it.enemy_race == "f" && it.enemies == 7 && it.enemy_health == 8);
    }
    for (const auto& it :
         {event::Turn{Action::miss, Side::theirs, 3, 4, 5, 6, 7, 8, "i"}, event::Turn{.action = Action::miss,
                                                                                      .side = Side::theirs,
                                                                                      .unit = 3,
                                                                                      .unit_health = 4,
                                                                                      .target = 5,
                                                                                      .blow = 6,
                                                                                      .damage = 7,
                                                                                      .health = 8,
                                                                                      .note = "i"}}) {
        CHECK(it.action == Action::miss && it.side == Side::theirs && it.unit == 3 && it.unit_health == 4 &&
              it.target == 5 && it.blow == 6 && it.damage == 7 && it.health == 8 && it.note == "i");
    }
    for (const auto& it : {event::Faint{Side::theirs, 2}, event::Faint{.side = Side::theirs, .unit = 2}}) {
        CHECK(it.side == Side::theirs && it.unit == 2);
    }
    for (const auto& it : {event::Repeat{1, 2, 3, 4},
                           event::Repeat{.length = 1, .times = 2, .our_stride = 3, .their_stride = 4}}) {
        CHECK(it.length == 1 && it.times == 2 && it.our_stride == 3 && it.their_stride == 4);
    }
    for (const auto& it :
         {event::BattleEnd{1, "b", Outcome::defeat, 4, 5, 6}, event::BattleEnd{.battle = 1,
                                                                               .village = "b",
                                                                               .outcome = Outcome::defeat,
                                                                               .survivors = 4,
                                                                               .enemy_survivors = 5,
                                                                               .turns = 6}}) {
        CHECK(it.battle == 1 && it.village == "b" && it.outcome == Outcome::defeat && it.survivors == 4 &&
              it.enemy_survivors == 5 && it.turns == 6);
    }
    for (const auto& it : {event::Withdraw{1}, event::Withdraw{.unit = 1}}) {
        CHECK(it.unit == 1);
    }
    for (const auto& it :
         {event::Verdict{Outcome::unreachable, "b", 3, 4},
          event::Verdict{.outcome = Outcome::unreachable, .village = "b", .survivors = 3, .days = 4}}) {
        CHECK(it.outcome == Outcome::unreachable && it.village == "b" && it.survivors == 3 && it.days == 4);
    }
    for (const auto& it :
         {event::OfGame{"a", "b", "c"}, event::OfGame{.kind = "a", .data = "b", .text = "c"}}) {
        CHECK(it.kind == "a" && it.data == "b" && it.text == "c");
    }
    for (const auto& it : {PlayResult{"a", Summary{}, Strings{"c"}},
                           PlayResult{.answer = "a", .summary = Summary{}, .typed = Strings{"c"}}}) {
        CHECK(it.answer == "a" && it.typed == Strings{"c"});
    }
    for (const auto& it :
         {Table{"a", Strings{"b"}, {}}, Table{.title = "a", .columns = Strings{"b"}, .rows = {}}}) {
        CHECK(it.title == "a" && it.columns == Strings{"b"});
    }
    for (const auto& it : {Series::Line{"a", {}}, Series::Line{.name = "a", .points = {}}}) {
        CHECK(it.name == "a");
    }
    for (const auto& it : {Series{"a", "b", "c", {Series::Line{}}},
                           Series{.title = "a", .x = "b", .y = "c", .lines = {Series::Line{}}}}) {
        CHECK(it.title == "a" && it.x == "b" && it.y == "c");
    }
    for (const auto& it :
         {Summary{"a", "b", "c", {Table{}}, {Series{}}},
          Summary{
              .subject = "a", .outcome = "b", .headline = "c", .tables = {Table{}}, .series = {Series{}}}}) {
        CHECK(it.subject == "a" && it.outcome == "b" && it.headline == "c");
    }
    for (const auto& it : {BattleResult{Outcome::defeat, 2, true},
                           BattleResult{.outcome = Outcome::defeat, .turns = 2, .front_struck = true}}) {
        CHECK(it.outcome == Outcome::defeat && it.turns == 2 && it.front_struck);
    }
    for (const auto& it :
         {Skirmish{1, "b", 3, "d", 5, 6},
          Skirmish{
              .count = 1, .race = "b", .enemy_count = 3, .enemy_race = "d", .rests = 5, .distance = 6}}) {
        CHECK(it.count == 1 && it.race == "b" && it.enemy_count == 3 && it.enemy_race == "d" &&
              it.rests == 5 && it.distance == 6);
    }
    for (const auto& it :
         {SkirmishResult{Outcome::defeat, 2, 3, 4},
          SkirmishResult{.outcome = Outcome::defeat, .survivors = 2, .enemy_survivors = 3, .turns = 4}}) {
        CHECK(it.outcome == Outcome::defeat && it.survivors == 2 && it.enemy_survivors == 3 && it.turns == 4);
    }
    for (const auto& it :
         {Fault{1, "b", "c", "d"}, Fault{.line = 1, .cause = "b", .mend = "c", .text = "d"}}) {
        CHECK(it.line == 1 && it.cause == "b" && it.mend == "c" && it.text == "d");
    }
    for (const auto& it : {Village{1, 2U, Allegiance::ally},
                           Village{.inhabitants = 1, .race = 2U, .side = Allegiance::ally}}) {
        CHECK(it.inhabitants == 1 && it.race == 2U && it.side == Allegiance::ally);
    }
    for (const auto& it : {MapFile{"a", "b"}, MapFile{.name = "a", .bytes = "b"}}) {
        CHECK(it.name == "a" && it.bytes == "b");
    }
    for (const auto& it : {Stop{1U, 2, 3, 4, 5, 6, 7, Outcome::defeat}, Stop{.village = 1U,
                                                                             .day = 2,
                                                                             .arrived = 3,
                                                                             .survivors = 4,
                                                                             .recruits = 5,
                                                                             .enemy_survivors = 6,
                                                                             .turns = 7,
                                                                             .outcome = Outcome::defeat}}) {
        CHECK(it.village == 1U && it.day == 2 && it.arrived == 3 && it.survivors == 4 && it.recruits == 5 &&
              it.enemy_survivors == 6 && it.turns == 7 && it.outcome == Outcome::defeat);
    }
    for (const auto& it :
         {MarchResult{Outcome::defeat, 2, 3, Route{4}, {Stop{}}},
          MarchResult{
              .outcome = Outcome::defeat, .survivors = 2, .days = 3, .route = Route{4}, .stops = {Stop{}}}}) {
        CHECK(it.outcome == Outcome::defeat && it.survivors == 2 && it.days == 3 && it.route == Route{4});
    }
    for (const auto& it :
         {Rules{true, false, true, 4, 5},
          Rules{.one_way = true, .fastest = false, .recruit = true, .distance = 4, .km_per_day = 5}}) {
        CHECK(it.one_way && !it.fastest && it.recruit && it.distance == 4 && it.km_per_day == 5);
    }
    for (const auto& it :
         {BestRoute{PlanStatus::found, Route{2}, 3, 4, 5, 6}, BestRoute{.status = PlanStatus::found,
                                                                        .route = Route{2},
                                                                        .days = 3,
                                                                        .survivors = 4,
                                                                        .lower_bound = 5,
                                                                        .work = 6}}) {
        CHECK(it.status == PlanStatus::found && it.route == Route{2} && it.days == 3 && it.survivors == 4 &&
              it.lower_bound == 5 && it.work == 6);
    }
    for (const auto& it : {LeastArmy{1, 2, true}, LeastArmy{.size = 1, .largest = 2, .decided = true}}) {
        CHECK(it.size == 1 && it.largest == 2 && it.decided);
    }
    for (const auto& it : {WinningRaces{Strings{"a"}, Strings{"b"}},
                           WinningRaces{.names = Strings{"a"}, .undecided = Strings{"b"}}}) {
        CHECK(it.names == Strings{"a"} && it.undecided == Strings{"b"});
    }
    for (const auto& it :
         {Plan{Route{1}, 2, MarchResult{}, BestRoute{PlanStatus::unknown}, LeastArmy{}, WinningRaces{}, true},
          Plan{.usual_route = Route{1},
               .usual_days = 2,
               .usual = MarchResult{},
               .best = BestRoute{PlanStatus::unknown},
               .least_army = LeastArmy{},
               .winning_races = WinningRaces{},
               .interrupted = true}}) {
        CHECK(it.usual_route == Route{1} && it.usual_days == 2 && it.interrupted);
    }
    for (const auto& it :
         {db::Fold{1, 2, event::Repeat{}}, db::Fold{.seq = 1, .end = 2, .repeat = event::Repeat{}}}) {
        CHECK(it.seq == 1 && it.end == 2);
    }
    for (const auto& it : {db::HistoryEntry{1, "b", "c", "d", "e", "f", true, db::Counts{}},
                           db::HistoryEntry{.id = 1,
                                            .time = "b",
                                            .command = "c",
                                            .subject = "d",
                                            .outcome = "e",
                                            .headline = "f",
                                            .has_map = true,
                                            .counts = db::Counts{}}}) {
        CHECK(it.id == 1 && it.time == "b" && it.command == "c" && it.subject == "d" && it.outcome == "e" &&
              it.headline == "f" && it.has_map);
    }
    for (const auto& it :
         {db::HistoryFilter{"a", "b", "c", "d", 5},
          db::HistoryFilter{.command = "a", .outcome = "b", .subject = "c", .since = "d", .limit = 5}}) {
        CHECK(it.command == "a" && it.outcome == "b" && it.subject == "c" && it.since == "d" &&
              it.limit == 5);
    }
    for (const auto& it :
         {db::CampaignInput{Rules{}, Strings{"b"}, true, Strings{"d"}},
          db::CampaignInput{
              .rules = Rules{}, .route = Strings{"b"}, .route_given = true, .failed_route = Strings{"d"}}}) {
        CHECK(it.route == Strings{"b"} && it.route_given && it.failed_route == Strings{"d"});
    }
    for (const auto& it :
         {db::GameInput{"a", "b", {Argument{}}, 4U, Strings{"e"}},
          db::GameInput{
              .game = "a", .command = "b", .arguments = {Argument{}}, .seed = 4U, .typed = Strings{"e"}}}) {
        CHECK(it.game == "a" && it.command == "b" && it.seed == 4U && it.typed == Strings{"e"});
    }
    for (const auto& it : {db::PluginStamp{"a", "b", "c", "d"},
                           db::PluginStamp{.kind = "a", .name = "b", .version = "c", .hash = "d"}}) {
        CHECK(it.kind == "a" && it.name == "b" && it.version == "c" && it.hash == "d");
    }
    for (const auto& it : {db::Counts{1, 2, 3}, db::Counts{.events = 1, .turns = 2, .fainted = 3}}) {
        CHECK(it.events == 1 && it.turns == 2 && it.fainted == 3);
    }
    for (const auto& it :
         {db::Run{"a", Skirmish{}, Strings{"c"}, {db::PluginStamp{}}, Summary{}, 6, "g", "h", db::Counts{}},
          db::Run{.command = "a",
                  .input = Skirmish{},
                  .overrides = Strings{"c"},
                  .plugins = {db::PluginStamp{}},
                  .summary = Summary{},
                  .id = 6,
                  .time = "g",
                  .warcast_version = "h",
                  .counts = db::Counts{}}}) {
        CHECK(it.command == "a" && it.overrides == Strings{"c"} && it.id == 6 && it.time == "g" &&
              it.warcast_version == "h");
    }
    for (const auto& it :
         {db::BestUnit{1, 2, 3, 4}, db::BestUnit{.unit = 1, .battle = 2, .felled = 3, .damage = 4}}) {
        CHECK(it.unit == 1 && it.battle == 2 && it.felled == 3 && it.damage == 4);
    }
    for (const auto& it :
         {db::Account{1, 2, 3, 4, 5, db::BestUnit{}},
          db::Account{
              .blows = 1, .misses = 2, .holds = 3, .damage = 4, .losses = 5, .best = db::BestUnit{}}}) {
        CHECK(it.blows == 1 && it.misses == 2 && it.holds == 3 && it.damage == 4 && it.losses == 5);
    }
    for (const auto& it : {db::BattleStats{1, "b", "c", Outcome::defeat, db::Account{}, db::Account{}},
                           db::BattleStats{.battle = 1,
                                           .village = "b",
                                           .enemy_race = "c",
                                           .outcome = Outcome::defeat,
                                           .ours = db::Account{},
                                           .theirs = db::Account{}}}) {
        CHECK(it.battle == 1 && it.village == "b" && it.enemy_race == "c" && it.outcome == Outcome::defeat);
    }
    for (const auto& it : {db::RaceStats{Side::theirs, "b", db::Account{}},
                           db::RaceStats{.side = Side::theirs, .race = "b", .account = db::Account{}}}) {
        CHECK(it.side == Side::theirs && it.race == "b");
    }
    for (const auto& it : {db::RunStats{{db::BattleStats{}}, {db::RaceStats{}}},
                           db::RunStats{.battles = {db::BattleStats{}}, .races = {db::RaceStats{}}}}) {
        CHECK(it.battles.size() == 1 && it.races.size() == 1);
    }
    for (const auto& it : {db::Difference{1, Event{}, Event{}},
                           db::Difference{.seq = 1, .recorded = Event{}, .replayed = Event{}}}) {
        CHECK(it.seq == 1);
    }
    for (const auto& it : {db::PluginPair{db::PluginStamp{}, db::PluginStamp{}},
                           db::PluginPair{.recorded = db::PluginStamp{}, .loaded = db::PluginStamp{}}}) {
        CHECK(it.recorded.name.empty() && it.loaded);
    }
    for (const auto& it :
         {db::Verification{{db::PluginPair{}}, db::Difference{}, "c"},
          db::Verification{.plugins = {db::PluginPair{}}, .difference = db::Difference{}, .failure = "c"}}) {
        CHECK(it.failure == "c");
    }
}

void c_interface() {
    static_assert(WARCAST_ABI_VERSION >= 1 && std::is_same_v<warcast_status, std::int32_t>);
    static_assert(WARCAST_OK == 0 && WARCAST_FAILED == 1 && WARCAST_REFUSED == 2 && WARCAST_INTERRUPTED == 3);
    static_assert(WARCAST_STRIKE == 0 && WARCAST_MISS == 1 && WARCAST_HOLD == 2);
    static_assert(WARCAST_OPTION_REQUIRED == 1 && WARCAST_OPTION_LIST == 2 && WARCAST_COMMAND_RECORDED == 1);
    static_assert(std::is_same_v<decltype(warcast_plugin_entry()), const warcast_plugin*>);
    static_assert(
        std::is_same_v<warcast_hook, warcast_status (*)(const warcast_hook_in*, warcast_hook_out*)>);
    const warcast_unit unit{1, 2, {3}};
    CHECK(unit.health == 1 && unit.max_health == 2 && unit.own[0] == 3 && sizeof unit == 64);
}

void base(const fs::path& scratch) {
    static_assert(std::is_base_of_v<InputError, LimitError> &&
                  std::is_base_of_v<std::runtime_error, InputError>);
    static_assert(std::is_base_of_v<std::runtime_error, PluginError> &&
                  std::is_base_of_v<std::runtime_error, Interrupted>);
    static_assert(std::is_base_of_v<InputError, MapError> && std::is_base_of_v<InputError, db::LogRefused>);
    CHECK(InputError("a").what() == string("a") && LimitError(string("b")).what() == string("b"));
    CHECK(db::LogRefused("c").what() == string("c") && Interrupted().what() == string("interrupted"));
    const PluginError error("f", "why");
    CHECK(error.what() == string("f: why") && error.cause() == string("why"));

    std::ofstream(scratch / "file") << "text";
    CHECK(read_file(scratch / "file") == "text" && content_hash("text").size() == 32);
    THROWS(InputError, read_file(scratch / "absent"));
    static_assert(std::is_same_v<decltype(read_standard_input()), string>);

    static_assert(limits::file_bytes >= int64_t{2} << 30 && limits::line_bytes >= 64 << 10 &&
                  limits::rests >= 1'000'000);
    static_assert(limits::warriors >= 1'000'000'000'000 && limits::road >= 1'000'000'000 &&
                  limits::turns >= 200'000'000);
    static_assert(limits::fact >= 1'000'000'000'000 && limits::blow >= 1'000'000'000'000'000'000);
    CHECK(checked_sum(2, 3) == 5 && checked_product(2, 3) == 6);
    THROWS(LimitError, checked_sum(std::numeric_limits<int64_t>::max(), 1));
    THROWS(LimitError, refuse_overflow());

    log::write_to(nullptr);
    for (void (*write)(std::string_view) :
         std::initializer_list<void (*)(std::string_view)>{log::debug, log::notice, log::warn}) {
        write("unheard");
    }
    log::warn("a literal");
    log::notice(string("a string"));
    std::vector<int> room;
    reserve_large(room, 9);
    CHECK(room.capacity() >= 9 && !version().empty());
    static_assert(std::is_same_v<Progress, std::function<void(std::string_view, double)>>);
}

struct Chain {
    using Weight = double;
    std::size_t size() const { return 3; }
    void arcs_from(graph::Node node, auto&& visit) const {
        if (node < 2) {
            visit(node + 1, 0.25);
        }
    }
    void arcs_into(graph::Node node, auto&& visit) const {
        if (node > 0) {
            visit(node - 1, 0.25);
        }
    }
};

void graphs() {
    using namespace graph;
    static_assert(Graph<Chain> && Weight<double> && std::is_same_v<Node, std::uint32_t>);
    const std::optional<Path<double>> path = shortest_path(Chain{}, 0, 2);
    CHECK(path->weight == 0.5 && path->nodes == std::vector<Node>{0, 1, 2} && !shortest_path(Chain{}, 2, 0));

    using Square = Digraph<int>;
    const Square square(4, {Square::Arc(0, 1, 1), {0, 2, 1}, {1, 3, 1}, {2, 3, 1}});
    Square::Weight total = 0;
    square.arcs_from(0, [&](Node, int weight) { total += weight; });
    square.arcs_into(1, [&](Node, int weight) { total += weight; });
    CHECK(total == 3 && square.size() == 4 && square.arc_count() == 4 && Square().size() == 0);
    CHECK(shortest_path(square, 0, 3)->nodes[1] == 1 &&
          shortest_path(square, 0, 3, std::greater<Node>())->nodes[1] == 2);

    Dijkstra<Square, Direction::forward> ahead(square, 0);
    int improved = 0;
    ahead.settle([&](Node, const decltype(ahead)::Distance&) { ++improved; });
    CHECK(improved == 2 && ahead.reached() == 3 && ahead.next().second == 1 && ahead.distance(3) == nullptr);
    CHECK(*ahead.distance(1) + Length<int>{1, 1} == Length<int>{2, 2} &&
          Length<int>{1, 1} < Length<int>{1, 2});
    Dijkstra<Square, Direction::backward> behind(square, 1);
    behind.settle();
    behind.pass_over();
    CHECK(behind.done());
}

void plugins(const Roster& roster, const fs::path& file) {
    const auto library = std::make_shared<const Library>(file);
    CHECK(library->path().filename() == file.filename() && library->version() == "1.2.3");
    const auto races = library->entries(library->table().races, sizeof(std::size_t));
    CHECK(races.size() == 2 && Race(library, *races[0]).name() == "Pikes");
    CHECK(Game(library, *library->table().games[0]).name() == "echo" &&
          library->require_name("a", "race") == "a");
    THROWS(PluginError, library->blame("why"));
    THROWS(PluginError, library->blame(std::string_view("why")));
    THROWS(PluginError, library->require_size(1, 2));

    const Race& pikes = roster.race("pike");
    CHECK(pikes.aliases() == Strings{"Pike"} && pikes.facts().damage == 5 &&
          pikes.library().version() == "1.2.3");
    const Race changed =
        pikes.with(Fact::health, 7).with(Fact::damage, 6).with(Fact::max_range, 9).with(Fact::min_range, 8);
    CHECK(changed.facts().health == 7 && changed.facts().min_range == 8 && changed.facts().max_range == 9);
    const Race& monks = roster.race("Monks");
    warcast_unit state = Unit(monks).state();
    CHECK(monks.take_turn(state).note == string("dazed") && monks.receive_blow(state, 8) == 4 &&
          state.health == 16);
    monks.rest(state);
    CHECK(state.health == 20 && changed.take_turn(state).blow == 6);

    Roster copy = roster;
    copy.set("Pikes.damage=7");
    CHECK(copy.find_race("Pikes")->facts().damage == 7 && roster.find_race("none") == nullptr);
    CHECK(roster.races().size() == 2 && roster.games()[0] == roster.find_game("echo"));
    const string advice = roster.advice_on("Pikez");
    CHECK(has(advice, "Pikes"));
    THROWS(InputError, roster.race("none"));
    const Roster folder({file.parent_path()});
    CHECK(folder.folders().size() == 1 && folder.find_race("Monks") != nullptr);
}

struct Wall : Combatant {
    int64_t size() const override { return 1; }
    Deed take_turn(Distance) override { return {}; }
    Wound receive_blow(int64_t blow) override { return {blow, 1}; }
    void rest() override {}
};

void armies(const Race& pikes) {
    Wall wall;
    Unit unit(pikes);
    Army army(unit, 5);
    for (Combatant* combatant : std::initializer_list<Combatant*>{&wall, &unit, &army}) {
        CHECK(combatant->receive_blow(2).damage == 2 && combatant->take_turn(99).action == Action::hold);
        combatant->rest();
        CHECK(combatant->size() > 0);
    }
    CHECK(&unit.race() == &pikes && unit.health() == 8 && unit == army.front().unit && unit != Unit(pikes));
    army.skip_losses(1);
    army.send_front_to_back();
    army.add_in_front(Army(unit, 1));
    army.add_behind(Army(unit, 2));
    const std::deque<Squad>& squads = army.squads();
    CHECK(army.size() == 7 && squads.front().first == 6 && squads.front().count == 1 && Army().empty());
    CHECK(Squad{unit, 2, 3}.first == 3 && Squad{.unit = unit, .count = 2, .first = 3}.count == 2);
}

/// It has no catch-all, so a new alternative of Event would not compile.
struct Position {
    std::size_t operator()(const event::Turn&) const { return 0; }
    std::size_t operator()(const event::Faint&) const { return 1; }
    std::size_t operator()(const event::Repeat&) const { return 2; }
    std::size_t operator()(const event::Muster&) const { return 3; }
    std::size_t operator()(const event::March&) const { return 4; }
    std::size_t operator()(const event::Pass&) const { return 5; }
    std::size_t operator()(const event::Rest&) const { return 6; }
    std::size_t operator()(const event::Recruit&) const { return 7; }
    std::size_t operator()(const event::BattleStart&) const { return 8; }
    std::size_t operator()(const event::BattleEnd&) const { return 9; }
    std::size_t operator()(const event::Withdraw&) const { return 10; }
    std::size_t operator()(const event::Verdict&) const { return 11; }
    std::size_t operator()(const event::OfGame&) const { return 12; }
};

struct Ear : Subscriber {
    void on_event(int64_t seq, const Event& event) override {
        last = seq;
        events.push_back(event);
    }
    std::vector<Event> events;
    int64_t last = 0;
};

struct Deaf : Ear {
    bool wants_turns() const override { return false; }
};

void events() {
    for (const Event& event :
         std::vector<Event>{event::Turn{}, event::Faint{}, event::Repeat{}, event::Muster{}, event::March{},
                            event::Pass{}, event::Rest{}, event::Recruit{}, event::BattleStart{},
                            event::BattleEnd{}, event::Withdraw{}, event::Verdict{}, event::OfGame{}}) {
        CHECK(std::visit(Position{}, event) == event.index());
    }
    static_assert(opposite(Side::ours) == Side::theirs);
    CHECK(name_of(Side::ours) == "ours" && name_of(Outcome::stalemate) == "stalemate" &&
          name_of(Action::miss) == "miss");
    const event::Repeat repeat{2, 3, 4, 5};
    Event faint = event::Faint{Side::theirs, 1};
    warcast::advance(faint, repeat, 2);
    CHECK(std::get<event::Faint>(faint) == event::Faint{Side::theirs, 11} && event::Turn{} == event::Turn{});
    CHECK(span_of(repeat) == 6 && repeat.stride(Side::ours) == 4);
    const Event pass = event::Pass{"Burgos"};
    const string line = describe(pass);
    CHECK(has(line, "Burgos") && kind_of(pass) == "pass" && data_of(pass) == R"({"village":"Burgos"})");
    CHECK(to_json(7, parse_event("pass", data_of(pass))) == R"({"seq":7,"kind":"pass","village":"Burgos"})");

    Deaf deaf;
    EventBus bus;
    bus.subscribe(deaf);
    bus.pass_over(4);
    bus.publish(pass);
    CHECK(!bus.wants_turns() && bus.published() == 5 && deaf.last == 5 && Ear().wants_turns());
}

struct Typist : Player {
    std::optional<string> ask(const string& prompt) override { return prompt + "!"; }
    void print(std::string_view text) override { seen += text; }
    void progress(std::string_view, double part) override { done = part; }
    bool interrupted() const override { return false; }
    string seen;
    double done = 0;
};

void games(const Game& game) {
    const GameCommand& say = *game.find_command("say");
    CHECK(game.summary() == "Says it back" && game.commands().size() == 2 &&
          game.library().version() == "1.2.3");
    CHECK(say.recorded && say.options[0].positional() && say.options[1].alias == "--no");
    Typist typist;
    typist.wants_json = false;
    typist.colour = true;
    typist.columns = 80;
    EventBus bus;
    const PlayResult result = play(game, say, {{"WORD", "a"}, {"WORD", "b"}}, 1, typist, bus);
    CHECK(result.answer == R"({"words":2})" && result.typed == Strings{"Word?!"} &&
          result.summary.headline == "Said.");
    CHECK(has(typist.seen, "b80") && typist.done == 0.5 && bus.published() == 1);
    Player nobody;
    THROWS(InputError, play(game, say, {{"WORD", "a"}, {"--refuse", ""}}, 1, nobody, bus));
    THROWS(Interrupted, play(game, *game.find_command("stop"), {}, 1, nobody, bus));

    const Summary summary =
        parse_summary(to_json(Summary{"s",
                                      "o",
                                      "h",
                                      {Table{"t", {"a", "b", "c"}, {{Cell("x"), int64_t{1}, 0.5}}}},
                                      {Series{"t", "x", "y", {Series::Line{"n", {{1, 2}}}}}}}));
    const std::vector<Cell>& row = summary.tables[0].rows[0];
    CHECK(std::get<string>(row[0]) == "x" && std::get<int64_t>(row[1]) == 1 &&
          std::get<double>(row[2]) == 0.5);
    CHECK(summary.series[0].lines[0].points[0][1] == 2 && std::variant_size_v<Cell> == 3);
}

void battles(const Roster& roster) {
    EventBus bus;
    Meter meter;
    Army ours(Unit(roster.race("Pikes")), 1);
    Army theirs = ours;
    Army others = ours;
    const BattleResult won = fight(ours, theirs, Battlefield{bus, meter, std::nullopt, 10});
    CHECK(won.outcome == Outcome::victory && won.turns == 3 && won.front_struck && meter.used() > 0);
    CHECK(fight_at("v", 1, ours, others, {.bus = bus, .meter = meter, .distance = 1, .turns_to_play_out = 10})
              .outcome == Outcome::defeat);
    const SkirmishResult apart = fight(Skirmish{1, "Pikes", 2, "Pikes", 0, 30}, roster, bus, meter);
    CHECK(apart.outcome == Outcome::stalemate && apart.turns == stalemate_turns &&
          apart.enemy_survivors == 2);
    const string distance = describe(Distance(30));
    CHECK(has(distance, "30 m apart"));
    Meter small(2, [](std::string_view, double) {});
    small.charge();
    THROWS(LimitError, small.charge(2));
}

void maps(const Roster& roster) {
    const Reading reading = read_map(map_file, roster, [](std::string_view, double) {});
    const Map& map = reading.map;
    CHECK(reading.warnings.empty() && map.size() == 3 && read_map(map_file).map.roads().arc_count() == 2);
    CHECK(map.name(map.start()) == "1" && map.race(map.destination()) == "Pikes" &&
          map.races() == Strings{"Pikes"});
    CHECK(map.village(1).gives_rest() && map.village(2).gives_battle() && !map.village(0).is_stop() &&
          map.names().find("2") == 1U);

    Names names(10);
    CHECK(names.intern("10") == 0 && names.intern("9", 9) == 1 && names.precedes(1, 0) && names[1] == "9" &&
          names.size() == 2);
    const std::vector<Village> villages{{1, 0, Allegiance::own}, {1, 0, Allegiance::enemy}};
    const Map made(Map::Parts{names, villages, {"Pikes"}, Roads(2, {{0, 1, 4}}), 0, 1});
    World::instance().load(Map({.names = names,
                                .villages = villages,
                                .races = {"Pikes"},
                                .roads = made.roads(),
                                .start = 1,
                                .destination = 0}));
    CHECK(made.destination() == VillageIndex{1} && World::instance().map().start() == 1);
    World::instance().unload();
    THROWS(std::logic_error, World::instance().map());

    const Fault fault{3, "why", "how", "text"};
    const string described = fault.describe("f");
    const MapError error("f", {fault});
    CHECK(described.starts_with("f:3: why") && has(error.what(), "how") && error.faults()[0].cause == "why");
    CHECK(Reading{made, {fault}}.warnings.size() == 1 &&
          Reading{.map = made, .warnings = {}}.map.size() == 2 && MapError::most_faults == 20);
    THROWS(MapError, read_map({"bad", "1 1 Nobody own"}, roster));
}

void campaigns(const Roster& roster) {
    const Map map = read_map(map_file, roster).map;
    const Rules rules;
    const string in_force = describe(rules);
    CHECK(has(in_force, "two-way") && has(describe(rules, "by hand"), "by hand") && rules.stop_cost() == 1 &&
          rules.days(7, 2) == 9);
    int64_t total = 0;
    roads_from(map, rules, 1, [&](VillageIndex, int64_t cost) { total += cost; });
    roads_into(map, {.one_way = true}, 1, [&](VillageIndex, int64_t cost) { total += cost; });
    const Route route = choose_route(map, rules);
    CHECK(total == 10 && road_cost(map, rules, 1, 2) == 4 &&
          route_via(map, rules, ids_of(map, route)) == Route{0, 1, 2});

    const Campaign campaign(map, roster, rules);
    CHECK(&campaign.map() == &map && !campaign.rules().recruit && campaign.race(0).name() == "Pikes");
    EventBus bus;
    Meter meter;
    Army army = campaign.inhabitants(0);
    CHECK(campaign.enter(army, 1, bus, meter).survivors == 10 &&
          campaign.enter(army, 2, bus, meter, 2).turns == 3);
    const MarchResult march = campaign.march(campaign.inhabitants(0), route, bus, meter, "by hand");
    CHECK(march.days == 9 && march.stops.size() == 2 && verdict_of(map, march).village == "3");

    const Plan best = plan(campaign, roster);
    CHECK(best.best.status == PlanStatus::optimal && best.best.days == 9 && best.least_army.size == 1 &&
          best.usual->survivors == 10);
    CHECK(plan(campaign, roster, PlanOptions{1000, [](std::string_view, double) {}}).winning_races.names ==
          Strings{"Pikes"});
    CHECK(plan(campaign, roster, {.budget = 1000, .progress = {}}).usual_route == route &&
          name_of(PlanStatus::impossible) == "impossible");
}

void logs(const Roster& roster, const fs::path& file) {
    using namespace db;
    const Map map = read_map(map_file, roster).map;
    const Campaign campaign(map, roster, {});
    Recorder recorder(Recorder::row_limit);
    Ear ear;
    EventBus bus;
    bus.subscribe(recorder);
    bus.subscribe(ear);
    Meter meter;
    campaign.march(campaign.inhabitants(0), {0, 1, 2}, bus, meter);
    recorder.check();
    CHECK(Recorder().wants_turns() && stamp(*roster.find_game("echo")).kind == "game");

    EventLog log(file, Access::write);
    const Progress quiet = [](std::string_view, double) {};
    const RunId id = recorder.commit(log,
                                     {"predict",
                                      CampaignInput{{}, {"1", "2", "3"}},
                                      {},
                                      {stamp(roster.race("Pikes"))},
                                      {"map.txt", "victory", "Won."}},
                                     &map_file, quiet);
    const Run run = log.run(id);
    log.check();
    CHECK(log.path().filename() == file.filename() && !run.is_game() && run.counts.turns == 3 &&
          log.map_of(run).bytes == map_file.bytes);
    CHECK(EventLog(file, Access::read).history()[0].headline == "Won." &&
          log.history({.outcome = "defeat"}).empty());
    static_assert(std::is_same_v<Input, std::variant<CampaignInput, Skirmish, GameInput>> &&
                  std::is_same_v<Sum, long double>);
    {
        Cursor cursor(log, run);
        CHECK(kind_of(cursor.at(1)) == "muster" && !cursor.fold_at(1));
    }
    std::size_t heard = 0;
    const Listener listener = [&](int64_t, const Event&) { ++heard; };
    replay(log, run, listener);
    replay(log, run, listener, quiet);
    CHECK(heard == 2 * ear.events.size());
    const RunStats stats = analyse(log, run);
    CHECK(stats.battles[0].ours.turns() == 2 && stats.battles[0].ours.best->felled == 1 &&
          analyse(log, run, quiet).races[0].account.damage == 10);
    const Verification changed = verify(log, run, roster, {"Pikes.damage=4"}, quiet);
    CHECK(verify(log, run, roster).ok() && !changed.ok() && changed.difference->recorded &&
          changed.plugins[0].loaded);
    CHECK(log.forget(id));
    THROWS(InputError, log.run(id));
}

}  // namespace

int main(int count, char** words) {
    if (count != 3) {
        return 2;
    }
    const fs::path scratch = words[2];
    fs::create_directories(scratch);
    Roster roster;
    roster.load(words[1]);

    aggregates();
    c_interface();
    base(scratch);
    graphs();
    plugins(roster, words[1]);
    armies(roster.race("Pikes"));
    events();
    games(*roster.find_game("echo"));
    battles(roster);
    maps(roster);
    campaigns(roster);
    logs(roster, scratch / "log.db");
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
#endif
// NOLINTEND
