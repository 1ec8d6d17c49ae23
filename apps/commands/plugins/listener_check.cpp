#include <warcast/base/file.hpp>
#include <warcast/listener/listeners.hpp>

#include "commands/plugins/checks.hpp"
#include "engine/listening.hpp"

namespace warcast::app {
namespace {

enum class Repeats : std::uint8_t { folded, written_out };

/// A march with every kind of event, in which one Elf fells four Orcs. It is made up, so that the check
/// needs no race.
std::vector<Event> sample_march(Repeats repeats) {
    using namespace event;
    constexpr Side ours = Side::ours;
    constexpr Side theirs = Side::theirs;
    std::vector<Event> march{Muster{"1", "4", "Elf", 2, "two-way roads"},
                             March{"1", "2", 10, 1},
                             Rest{"2", 2, 1, 100, 0, 0},
                             Recruit{"2", "Dwarf", 1, 3, 3, true},
                             March{"2", "3", 10, 2},
                             Pass{"3"},
                             March{"3", "4", 10, 3},
                             BattleStart{1, "4", 3, 1, 100, "Orc", 4, 10},
                             Turn{Action::hold, ours, 1, 100, 0, 0, 0, 0, "aiming"},
                             Turn{Action::strike, theirs, 1, 10, 1, 5, 5, 95},
                             Turn{Action::strike, ours, 1, 95, 1, 10, 10, 0},
                             Faint{theirs, 1},
                             Turn{Action::miss, theirs, 2, 10},
                             Turn{Action::strike, ours, 1, 95, 2, 10, 10, 0},
                             Faint{theirs, 2}};
    constexpr Repeat repeat{.length = 3, .times = 2, .their_stride = 1};
    const std::vector<Event> cycle(march.end() - repeat.length, march.end());
    if (repeats == Repeats::folded) {
        march.emplace_back(repeat);
    }
    for (std::int64_t copy = 1; copy <= (repeats == Repeats::folded ? 1 : repeat.times); ++copy) {
        for (const Event& original : cycle) {
            advance(march.emplace_back(original), repeat, copy);
        }
    }
    march.insert(march.end(), {BattleEnd{1, "4", Outcome::victory, 3, 0, 9}, Withdraw{1},
                               Verdict{Outcome::victory, "4", 3, 3}});
    return march;
}

/// The result as JSON, after the march has been told twice. Throws Error if the listener fails.
std::string result_on_sample(const ListenerPlugin& plugin, Repeats repeats, bool in_text = false) {
    Listeners listeners({&plugin}, {.wants_text = in_text});
    for (const std::int64_t run : {1, 2}) {
        listeners.begin_run(run, "predict");
        for (std::int64_t seq = 1; const Event& event : sample_march(repeats)) {
            listeners.on_event(seq, event);
            seq += std::holds_alternative<event::Repeat>(event) ? 0 : 1;
        }
    }
    listeners.finish();
    const ListenerResult& result = listeners.results().front();
    if (!result.failure.empty()) {
        throw Error(result.failure);
    }
    return dump(result.value);
}

}  // namespace

void check_listener(const ListenerPlugin& plugin, ChildReport& report) {
    const std::string& name = plugin.name();
    for (const Message& doubt : doubtful_kinds(plugin)) {
        report.add({Grade::warning, name, verbatim("kinds"), doubt});
    }
    report.begin_step(name);
    try {
        const std::string result = result_on_sample(plugin, Repeats::folded);
        result_on_sample(plugin, Repeats::folded, true);
        report.add({Grade::ok, name, msg("values"), msg("it hears two sample marches, and gives a result")});
        if (result != result_on_sample(plugin, Repeats::folded)) {
            return report.add(
                {Grade::fault, name, msg("determinism"),
                 msg("the same events give another result: keep all that changes in its state")});
        }
        report.add({Grade::ok, name, msg("determinism"), msg("the same events give the same result"),
                    content_hash(result)});
        if (result != result_on_sample(plugin, Repeats::written_out)) {
            report.add(
                {Grade::warning, name, verbatim("times"),
                 msg("its result changes when repeats are written out: add the event's times, not 1")});
        }
    } catch (const Error& error) {
        report.add({Grade::fault, name, msg("values"), cause_and_line(error)});
    }
}

}  // namespace warcast::app
