#include <algorithm>
#include <limits>

#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {
namespace {

/// Whether a race rolls dice in a short fight with itself. A rarer roll is met later, and spoils only the
/// marches in which it happens.
bool rolls_in_a_trial(const Race& race) {
    constexpr std::int64_t units = 3;
    constexpr std::int64_t turns = 1'000;
    try {
        Army rested(Unit(race), units);
        Army fresh = rested;
        rested.rest();
        EventBus bus;
        Meter meter(turns);
        fight(fresh, rested, {.bus = bus, .meter = meter, .distance = std::nullopt});
    } catch (const NeedsDice&) {
        return true;
    } catch (const Error&) {
        return false;
    }
    return false;
}

/// Puts the value in force first, and leaves out the other values under which a race rolls.
RuleChoice choice_from(const RuleSetting& rule, const Roster& roster) {
    constexpr std::size_t most_values = std::numeric_limits<RuleReading::value_type>::max();
    const Setting& setting = rule.setting;
    const auto rolls_under = [&](const std::string& value) {
        return !rule.race.empty() && rolls_in_a_trial(roster.race(rule.race).with_setting(
                                         setting.name.substr(rule.race.size() + 1), value));
    };
    RuleChoice choice{setting.name, rule.race, looked_up(setting.help), {}, rule.bearing == Bearing::travel,
                      rule.bearing};
    for (const auto& [name, help] : setting.choices) {
        if (name == setting.typed()) {
            choice.values.insert(choice.values.begin(), {name, looked_up(help), rule.flags(name)});
        } else if (choice.values.size() < most_values && !rolls_under(name)) {
            choice.values.push_back({name, looked_up(help), rule.flags(name)});
        }
    }
    return choice;
}

/// Every combination of the choices that count, those with the fewest departures first.
std::vector<RuleReading> combinations(const Readings& readings, const MixedRadix& radix) {
    std::vector<RuleReading> all{readings.in_force()};
    for (const Departure departure : readings.departures()) {
        const std::size_t known = radix(departing(all.front(), departure)) == 0 ? 0 : all.size();
        for (std::size_t place = 0; place < known; ++place) {
            if (all[place][departure.choice] == 0) {
                all.push_back(departing(all[place], departure));
            }
        }
    }
    std::ranges::stable_sort(all, {}, departure_count);
    return all;
}

}  // namespace

std::vector<RuleSetting> all_settings(const Roster& roster, const Rules& rules) {
    std::vector<RuleSetting> all = rule_settings(rules);
    for (const Race* race : roster.races()) {
        for (Setting setting : race->settings()) {
            setting.name = race->name() + "." + setting.name;
            all.push_back({.setting = std::move(setting), .flag = "--set", .race = race->name()});
        }
    }
    return all;
}

std::vector<Departure> departures_in(const RuleReading& reading) {
    std::vector<Departure> found;
    for (std::size_t choice = 0; choice < reading.size(); ++choice) {
        if (reading[choice] != 0) {
            found.push_back({choice, reading[choice]});
        }
    }
    return found;
}

std::size_t departure_count(const RuleReading& reading) {
    return reading.size() - static_cast<std::size_t>(std::ranges::count(reading, 0));
}

MixedRadix::MixedRadix(const std::vector<RuleChoice>& choices, const std::function<bool(std::size_t)>& counts)
    : weights_(choices.size()) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t so_far = 1;  // how many combinations there are, or 0 once they are too many to count
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        if (counts(choice)) {
            const std::size_t values = choices[choice].values.size();
            so_far = so_far > most / values ? 0 : so_far;
            weights_[choice] = so_far > 0 ? so_far : SeededDice(choice).draw(most);
            so_far *= values;
        }
    }
}

RuleReading MixedRadix::counted_part(RuleReading reading) const {
    for (std::size_t choice = 0; choice < reading.size(); ++choice) {
        reading[choice] = weights_[choice] == 0 ? 0 : reading[choice];
    }
    return reading;
}

Readings::Readings(Roster roster, const Rules& rules)
    : roster_(std::move(roster)), rules_(rules), engine_(rule_settings(rules)) {
    for (const RuleSetting& rule : all_settings(roster_, rules)) {
        if (RuleChoice choice = choice_from(rule, roster_); choice.values.size() > 1) {
            choices_.push_back(std::move(choice));
        }
    }
    by_travel_ = MixedRadix(choices_, [this](std::size_t choice) { return choices_[choice].travel; });
    by_battle_rules_ = MixedRadix(
        choices_, [this](std::size_t choice) { return choice < engine_.size() && !choices_[choice].travel; });
    by_settings_ = MixedRadix(choices_, [this](std::size_t choice) { return choice >= engine_.size(); });

    travels_ = combinations(*this, by_travel_);
    const std::vector<RuleReading> battles = combinations(*this, by_battle_rules_);
    battle_rules_.resize(battles.size());
    for (const RuleReading& reading : battles) {
        battle_rules_[static_cast<std::size_t>(by_battle_rules_(reading))] = this->rules(reading);
    }
}

std::vector<Departure> Readings::departures() const {
    std::vector<Departure> all;
    for (std::size_t choice = 0; choice < choices_.size(); ++choice) {
        for (std::size_t place = 1; place < choices_[choice].values.size(); ++place) {
            all.push_back({choice, static_cast<std::uint16_t>(place)});
        }
    }
    return all;
}

RuleReading Readings::combined(const RuleReading& travel, RuleReading battle) const {
    for (std::size_t choice = 0; choice < battle.size(); ++choice) {
        battle[choice] = choices_[choice].travel ? travel[choice] : battle[choice];
    }
    return battle;
}

std::vector<std::string> Readings::flags(const RuleReading& reading) const {
    std::vector<std::string> words;
    for (const Departure departure : departures_in(reading)) {
        std::ranges::copy(value(departure).flags, std::back_inserter(words));
    }
    return words;
}

Rules Readings::rules(const RuleReading& reading) const {
    Rules rules = rules_;
    for (std::size_t choice = 0; choice < engine_.size(); ++choice) {
        if (reading[choice] != 0) {
            engine_[choice].set(rules, value({choice, reading[choice]}).name);
        }
    }
    return rules;
}

const Roster& Readings::roster(const RuleReading& reading) const {
    const std::uint64_t number = by_settings_(reading);
    const std::lock_guard lock(rosters_lock_);
    if (const auto known = rosters_.find(number); known != rosters_.end()) {
        return known->second;
    }
    Roster changed = roster_;
    for (const Departure departure : departures_in(by_settings_.counted_part(reading))) {
        changed.set(value(departure).flags.back());
    }
    return rosters_.emplace(number, std::move(changed)).first->second;
}

MapAnswer Readings::answer_in_force(const Map& map, Meter& meter) const {
    const Campaign campaign(map, roster_, rules_);
    EventBus unheard;
    return MapAnswer::of(
        campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules_), unheard, meter));
}

std::optional<MapAnswer> Readings::answer(const Map& map, const RuleReading& reading, std::int64_t turns,
                                          const Progress& progress) const {
    EventBus bus;
    Meter meter(turns, progress);
    const auto result = march(map, reading, choose_route(map, rules(reading)), bus, meter);
    return result ? std::optional(MapAnswer::of(*result)) : std::nullopt;
}

std::optional<MarchResult> Readings::march(const Map& map, const RuleReading& reading, Route route,
                                           EventBus& bus, Meter& meter) const {
    try {
        const Campaign campaign(map, roster(reading), rules(reading));
        return campaign.march(campaign.inhabitants(map.start()), std::move(route), bus, meter);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace warcast::classroom
