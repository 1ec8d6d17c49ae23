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

Readings::Readings(Roster roster, const Rules& rules)
    : roster_(std::move(roster)), rules_(rules), engine_(rule_settings(rules)) {
    for (const RuleSetting& rule : all_settings(roster_, rules)) {
        if (RuleChoice choice = choice_from(rule, roster_); choice.values.size() > 1) {
            choices_.push_back(std::move(choice));
        }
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

std::vector<RuleReading> Readings::travel_readings() const {
    std::vector<RuleReading> all{in_force()};
    for (const Departure departure : departures()) {
        for (const RuleReading& known : std::vector(all)) {
            if (choices_[departure.choice].travel && known[departure.choice] == 0) {
                all.push_back(departing(known, departure));
            }
        }
    }
    std::ranges::stable_sort(all, {},
                             [](const RuleReading& reading) { return departures_in(reading).size(); });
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
    RuleReading settings = reading;
    std::fill_n(settings.begin(), engine_.size(), 0);

    const std::lock_guard lock(rosters_lock_);
    if (const auto known = rosters_.find(settings); known != rosters_.end()) {
        return known->second;
    }
    Roster changed = roster_;
    for (const Departure departure : departures_in(settings)) {
        changed.set(value(departure).flags.back());
    }
    return rosters_.emplace(std::move(settings), std::move(changed)).first->second;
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
