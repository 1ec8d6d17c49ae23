#include <algorithm>
#include <set>

#include <warcast/classroom/grade/fit.hpp>

namespace warcast::classroom {
namespace {

/// Whether the reading gives the part of an answer that travel decides, or the part that battles do.
bool matches_part(const Evidence& one, const RuleReading& reading, bool travel) {
    const Trial trial = one.map->trial(reading);
    if (!trial.answer) {
        return false;
    }
    if (!travel) {
        return one.given.survivors == trial.answer->survivors;
    }
    return trial.answer->days ? one.given.days == trial.route_days : explains(trial, one.given);
}

/// A sign test: the reading must match on several answers where its rival fails, and seldom the reverse.
bool clearly_beats(const RuleReading& reading, const RuleReading& rival, bool travel,
                   const std::vector<Evidence>& evidence) {
    constexpr int least_lead = 4;
    constexpr int cost_of_a_loss = 3;
    int lead = 0;
    for (const Evidence& one : evidence) {
        if (const bool matches = matches_part(one, reading, travel);
            matches != matches_part(one, rival, travel)) {
            lead += matches ? 1 : -cost_of_a_loss;
        }
    }
    return lead >= least_lead;
}

/// Gives the reading the choices of travel that match the most days. They are those in force unless they
/// match more than half of the days given.
RuleReading travel_by_days(const Readings& readings, const RuleReading& battle,
                           const std::vector<Evidence>& evidence) {
    RuleReading best = readings.combined(readings.in_force(), battle);
    auto most =
        std::ranges::count_if(evidence, [](const Evidence& one) { return one.given.days.has_value(); }) / 2;
    for (const RuleReading& travel : readings.travel_readings()) {
        const RuleReading reading = readings.combined(travel, battle);
        const auto matches = std::ranges::count_if(
            evidence, [&](const Evidence& one) { return matches_part(one, reading, true); });
        if (matches > most) {
            most = matches;
            best = reading;
        }
    }
    return best;
}

}  // namespace

/// An outcome alone is easy to match, and a crash says nothing of a reading, so only answers with numbers are
/// judged, if there are any. Each departure can be chosen to fit one map by luck, so a reading must explain a
/// few more maps than it has departures.
Fit fit_of(const RuleReading& reading, std::vector<Evidence> evidence) {
    constexpr std::size_t spare_maps = 3;
    const auto lacks_numbers = [](const Evidence& one) { return !one.given.survivors && !one.given.days; };
    const bool numbers = !std::ranges::all_of(evidence, lacks_numbers);
    std::erase_if(evidence,
                  [&](const Evidence& one) { return one.given.failed || (numbers && lacks_numbers(one)); });

    std::size_t explained = 0;
    std::set<const TrialMap*> maps;
    for (const auto& [map, given] : evidence) {
        if (explains(map->trial(reading), given)) {
            ++explained;
            maps.insert(map);
        }
    }
    if (2 * explained <= evidence.size()) {
        return Fit::none;
    }
    const std::size_t departures = departure_count(reading);
    return departures == 0 || (numbers && maps.size() >= departures + spare_maps) ? Fit::fits : Fit::doubtful;
}

RuleReading clear_departures(const Readings& readings, RuleReading reading,
                             const std::vector<Evidence>& evidence) {
    reading = travel_by_days(readings, reading, evidence);
    RuleReading clear = reading;
    for (const Departure departure : departures_in(clear)) {
        const RuleChoice& choice = readings.choices()[departure.choice];
        for (std::size_t value = 0; value < choice.values.size(); ++value) {
            const RuleReading rival =
                departing(reading, {departure.choice, static_cast<std::uint16_t>(value)});
            if (rival != reading && !clearly_beats(reading, rival, choice.travel, evidence)) {
                clear[departure.choice] = 0;
            }
        }
    }
    return clear;
}

}  // namespace warcast::classroom
