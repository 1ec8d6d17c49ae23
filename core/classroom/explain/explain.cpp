#include <algorithm>

#include <warcast/classroom/explain/explain.hpp>

namespace warcast::classroom {
namespace {

constexpr std::int64_t most_turns_in_force = 2'000'000;

/// A march under another reading may take this many times the turns of the march under the rules in force.
constexpr std::int64_t longer_march = 4;

MapAnswer answer_in_force(const Readings& readings, const Map& map, Meter& meter) {
    try {
        return readings.answer_in_force(map, meter);
    } catch (const NeedsDice&) {
        throw InputError(
            msg("a race on this route uses chance, so there is no single answer to explain; "
                "`warcast predict --odds` gives the odds"));
    }
}

void add_single_departures(Explanation& explanation, const Readings& readings, const Map& map,
                           const GivenAnswer& claim, std::int64_t turns, const Workers& workers) {
    const std::vector<Departure> departures = readings.departures();
    const auto single = [&](std::size_t index) { return departing(readings.in_force(), departures[index]); };
    std::vector<std::optional<MapAnswer>> answers(departures.size());
    for_each_in_parallel(answers.size(), translatable("Trying readings"), workers,
                         [&](std::size_t index, const Progress& progress) {
                             answers[index] = readings.answer(map, single(index), turns, progress);
                         });
    FitSearch& search = explanation.search;
    search = {
        .fits = {{readings.in_force(), explanation.in_force}}, .depth = 1, .tried = 1 + std::ssize(answers)};
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const std::optional<MapAnswer>& answer = answers[index];
        if (!answer) {
            explanation.unanswered.push_back(single(index));
            ++search.unanswered;
        } else if (claim.blank() ? answer == explanation.in_force : claim.fits(*answer)) {
            explanation.unseen.push_back(single(index));
        } else if (claim.blank()) {
            search.fits.push_back({single(index), *answer});
        }
    }
}

void add_differences_and_test_map(Explanation& explanation, const Readings& readings, const Map& map,
                                  std::int64_t turns, const Workers& workers) {
    const auto first_of = [](const std::vector<AnsweredReading>& fits) {
        std::vector<RuleReading> first;
        for (std::size_t index = 0; index < std::min(fits.size(), Explanation::most_in_full); ++index) {
            first.push_back(fits[index].reading);
        }
        return first;
    };
    std::vector<RuleReading> rivals = first_of(explanation.search.fits);
    explanation.differences.resize(rivals.size());
    for_each_in_parallel(rivals.size(), translatable("Trying readings"), workers,
                         [&](std::size_t index, const Progress& progress) {
                             explanation.differences[index] =
                                 first_differences(readings, map, rivals[index], turns, progress);
                         });

    std::vector<RuleReading> neighbours = first_of(explanation.search.longer_fits);
    for (const Departure departure : departures_in(rivals.back())) {
        neighbours.push_back(departing(rivals.back(), {departure.choice, 0}));
    }
    rivals.insert(rivals.begin(), readings.in_force());
    explanation.test_map = test_map_for(readings, rivals, neighbours, map, workers);
}

/// A number shows something if it needs a departure, or if the rules in force give it. The outcome alone is
/// kept only if it needs a departure, and neither number shows anything.
std::vector<ClaimPart> telling_parts(const Explanation& explanation, const Readings& readings) {
    std::vector<ClaimPart> telling;
    for (const auto& [claim, shared] : explanation.search.parts) {
        const bool needs_a_departure = shared && *shared != readings.in_force();
        if (claim.survivors || claim.days ? needs_a_departure || claim.fits(explanation.in_force)
                                          : needs_a_departure && telling.empty()) {
            telling.push_back({claim, shared.value_or(readings.in_force())});
        }
    }
    return telling;
}

}  // namespace

Explanation explain(const Readings& readings, const Map& map, const GivenAnswer& claim, SearchBounds bounds,
                    const Workers& workers) {
    Meter meter(most_turns_in_force, workers.progress);
    Explanation explanation{answer_in_force(readings, map, meter)};
    bounds.turns = std::max(bounds.turns, longer_march * meter.used());
    if (claim.fits(explanation.in_force)) {
        add_single_departures(explanation, readings, map, claim, bounds.turns, workers);
        return explanation;
    }
    explanation.search = nearest_readings(readings, map, claim, bounds, workers);
    if (explanation.search.fits.empty()) {
        explanation.search.parts = telling_parts(explanation, readings);
    } else {
        explanation.search.parts.clear();
        add_differences_and_test_map(explanation, readings, map, bounds.turns, workers);
    }
    return explanation;
}

}  // namespace warcast::classroom
