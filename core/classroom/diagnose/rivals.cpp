#include <algorithm>

#include <fmt/format.h>

#include <warcast/classroom/diagnose/rivals.hpp>
#include <warcast/classroom/search/best_reading.hpp>

namespace warcast::classroom {
namespace {

/// A crash counts as a failed mission, since that is when programs most often crash. The days are evidence of
/// their own, so that a bug in them does not hide the reading of the battles, nor the reverse.
std::vector<Evidence> evidence_in(const Examination& exam, const std::string& race_left_out) {
    std::vector<Evidence> evidence;
    for (const Probe& probe : exam.probes()) {
        if (probe.demands.races.contains(race_left_out)) {
            continue;
        }
        const auto& [kind, survivors, days] = std::tie(probe.got.kind, probe.got.survivors, probe.got.days);
        if (kind != ProgramAnswer::Kind::victory) {
            evidence.push_back({&probe.trials, {.infeasible = true}});
            continue;
        }
        evidence.push_back(
            {&probe.trials, {Outcome::victory, survivors ? std::optional(survivors->value) : std::nullopt}});
        if (days) {
            evidence.push_back({&probe.trials, {Outcome::victory, std::nullopt, days->value}});
        }
    }
    return evidence;
}

RuleReading likeliest_reading(const Examination& exam, const std::string& race_left_out = "") {
    constexpr std::int64_t turns = 12'000'000;
    return best_reading(exam.readings(), evidence_in(exam, race_left_out), exam.program().progress(),
                        {exam.reading(), turns})
        .reading;
}

/// Counts a point for wrong survivors and one for wrong days, or two for a wrong outcome. Days that are wrong
/// by a large factor count one more, so that a slip in rounding kilometres to days does not hide the pace.
int wrong_parts(const ProgramAnswer& got, const MapAnswer& expected) {
    if ((got.kind == ProgramAnswer::Kind::victory) != (expected.outcome == Outcome::victory)) {
        return 2;
    }
    const std::int64_t days = expected.days.value_or(0);
    const std::int64_t said = got.days ? got.days->value : days;
    return int{got.survivors && got.survivors->value != expected.survivors} + int{said != days} +
           int{std::max(said, days) > 4 * (std::min(said, days) + 1)};
}

/// The figures of a sign test between the examination's model and a rival.
struct Contest {
    int maps = 0;  ///< that tell the two apart
    int won = 0;
    int lost = 0;

    std::map<std::string, int> maps_with;  ///< for each trait, how many of the maps have it
    std::map<std::string, int> wins_with;

    Contest(const Examination& exam, const Model& rival) {
        for (const Probe& probe : exam.probes()) {
            if (const auto other = rival.answer(probe.map); exam.shows_apart(probe.demands.expected, other)) {
                const int lead =
                    wrong_parts(probe.got, *other) - wrong_parts(probe.got, *probe.demands.expected);
                ++maps;
                won += int{lead > 0};
                lost += int{lead < 0};
                for (const std::string& trait : probe.demands.traits) {
                    ++maps_with[trait];
                    wins_with[trait] += int{lead > 0};
                }
            }
        }
    }

    /// It is below 0 if luck could explain the model's wins.
    [[nodiscard]] int margin() const { return won - (3 * lost) - std::max(3, 2 * maps / 5); }

    /// Whether the model wins on all the maps that lack some trait, such as the race that has the bug.
    /// Leaving out the maps that it expects to be lost would favour it over any program that wins too often.
    [[nodiscard]] bool is_clear_but_for_a_trait() const {
        constexpr int least_maps = 5;
        return std::ranges::any_of(maps_with, [this](const auto& with) {
            const int others = maps - with.second;
            return with.first != "lost" && others >= least_maps && won - wins_with.at(with.first) == others;
        });
    }
};

/// The changes of one choice to the examination's reading, but for those that can change no answer.
std::vector<Departure> single_changes(const Examination& exam) {
    std::vector<Departure> changes;
    const Readings& readings = exam.readings();
    for (std::size_t choice = 0; choice < readings.choices().size(); ++choice) {
        for (std::size_t value = 0; value < readings.choices()[choice].values.size(); ++value) {
            const Departure change{choice, static_cast<std::uint16_t>(value)};
            if (value != exam.reading()[choice] &&
                !why_moot(exam.model().rules(), readings.rules(departing(exam.reading(), change)))) {
                changes.push_back(change);
            }
        }
    }
    return changes;
}

Rival rival_by(const Examination& exam, Departure change) {
    return {{exam.readings(), departing(exam.reading(), change)},
            exam.readings().choices()[change.choice].race};
}

/// Drops the departure that has the least support, if luck could explain it.
bool drop_a_lucky_departure(Examination& exam) {
    std::optional<RuleReading> simpler;
    int least = 0;
    for (const Departure departure : departures_in(exam.reading())) {
        RuleReading without = departing(exam.reading(), {departure.choice, 0});
        const Contest contest(exam, {exam.readings(), without});
        if (contest.margin() < least && !contest.is_clear_but_for_a_trait()) {
            least = contest.margin();
            simpler = std::move(without);
        }
    }
    if (simpler) {
        exam.follow(*simpler);
    }
    return simpler.has_value();
}

/// A rival, and how many more maps should tell it from the model.
struct Wanted {
    const Rival* rival;
    int maps;
};

std::vector<Wanted*> told_by(const Examination& exam, const Map& map,
                             const std::optional<MapAnswer>& expected, std::vector<Wanted>& wanted) {
    std::vector<Wanted*> told;
    for (Wanted& one : wanted) {
        const auto& [model, race] = *one.rival;
        if (one.maps > 0 && (race.empty() || std::ranges::count(map.races(), race) > 0) &&
            exam.shows_apart(expected, model.answer(map))) {
            told.push_back(&one);
        }
    }
    return told;
}

}  // namespace

void refit(Examination& exam) {
    exam.follow(likeliest_reading(exam));
    const auto is_wrong = [](const Probe& probe) {
        return probe.symptom != Symptom::none && wrong_parts(probe.got, *probe.demands.expected) > 0;
    };
    while (std::ranges::any_of(exam.probes(), is_wrong) && drop_a_lucky_departure(exam)) {
    }
}

RuleReading reading_without(const Examination& exam, const std::string& race) {
    RuleReading reading = likeliest_reading(exam, race);
    for (std::size_t choice = 0; choice < reading.size(); ++choice) {
        if (exam.readings().choices()[choice].race == race) {
            reading[choice] = exam.reading()[choice];
        }
    }
    // If these maps still fail, there is another bug, which may have been matched by luck.
    const Model model(exam.readings(), reading);
    const auto fits = [&](const Probe& probe) {
        return probe.demands.races.contains(race) || model.symptom(probe.map, probe.got) == Symptom::none;
    };
    return std::ranges::all_of(exam.probes(), fits) ? reading : exam.reading();
}

std::vector<Rival> neighbours(const Examination& exam, MapFamily family) {
    std::vector<Rival> rivals;
    for (const Departure change : single_changes(exam)) {
        if (exam.readings().choices()[change.choice].travel == (family == MapFamily::crossroads)) {
            rivals.push_back(rival_by(exam, change));
        }
    }
    return rivals;
}

std::vector<Rival> simpler_rivals(const Examination& exam) {
    std::vector<Rival> rivals;
    for (const Departure departure : departures_in(exam.reading())) {
        if (!exam.readings().choices()[departure.choice].travel) {
            rivals.push_back(rival_by(exam, {departure.choice, 0}));
        }
    }
    return rivals;
}

std::vector<Rival> mutants(const Examination& exam, const std::vector<std::string>& races) {
    std::vector<Rival> rivals;
    for (const std::string& race : races) {
        const warcast_facts& facts = exam.model().roster().race(race).facts();
        for (const auto& [fact, value] : {std::pair{"health", facts.health}, {"damage", facts.damage}}) {
            for (const std::int64_t step : {-6, -3, -1, 1, 3, 6}) {
                if (const std::int64_t changed = value + step; changed > 0 && changed < 1'000'000) {
                    rivals.push_back({exam.model().with(fmt::format("{}.{}={}", race, fact, changed)), race});
                }
            }
        }
    }
    return rivals;
}

std::vector<Model> plausible_models(const Examination& exam) {
    std::vector<Model> models{{exam.readings(), exam.readings().in_force()},
                              {exam.readings(), likeliest_reading(exam)}};
    for (const Departure change : single_changes(exam)) {
        Model rival = rival_by(exam, change).model;
        const Contest contest(exam, rival);
        if (change.value == 0 || (contest.lost > 0 && contest.won <= contest.lost + 1)) {
            models.push_back(std::move(rival));
        }
    }
    return models;
}

/// A greedy set cover, in which each map is the best of a handful.
void tell_apart(Examination& exam, const std::vector<Rival>& rivals, const std::function<Draft()>& make,
                const TellingEffort& effort) {
    const int handful = std::max(1, 150 / effort.maps_a_rival);
    std::vector<Wanted> wanted;
    wanted.reserve(rivals.size());
    for (const Rival& rival : rivals) {
        wanted.push_back({&rival, effort.maps_a_rival});
    }
    const auto count_off = [](const std::vector<Wanted*>& told) {
        std::ranges::for_each(told, [](Wanted* one) { --one->maps; });
    };
    for (std::size_t index = effort.first_probe; index < exam.probes().size(); ++index) {
        const Probe& probe = exam.probes()[index];
        count_off(told_by(exam, probe.map, probe.demands.expected, wanted));
    }

    std::vector<Draft> chosen;
    const auto is_wanted = [](const Wanted& one) { return one.maps > 0; };
    for (int made = 0;
         made < effort.candidates && chosen.size() < effort.runs && std::ranges::any_of(wanted, is_wanted);
         made += handful) {
        exam.program().progress()({}, 0);
        Draft best;
        std::vector<Wanted*> most;
        for (int tried = 0; tried < handful; ++tried) {
            Draft draft = make();
            const Map map = draft.map();
            if (auto told = told_by(exam, map, exam.model().answer(map), wanted); told.size() > most.size()) {
                most = std::move(told);
                best = std::move(draft);
            }
        }
        count_off(most);
        if (!most.empty()) {
            chosen.push_back(std::move(best));
        }
    }
    exam.ask(chosen);
}

}  // namespace warcast::classroom
