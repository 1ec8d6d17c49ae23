#include <algorithm>
#include <cmath>

#include <warcast/base/json.hpp>
#include <warcast/base/overloaded.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/db/cursor.hpp>
#include <warcast/db/verify.hpp>
#include <warcast/events/json.hpp>
#include <warcast/game/play.hpp>

namespace warcast::db {
namespace {

/// A game's chances may differ in their last digits from one machine, or one method, to another.
bool same_value(const Json& recorded, const Json& replayed) {
    constexpr double tolerance = 1e-9;
    return recorded == replayed || (recorded.is_number_float() && replayed.is_number_float() &&
                                    std::abs(recorded.get<double>() - replayed.get<double>()) < tolerance);
}

/// Release 1 kept a village's name as it was typed, with loose accents and invisible characters.
bool same_name(const Json& recorded, const Json& replayed) {
    return recorded.is_string() && replayed.is_string() &&
           normalized(recorded.get<std::string>()) == normalized(replayed.get<std::string>());
}

bool same_turn(const event::Turn& recorded, event::Turn replayed, int schema) {
    replayed.note = recorded.note;
    replayed.damage_note = recorded.damage_note;
    if (schema == 1) {
        replayed.healed = replayed.target_healed = 0;
    }
    return recorded == replayed;
}

/// Whether two events agree in all but their wording, and the fields that the recorded one's `schema` lacks.
bool same_event(const Event& recorded, const Event& replayed, int schema) {
    if (recorded.index() != replayed.index()) {
        return false;
    }
    if (const auto* turn = std::get_if<event::Turn>(&recorded)) {
        return same_turn(*turn, std::get<event::Turn>(replayed), schema);
    }
    if (const auto* faint = std::get_if<event::Faint>(&recorded)) {
        return *faint == std::get<event::Faint>(replayed);
    }
    // A later version may add fields, and may word the rules another way.
    Json then = Json::parse(data_of(recorded));
    const Json now = Json::parse(data_of(replayed));
    if (std::holds_alternative<event::Muster>(recorded)) {
        then.erase("rules");
    }
    const bool from_map = !std::holds_alternative<event::OfGame>(recorded);
    for (const auto& [name, value] : then.items()) {
        if (!now.contains(name) ||
            !(same_value(value, now[name]) || (from_map && same_name(value, now[name])))) {
            return false;
        }
    }
    return kind_of(recorded) == kind_of(replayed);
}

/// The ending that the last event of a march or a battle gives.
std::optional<Ending> ending_at(const Event& last) {
    if (const auto* verdict = std::get_if<event::Verdict>(&last)) {
        return Ending{std::string(name_of(verdict->outcome)), verdict->survivors, verdict->days};
    }
    if (const auto* end = std::get_if<event::BattleEnd>(&last)) {
        return Ending{std::string(name_of(end->outcome)), end->survivors, std::nullopt, end->enemy_survivors};
    }
    return std::nullopt;
}

std::optional<Ending> recorded_ending(const EventLog& log, const Run& run) {
    if (run.is_game() || run.counts.events == 0) {
        return Ending{run.summary.outcome};
    }
    return ending_at(Cursor(log, run).at(run.counts.events));
}

/// Compares the events that it hears with the log's, up to the first difference.
class Comparer : public Subscriber {
public:
    Comparer(const EventLog& log, const Run& run, const Progress& progress)
        : recorded_(log, run),
          cycle_(log, run),
          events_(run.counts.events),
          schema_(run.schema),
          progress_(progress) {}

    void on_event(std::int64_t seq, const Event& event) override {
        ending_ = ending_at(event);
        if (difference_) {
            show_progress();
        } else if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
            compare_repeat(seq, *repeat);
        } else {
            compare(seq, event);
        }
    }

    [[nodiscard]] bool wants_turns() const override { return !difference_; }

    void finish(std::int64_t replayed) {
        if (!difference_ && replayed < events_) {
            difference_ = {replayed + 1, recorded_.at(replayed + 1), std::nullopt};
        }
    }

    void show_progress() const {
        if (progress_) {
            progress_(translatable("Verifying"), share_compared_);
        }
    }

    [[nodiscard]] const std::optional<Difference>& difference() const { return difference_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

private:
    void compare(std::int64_t seq, const Event& replayed) {
        std::optional<Event> recorded = seq <= events_ ? std::optional(recorded_.at(seq)) : std::nullopt;
        if (!recorded || !same_event(*recorded, replayed, schema_)) {
            difference_ = {seq, std::move(recorded), replayed};
            return;
        }
        share_compared_ = static_cast<double>(seq) / static_cast<double>(events_);
        show_progress();  // at every event, since a script may take long over each
    }

    /// The replayed cycle has just been found equal to the log's events, so it is read from there. Where both
    /// runs repeat, agreeing for longer than both periods together means agreeing throughout (Fine and Wilf).
    void compare_repeat(std::int64_t first, const event::Repeat& repeat) {
        const std::int64_t end = first + span_of(repeat);
        for (std::int64_t seq = first; seq < end && !difference_;) {
            const std::int64_t copies = ((seq - first) / repeat.length) + 1;
            Event replayed = cycle_.at(seq - (copies * repeat.length));
            advance(replayed, repeat, copies);
            compare(seq, replayed);

            const std::optional<Fold> fold = recorded_.fold_at(seq);
            const bool proved =
                fold && seq - std::max(first, fold->seq) > 2 * (repeat.length + fold->repeat.length);
            seq = proved ? std::min(end, fold->end) : seq + 1;
        }
    }

    Cursor recorded_;
    Cursor cycle_;
    std::int64_t events_;
    int schema_;
    const Progress& progress_;
    double share_compared_ = 0;
    std::optional<Difference> difference_;
    std::optional<Ending> ending_;
};

/// Answers a game's questions with the lines that the player typed in the recorded run.
class RecordedPlayer : public Player {
public:
    explicit RecordedPlayer(const std::vector<std::string>& typed) : typed_(typed) {}

    std::optional<std::string> ask(const std::string& /*prompt*/) override {
        return next_ < typed_.size() ? std::optional(typed_[next_++]) : std::nullopt;
    }

private:
    const std::vector<std::string>& typed_;
    std::size_t next_ = 0;
};

void march_again(const Map& map, const CampaignInput& input, const Roster& roster, EventBus& bus,
                 Meter& meter, Dice& dice) {
    const Campaign campaign = Campaign(map, roster, input.rules).with_dice(dice);
    campaign.march(
        campaign.army(input.order),
        input.route_given ? route_via(map, input.rules, input.route) : choose_route(map, input.rules), bus,
        meter);
}

Ending play_game_again(const Run& run, const Roster& roster, EventBus& bus) {
    const auto& input = std::get<GameInput>(run.input);
    const Game* game = roster.find_game(input.game);
    const GameCommand* command = game == nullptr ? nullptr : game->find_command(input.command);
    if (command == nullptr) {
        throw InputError(msg("no plugin has the command {}", printable(run.command)));
    }
    RecordedPlayer player(input.typed);
    return {play(*game, *command, input.arguments, input.seed, player, bus).summary.outcome};
}

/// Returns how the run ends now.
std::optional<Ending> play_again(const EventLog& log, const Run& run, const Roster& roster,
                                 Comparer& comparer, const Progress& progress) {
    EventBus bus;
    bus.subscribe(comparer);
    Meter meter(limits::turns, [&comparer](std::string_view, double) { comparer.show_progress(); });
    SeededDice dice(run.seed.value_or(0));
    std::optional<Ending> of_game;
    std::visit(Overloaded{[&](const Skirmish& skirmish) { fight(skirmish, roster, bus, meter, &dice); },
                          [&](const CampaignInput& input) {
                              const Map map = read_map(log.map_of(run), roster, progress).map;
                              if (input.marched) {
                                  march_again(map, input, roster, bus, meter, dice);
                              }
                          },
                          [&](const GameInput&) { of_game = play_game_again(run, roster, bus); }},
               run.input);
    comparer.finish(bus.published());
    return of_game ? of_game : comparer.ending();
}

/// The run may have overridden a race that took no part in it, and has since gone.
void set_where_loaded(Roster& roster, const std::vector<std::string>& overrides) {
    for (const std::string& assignment : overrides) {
        if (roster.find_race(assignment.substr(0, assignment.find('.'))) != nullptr) {
            roster.set(assignment);
        }
    }
}

const Library* library_in_reach(const PluginStamp& recorded, const Roster& roster) {
    if (recorded.kind == "race") {
        const Race* race = roster.find_race(recorded.name);
        return race == nullptr ? nullptr : &race->library();
    }
    const Game* game = roster.find_game(recorded.name);
    return game == nullptr ? nullptr : &game->library();
}

/// The run's plugins, with the log's copy of each script that is out of reach. Those are loaded first, since
/// a compiled race may have the same name. Their files are added to `restored`.
Roster with_stored_scripts(const Run& run, const Roster& in_reach, std::vector<std::string>& restored) {
    Roster roster = Roster::with_loaders_in(in_reach.folders());
    for (const PluginStamp& used : run.plugins) {
        const Library* library = library_in_reach(used, in_reach);
        if (used.script && (library == nullptr || !library->source())) {
            roster.load_script(used.script->file, used.script->source);
            restored.push_back(used.script->file);
        }
    }
    if (restored.empty()) {
        return in_reach;
    }
    for (const PluginStamp& used : run.plugins) {
        const Library* library = library_in_reach(used, in_reach);
        if (library != nullptr && library_in_reach(used, roster) == nullptr) {
            const std::optional<std::string>& source = library->source();
            source ? roster.load_script(library->path(), *source) : roster.load(library->path());
        }
    }
    set_where_loaded(roster, in_reach.overrides());
    return roster;
}

std::optional<PluginStamp> loaded_stamp(const PluginStamp& recorded, const Roster& roster) {
    if (recorded.kind == "race") {
        const Race* race = roster.find_race(recorded.name);
        return race == nullptr ? std::nullopt : std::optional(stamp(*race));
    }
    const Game* game = roster.find_game(recorded.name);
    return game == nullptr ? std::nullopt : std::optional(stamp(*game));
}

void fail(Verification& result, const Message& cause) {
    result.failure = cause.english();
    result.failure_words = cause;
}

Verification compare_with_log(const EventLog& log, const Run& run, Roster roster,
                              const std::vector<std::string>& more_overrides, const Progress& progress) {
    Verification result;
    try {
        roster = with_stored_scripts(run, roster, result.stored_scripts);
    } catch (const PluginError& error) {
        fail(result, error.message());
        return result;
    }
    std::vector<std::string> missing;
    for (const PluginStamp& recorded : run.plugins) {
        result.plugins.push_back({recorded, loaded_stamp(recorded, roster)});
        if (!result.plugins.back().loaded) {
            missing.push_back(printable(recorded.name));
        }
    }
    if (!missing.empty()) {
        fail(result, msg("the plugin for {} is missing", and_list(missing)));
        return result;
    }

    Comparer comparer(log, run, progress);
    try {
        set_where_loaded(roster, run.overrides);
        set_where_loaded(roster, more_overrides);
        std::optional<Ending> now = play_again(log, run, roster, comparer, progress);
        result.now = comparer.difference() ? std::move(now) : std::nullopt;
    } catch (const LogRefused&) {
        throw;
    } catch (const MapError& error) {
        fail(result,
             verbatim("{}\n{}", msg("its map was accepted then, but is refused now"), error.message()));
    } catch (const InputError& error) {
        fail(result, error.message());
    } catch (const PluginError& error) {
        fail(result, error.message());
    }
    result.difference = comparer.difference();
    return result;
}

}  // namespace

Verification verify(const EventLog& log, const Run& run, Roster roster,
                    const std::vector<std::string>& more_overrides, const Progress& progress) {
    Verification result = compare_with_log(log, run, std::move(roster), more_overrides, progress);
    if (!result.ok()) {
        result.was = recorded_ending(log, run);
    }
    return result;
}

}  // namespace warcast::db
