#include "commands/classroom/explain_work.hpp"

#include <algorithm>

#include <warcast/base/parallel.hpp>

namespace warcast::service {
namespace {

constexpr std::int64_t most_turns_in_force = 2'000'000;

/// Another reading's march may be so many times as long as that in force.
constexpr std::int64_t longer_march = 4;

MarchResult march_in_force(const ExplainRequest& request, const Roster& roster, Meter& meter) {
    const Map& map = request.input.map;
    const Campaign campaign(map, roster, request.rules);
    EventBus bus;
    try {
        return campaign.march(campaign.inhabitants(map.start()), choose_route(map, request.rules), bus,
                              meter);
    } catch (const NeedsDice&) {
        throw InputError(
            msg("a race on this route uses chance, so there is no single answer to explain; "
                "`warcast predict --odds` gives the odds"));
    }
}

ExplainedReading described(const Readings& readings, const RuleReading& reading,
                           const std::optional<MapAnswer>& answer) {
    return {departures_in(reading), readings.flags(reading), answer};
}

void add_single_departures(Explanation& explanation, const Readings& readings, const Map& map,
                           std::int64_t turns, const Progress& progress) {
    const std::vector<Departure> departures = readings.departures();
    std::vector<ExplainedReading> singles(departures.size());
    for_each_in_parallel(singles.size(), translatable("Trying readings"), progress,
                         [&](std::size_t index, const Progress& own) {
                             const RuleReading reading = departing(readings.in_force(), departures[index]);
                             singles[index] =
                                 described(readings, reading, readings.answer(map, reading, turns, own));
                         });
    const ClaimedAnswer& claim = explanation.claim;
    for (ExplainedReading& single : singles) {
        if (!single.answer) {
            explanation.unanswered.push_back(std::move(single));
        } else if (claim.empty() ? single.answer == explanation.in_force : claim.fits(*single.answer)) {
            explanation.unseen.push_back(std::move(single));
        } else if (claim.empty()) {
            explanation.readings.push_back(std::move(single));
        }
    }
}

/// The map's races, with the marching army's first.
std::vector<std::string> races_on(const Map& map) {
    std::vector<std::string> races = map.races();
    std::swap(races.front(), races[map.village(map.start()).race]);
    return races;
}

void add_fits(Explanation& explanation, const Readings& readings, const Map& map, std::int64_t turns,
              const Progress& progress) {
    std::vector<RuleReading> rivals{readings.in_force()};
    for (const auto& [reading, answer] : explanation.search.fits) {
        explanation.readings.push_back(described(readings, reading, answer));
        if (rivals.size() <= Explanation::most_in_full) {
            rivals.push_back(reading);
        }
    }
    std::vector<RuleReading> neighbours;
    for (const auto& [reading, answer] : explanation.search.longer_fits) {
        explanation.longer.push_back(described(readings, reading, answer));
        if (neighbours.size() < Explanation::most_in_full) {
            neighbours.push_back(reading);
        }
    }
    for (const Departure departure : departures_in(rivals.back())) {
        neighbours.push_back(departing(rivals.back(), {departure.choice, 0}));
    }
    for_each_in_parallel(rivals.size() - 1, translatable("Trying readings"), progress,
                         [&](std::size_t index, const Progress& own) {
                             explanation.readings[index].partings =
                                 partings(readings, map, rivals[index + 1], turns, own);
                         });
    explanation.test_map = test_map_for(readings, rivals, neighbours, races_on(map), progress);
}

/// The outcome alone is told only if it needs a departure, and neither number has told anything.
void add_parts(Explanation& explanation, const Readings& readings) {
    for (const auto& [claim, shared] : explanation.search.parts) {
        const bool needs_a_departure = shared && *shared != readings.in_force();
        if (claim.survivors || claim.days ? needs_a_departure || claim.fits(explanation.in_force)
                                          : needs_a_departure && explanation.parts.empty()) {
            explanation.parts.push_back(
                {claim, described(readings, shared.value_or(readings.in_force()), std::nullopt)});
        }
    }
}

}  // namespace

Explanation explain(const ExplainRequest& request, const Environment& environment) {
    const Map& map = request.input.map;
    Meter meter(most_turns_in_force, environment.progress);
    const MarchResult march = march_in_force(request, environment.roster, meter);
    SearchBounds bounds = request.bounds;
    bounds.turns = std::max(bounds.turns, longer_march * meter.used());

    const Readings readings(environment.roster, request.rules);
    Explanation explanation{premises_of(request.input, request.rules, environment.roster, march.route),
                            request.claim,
                            readings.choices(),
                            {march.outcome, march.survivors, march.days}};
    if (request.claim.fits(explanation.in_force)) {
        explanation.readings.push_back(described(readings, readings.in_force(), explanation.in_force));
        add_single_departures(explanation, readings, map, bounds.turns, environment.progress);
        explanation.search = {.depth = 1,
                              .tried = 1 + std::ssize(readings.departures()),
                              .unanswered = std::ssize(explanation.unanswered)};
    } else {
        explanation.search = search_fits(readings, map, request.claim, bounds, environment.progress);
        if (explanation.search.fits.empty()) {
            add_parts(explanation, readings);
        } else {
            add_fits(explanation, readings, map, bounds.turns, environment.progress);
        }
    }
    return explanation;
}

}  // namespace warcast::service
