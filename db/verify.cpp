#include <warcast/base/overloaded.hpp>
#include <warcast/base/text.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/db/comparer.hpp>
#include <warcast/db/verify.hpp>
#include <warcast/game/play.hpp>

namespace warcast::db {
namespace {

std::optional<Ending> recorded_ending(const EventLog& log, const Run& run) {
    if (run.is_game() || run.counts.events == 0) {
        return Ending{run.summary.outcome};
    }
    return ending_at(Cursor(log, run).at(run.counts.events));
}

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
