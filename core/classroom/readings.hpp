// Every way to read the rules, and what a map comes to under each. `rules`, `explain`, `grade` and `generate`
// work from this, so none of them knows a rule or a race by name.
#pragma once

#include <map>
#include <mutex>

#include <warcast/campaign/march.hpp>
#include <warcast/campaign/rule_table.hpp>

namespace warcast::classroom {

/// A sentence of the rules that can be read in more than one way.
struct RuleChoice {
    struct Value {
        std::string name;
        Message meaning;                 ///< may be empty
        std::vector<std::string> flags;  ///< words for `predict`, to follow those of the rules in force
    };

    std::string name;           ///< "ties", "roads" or "Wrives.doubles"
    std::string race;           ///< empty for a rule of the engine
    Message question;           ///< may be empty
    std::vector<Value> values;  ///< the first is in force, and each other one is a departure
    bool travel = false;        ///< whether its bearing is travel
    Bearing bearing = Bearing::battle;
};

/// For each choice, the index of the value taken. A reading of all zeros is the rules in force.
using RuleReading = std::vector<std::uint16_t>;

/// One choice taken otherwise than in the rules in force.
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

    static MapAnswer of(const MarchResult& march) { return {march.outcome, march.survivors, march.days}; }

    /// Keeps the numbers only for a victory, since programs differ in what they print otherwise.
    [[nodiscard]] MapAnswer as_graded() const {
        return outcome == Outcome::victory ? *this : MapAnswer{outcome};
    }

    friend auto operator<=>(const MapAnswer&, const MapAnswer&) = default;
};

/// The engine's rules, and then each race's settings, named as "Wrives.doubles".
std::vector<RuleSetting> all_settings(const Roster& roster, const Rules& rules);

/// Every member may be called from several threads at once.
class Readings {
public:
    /// A search gives up on a march that plays more turns than this one by one.
    static constexpr std::int64_t trial_turns = 200'000;

    /// Leaves out the values of a setting under which its race rolls.
    Readings(Roster roster, const Rules& rules);

    /// The engine's choices come first, and then each race's.
    [[nodiscard]] const std::vector<RuleChoice>& choices() const { return choices_; }
    [[nodiscard]] const RuleChoice::Value& value(Departure departure) const {
        return choices_[departure.choice].values[departure.value];
    }

    /// Every possible departure, in the order of the choices.
    [[nodiscard]] std::vector<Departure> departures() const;
    [[nodiscard]] RuleReading in_force() const { return RuleReading(choices_.size()); }

    /// Every combination of the choices of travel, those with the fewest departures first.
    [[nodiscard]] std::vector<RuleReading> travel_readings() const;

    /// Takes the choices of travel from the first reading, and the other choices from the second.
    [[nodiscard]] RuleReading combined(const RuleReading& travel, RuleReading battle) const;

    [[nodiscard]] std::vector<std::string> flags(const RuleReading& reading) const;
    [[nodiscard]] Rules rules(const RuleReading& reading) const;

    /// A roster is built once for each combination of settings, and lasts as long as this object.
    [[nodiscard]] const Roster& roster(const RuleReading& reading) const;

    /// There is no answer if a race rolls or fails, or if the march takes more than `turns`.
    [[nodiscard]] std::optional<MapAnswer> answer(const Map& map, const RuleReading& reading,
                                                  std::int64_t turns = trial_turns,
                                                  const Progress& progress = {}) const;

    /// Marches along a given route. There is no result in the cases in which there is no answer.
    [[nodiscard]] std::optional<MarchResult> march(const Map& map, const RuleReading& reading, Route route,
                                                   EventBus& bus, Meter& meter) const;

private:
    Roster roster_;
    Rules rules_;
    std::vector<RuleSetting> engine_;  // choices_ begins with these
    std::vector<RuleChoice> choices_;

    mutable std::mutex rosters_lock_;
    mutable std::map<RuleReading, Roster> rosters_;
};

}  // namespace warcast::classroom
