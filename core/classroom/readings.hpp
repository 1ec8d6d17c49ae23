// Every way to read the rules, and what a map comes to under each. `rules`, `explain`, `grade` and `generate`
// work from this, so none of them knows a rule or a race by name.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <numeric>
#include <unordered_map>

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
std::size_t departure_count(const RuleReading& reading);

inline RuleReading departing(RuleReading reading, Departure departure) {
    reading[departure.choice] = departure.value;
    return reading;
}

/// Numbers readings by some of their choices, in mixed radix. Past 2^64 combinations, the number is a hash.
class MixedRadix {
public:
    MixedRadix() = default;
    MixedRadix(const std::vector<RuleChoice>& choices, const std::function<bool(std::size_t choice)>& counts);

    std::uint64_t operator()(const RuleReading& reading) const {
        return std::inner_product(weights_.begin(), weights_.end(), reading.begin(), std::uint64_t{0});
    }

    /// Leaves a choice out. The readings that have it in force keep their numbers.
    void ignore(std::size_t choice) { weights_[choice] = 0; }

    /// Puts the choices that do not count back in force.
    [[nodiscard]] RuleReading counted_part(RuleReading reading) const;

private:
    std::vector<std::uint64_t> weights_;  // 0 for a choice that does not count
};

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

/// What somebody's program answered for one map. An empty field is not compared.
struct GivenAnswer {
    std::optional<Outcome> outcome;
    std::optional<std::int64_t> survivors;
    std::optional<std::int64_t> days;
    bool failed = false;      ///< its outcome is a word such as "crash", which fits no reading
    bool infeasible = false;  ///< it says only that the outcome is no victory

    [[nodiscard]] bool blank() const { return *this == GivenAnswer{}; }
    [[nodiscard]] bool admits(Outcome real) const {
        return !failed && (infeasible ? real != Outcome::victory : outcome.value_or(real) == real);
    }
    [[nodiscard]] bool fits(const MapAnswer& real) const {
        return admits(real.outcome) && survivors.value_or(real.survivors) == real.survivors &&
               (!days || days == real.days);
    }

    bool operator==(const GivenAnswer&) const = default;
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
    [[nodiscard]] const std::vector<RuleReading>& travel_readings() const { return travels_; }

    /// Each of those combinations has a number of its own, below their count.
    [[nodiscard]] std::size_t travel_number(const RuleReading& reading) const {
        return static_cast<std::size_t>(by_travel_(reading));
    }

    /// Takes the choices of travel from the first reading, and the other choices from the second.
    [[nodiscard]] RuleReading combined(const RuleReading& travel, RuleReading battle) const;

    [[nodiscard]] std::vector<std::string> flags(const RuleReading& reading) const;
    [[nodiscard]] Rules rules(const RuleReading& reading) const;

    /// The rules with the choices of travel left in force. They come from a table, so asking is quick.
    [[nodiscard]] const Rules& battle_rules(const RuleReading& reading) const {
        return battle_rules_[static_cast<std::size_t>(by_battle_rules_(reading))];
    }

    /// A roster is built once for each combination of settings, and lasts as long as this object.
    [[nodiscard]] const Roster& roster(const RuleReading& reading) const;

    /// Throws what `predict` would, and NeedsDice if a race rolls.
    MapAnswer answer_in_force(const Map& map, Meter& meter) const;

    /// There is no answer if a race rolls or fails, or if the march takes more than `turns`.
    [[nodiscard]] std::optional<MapAnswer> answer(const Map& map, const RuleReading& reading,
                                                  std::int64_t turns = trial_turns,
                                                  const Progress& progress = {}) const;

    /// Marches along a given route. There is no result in the cases in which there is no answer.
    [[nodiscard]] std::optional<MarchResult> march(const Map& map, const RuleReading& reading, Route route,
                                                   EventBus& bus, Meter& meter) const;

    /// Whether one more march may be memoised. All the maps share one allowance, which bounds their memory.
    bool take_memo_room() const { return memo_room_-- > 0; }

private:
    Roster roster_;
    Rules rules_;
    std::vector<RuleSetting> engine_;  // choices_ begins with these
    std::vector<RuleChoice> choices_;

    MixedRadix by_travel_;
    MixedRadix by_battle_rules_;
    MixedRadix by_settings_;
    std::vector<RuleReading> travels_;
    std::vector<Rules> battle_rules_;

    mutable std::mutex rosters_lock_;
    mutable std::unordered_map<std::uint64_t, Roster> rosters_;
    mutable std::atomic<std::int64_t> memo_room_ = 4'000'000;
};

}  // namespace warcast::classroom
