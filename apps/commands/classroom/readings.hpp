// Every way to read the rules, and what a map comes to under each. `rules`, `explain`, `grade` and `generate`
// work from this, so none of them knows a rule or a race by name.
#pragma once

#include <map>
#include <mutex>

#include <warcast/campaign/march.hpp>

namespace warcast::service {

/// A sentence of the rules that can be read in more than one way.
struct RuleChoice {
    struct Value {
        std::string name;
        Message meaning;                 ///< may be empty
        std::vector<std::string> flags;  ///< words for `predict`, to follow those of the rules in force
    };

    std::string name;           ///< "ties", "roads" or "Wrives.doubles"
    std::string race;           ///< whose setting it is; empty for the engine's
    Message question;           ///< may be empty
    std::vector<Value> values;  ///< the first is in force, and each other one is a departure
    bool travel = false;        ///< it bears on the route and the days alone, and never on a given battle
};

/// For each choice, the place of its value. All zeros are the rules in force.
using RuleReading = std::vector<std::uint16_t>;

struct Departure {
    std::size_t choice = 0;
    std::uint16_t value = 0;

    friend auto operator<=>(const Departure&, const Departure&) = default;
};

std::vector<Departure> departures_in(const RuleReading& reading);

inline RuleReading departing(RuleReading reading, Departure departure) {
    reading[departure.choice] = departure.value;
    return reading;
}

/// How a march ends.
struct MapAnswer {
    Outcome outcome = Outcome::unreachable;
    std::int64_t survivors = 0;
    std::optional<std::int64_t> days;  ///< none if unreachable

    friend auto operator<=>(const MapAnswer&, const MapAnswer&) = default;
};

/// One of the engine's choices: a rule of `--rule`, or a flag of its own.
struct EngineChoice {
    Setting setting;  ///< with the value in force
    std::string flag;
    std::function<void(Rules&, const std::string& value)> set;

    [[nodiscard]] std::vector<std::string> flags(const std::string& value) const {
        return {flag, flag == "--rule" ? setting.name + "=" + value : value};
    }
};

std::vector<EngineChoice> engine_choices(const Rules& in_force);

/// Why two sets of rules that differ in one choice give the same answers on every map, if that is plain.
std::optional<Message> why_moot(const Rules& usual, const Rules& other);

/// Every member may be called from several threads at once.
class Readings {
public:
    /// Turns played one by one in one march, after which a search goes on to the next reading.
    static constexpr std::int64_t trial_turns = 200'000;

    /// Leaves out the values of a setting under which its race rolls.
    Readings(Roster roster, const Rules& rules);

    /// The engine's, and then each race's.
    [[nodiscard]] const std::vector<RuleChoice>& choices() const { return choices_; }
    [[nodiscard]] const RuleChoice::Value& value(Departure departure) const {
        return choices_[departure.choice].values[departure.value];
    }

    /// Every single one, in the order of the choices.
    [[nodiscard]] std::vector<Departure> departures() const;
    [[nodiscard]] RuleReading in_force() const { return RuleReading(choices_.size()); }

    [[nodiscard]] std::vector<std::string> flags(const RuleReading& reading) const;
    [[nodiscard]] Rules rules(const RuleReading& reading) const;

    /// Built once for each combination of settings. It lasts as long as this does.
    [[nodiscard]] const Roster& roster(const RuleReading& reading) const;

    /// None if a race rolls or fails, or if the march passes `turns`.
    [[nodiscard]] std::optional<MapAnswer> answer(const Map& map, const RuleReading& reading,
                                                  std::int64_t turns = trial_turns,
                                                  const Progress& progress = {}) const;

    /// The same along a route that is known already, with its events and its turns counted.
    [[nodiscard]] std::optional<MarchResult> march(const Map& map, const RuleReading& reading, Route route,
                                                   EventBus& bus, Meter& meter) const;

private:
    void add_settings_of(const Race& race);

    Roster roster_;
    Rules rules_;
    std::vector<EngineChoice> engine_;  // the first of choices_
    std::vector<RuleChoice> choices_;

    mutable std::mutex rosters_lock_;
    mutable std::map<RuleReading, Roster> rosters_;
};

}  // namespace warcast::service
