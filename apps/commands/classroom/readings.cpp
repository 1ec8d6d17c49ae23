#include "commands/classroom/readings.hpp"

#include <array>
#include <limits>
#include <utility>

#include <warcast/campaign/rules_words.hpp>

namespace warcast::service {
namespace {

/// The two usual paces, after that in force if it is another.
EngineChoice pace_choice(const Rules& rules) {
    Setting pace{"km-per-day",
                 translatable("Each road has a cost. Is it in days, or in kilometres?"),
                 {{"1", translatable("In days")}, {"10", translatable("In kilometres, marched 10 a day")}}};
    const std::string in_force = std::to_string(rules.stop_cost());
    pace.value = std::ranges::find(pace.choices, in_force, &Setting::Choice::name) - pace.choices.begin();
    if (std::cmp_equal(pace.value, pace.choices.size())) {
        pace.choices.push_back({in_force, translatable("In kilometres, at the pace given")});
    }
    return {pace, "--km-per-day",
            [](Rules& changed, const std::string& value) { changed.km_per_day = std::stoll(value); }};
}

/// With the value in force first, and of the others those that are `usable`.
template <class Flags, class Usable>
RuleChoice choice_from(const Setting& setting, Flags flags, Usable usable) {
    constexpr std::size_t most_values = std::numeric_limits<RuleReading::value_type>::max();
    RuleChoice choice{.name = setting.name, .question = looked_up(setting.help)};
    for (const auto& [name, help] : setting.choices) {
        if (name == setting.typed()) {
            choice.values.insert(choice.values.begin(), {name, looked_up(help), flags(name)});
        } else if (choice.values.size() < most_values && usable(name)) {
            choice.values.push_back({name, looked_up(help), flags(name)});
        }
    }
    return choice;
}

/// Whether it does in a short fight with itself, fresh or rested. A rarer roll spoils only its own marches.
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

bool bears_on_travel_alone(const std::string& name) {
    return std::ranges::count(std::array{"roads", "route", "km-per-day", "stop-days", "round-days", "ties"},
                              name) > 0;
}

}  // namespace

std::vector<EngineChoice> engine_choices(const Rules& in_force) {
    std::vector<EngineChoice> choices{
        {{"roads",
          translatable("A road joins two villages. Which way may the army take it?"),
          {{"two-way", translatable("Either way")},
           {"one-way", translatable("Only from its first village to its second")}},
          in_force.one_way ? 1 : 0},
         "--roads",
         [](Rules& rules, const std::string& value) { rules.one_way = value == "one-way"; }},
        {{"route",
          translatable("The army takes the shortest route. Do its stops count towards that?"),
          {{"shortest", translatable("No: only the roads")},
           {"fastest", translatable("Yes: the roads and the days of the stops")}},
          in_force.fastest ? 1 : 0},
         "--route",
         [](Rules& rules, const std::string& value) { rules.fastest = value == "fastest"; }},
        pace_choice(in_force)};
    for (const Rule<Rules>& rule : rule_table()) {
        choices.push_back(
            {rule.in_force(in_force), "--rule", [&rule](Rules& rules, const std::string& value) {
                 const auto& values = rule.setting.choices;
                 rule.set(rules, std::ranges::find(values, value, &Setting::Choice::name) - values.begin());
             }});
    }
    return choices;
}

std::optional<Message> why_moot(const Rules& usual, const Rules& other) {
    if (other.round_days != usual.round_days && usual.stop_cost() == 1) {
        return msg("it matters only with --km-per-day");
    }
    if (!usual.recruit &&
        (other.recruits_stand != usual.recruits_stand || other.recruits_rest != usual.recruits_rest)) {
        return msg("it matters only with --recruit");
    }
    if ((other.fall_back != usual.fall_back && other.falling_back() == usual.falling_back()) ||
        (other.fastest != usual.fastest && usual.stop_days == StopDays::none)) {
        return msg("it comes to the same as the rules in force");
    }
    return std::nullopt;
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
    : roster_(std::move(roster)), rules_(rules), engine_(engine_choices(rules)) {
    for (const EngineChoice& choice : engine_) {
        choices_.push_back(choice_from(
            choice.setting, [&choice](const std::string& value) { return choice.flags(value); },
            [](const std::string& /*value*/) { return true; }));
        choices_.back().travel = bears_on_travel_alone(choice.setting.name);
    }
    for (const Race* race : roster_.races()) {
        add_settings_of(*race);
    }
}

void Readings::add_settings_of(const Race& race) {
    for (const Setting& setting : race.settings()) {
        const std::string name = race.name() + "." + setting.name;
        RuleChoice choice = choice_from(
            setting,
            [&name](const std::string& value) {
                return std::vector<std::string>{"--set", std::string(name).append("=").append(value)};
            },
            [&](const std::string& value) {
                return !rolls_in_a_trial(race.with_setting(setting.name, value));
            });
        if (choice.values.size() > 1) {
            choice.name = name;
            choice.race = race.name();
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
    return result ? std::optional(MapAnswer{result->outcome, result->survivors, result->days}) : std::nullopt;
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

}  // namespace warcast::service
