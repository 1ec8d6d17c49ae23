#include <algorithm>
#include <array>

#include <warcast/classroom/diagnose/bugs.hpp>
#include <warcast/classroom/diagnose/diagnose.hpp>
#include <warcast/classroom/diagnose/rivals.hpp>
#include <warcast/classroom/generate/sampler.hpp>

namespace warcast::classroom {
namespace {

/// The stages stop when only so many runs are left, which are for placing a bug.
constexpr std::size_t runs_kept_for_bugs = 70;

/// The order in which a program is tried. Each stage refits the reading, which sizes the next one's armies.
class Stages {
public:
    Stages(Examination& exam, MapMaker& maker) : exam_(exam), maker_(maker) {}

    void run() {
        if (!exam_.program().finds_survivors()) {
            maker_.make_every_call_close();
        }
        exam_.ask(maker_.single_routes());
        refit_if_surprised();
        sample(exam_.program().finds_days() ? MapFamily::crossroads : MapFamily::campaigns, 32);
        tell_neighbours(MapFamily::crossroads, 500);

        fight(MapFamily::battles, 0, 20);
        fight(MapFamily::rests, 1, 32);
        if (exam_.model().rules().recruit) {
            sample(MapFamily::recruits, 16);
            tell_neighbours(MapFamily::recruits, 1'000);
        }
        sample(MapFamily::close_calls, 12);
        confirm();

        if (!exam_.has_failures()) {
            doubt_the_departures();
        }

        // Whatever else is tried could only hide a more ordinary bug.
        for (const MapFamily family :
             {MapFamily::battles, MapFamily::rests, MapFamily::crossroads, MapFamily::campaigns}) {
            if (!exam_.has_failures()) {
                sample(family, 12);
            }
        }
        if (!exam_.has_failures()) {
            exam_.ask(maker_.edge_cases());
        }
        if (!exam_.has_failures()) {
            tell_neighbours(MapFamily::long_marches, 2'000);
            sample(MapFamily::sketches, 6);
        }
    }

private:
    /// A program that has not failed needs few runs to be kept.
    [[nodiscard]] std::size_t affordable(std::size_t maps) const {
        const std::size_t kept = exam_.has_failures() ? runs_kept_for_bugs : runs_kept_for_bugs / 2;
        return std::min(maps, exam_.runs_left() - std::min(kept, exam_.runs_left()));
    }

    void sample(MapFamily family, std::size_t count) {
        std::vector<Draft> drafts(affordable(count));
        std::ranges::generate(drafts, [&] { return maker_.make(family); });
        exam_.ask(drafts);
        refit_if_surprised();
    }

    void tell(const std::vector<Rival>& rivals, MapFamily family, TellingEffort effort) {
        effort.runs = affordable(effort.runs);
        tell_apart(exam_, rivals, [&] { return maker_.make(family); }, effort);
        refit_if_surprised();
    }

    void tell_neighbours(MapFamily family, int candidates) {
        tell(neighbours(exam_, family), family, {.runs = 14, .candidates = candidates});
    }

    void fight(MapFamily family, int rests, std::size_t count) {
        const std::size_t first_probe = exam_.probes().size();
        exam_.ask(maker_.duels(rests));
        sample(family, count);
        tell_neighbours(family, 2'000);
        tell(mutants(exam_, maker_.races()), family,
             {.runs = 20, .candidates = 2'500, .first_probe = first_probe});
    }

    /// A reading stands once it has survived fresh maps, and those that tell it from its neighbours.
    void confirm() {
        for (int round = 0; round < 3; ++round) {
            const RuleReading before = exam_.reading();
            sample(MapFamily::campaigns, round == 0 ? 20 : 8);
            tell_neighbours(exam_.model().rules().recruit ? MapFamily::recruits : MapFamily::rests, 500);
            if (exam_.reading() == before) {
                break;
            }
        }
    }

    /// A bug that acts nearly as a departure does is most likely to show where that departure matters.
    void doubt_the_departures() {
        constexpr int maps = 48;
        const std::vector<Rival> simpler = simpler_rivals(exam_);
        const int each = maps / std::max(1, static_cast<int>(simpler.size()));
        tell(simpler, exam_.model().rules().recruit ? MapFamily::recruits : MapFamily::rests,
             {.runs = maps,
              .candidates = 2'500,
              .maps_a_rival = std::max(1, each),
              .first_probe = exam_.probes().size()});
    }

    /// A search is worth its time only if a map has failed since the last one.
    void refit_if_surprised() {
        const auto& probes = exam_.probes();
        if (std::any_of(probes.begin() + static_cast<std::ptrdiff_t>(fitted_), probes.end(),
                        [](const Probe& probe) {
                            return symptom_of(probe.got, probe.demands.expected) != Symptom::none;
                        })) {
            refit(exam_);
        }
        fitted_ = probes.size();
    }

    Examination& exam_;
    MapMaker& maker_;
    std::size_t fitted_ = 0;  // how many probes the last search had
};

/// A map has one answer only if no race on it rolls.
std::vector<std::string> races_without_chance(const Model& model, std::vector<std::string>& left_to_chance) {
    std::vector<std::string> races;
    for (const Race* race : model.roster().races()) {
        (rolls_on_the_march(race->name(), model.rules(), model.roster()) ? left_to_chance : races)
            .push_back(race->name());
    }
    if (races.empty()) {
        throw InputError(
            msg("no race that is loaded fights without chance, so no map has a single right answer"));
    }
    return races;
}

void conclude(const Examination& exam, Diagnosis& found) {
    found.reading = exam.reading();
    found.flags = exam.readings().flags(found.reading);
    found.verdict = !found.bugs.empty()   ? ProgramVerdict::bug
                    : found.flags.empty() ? ProgramVerdict::agrees
                                          : ProgramVerdict::reading;
    found.dialect = exam.program().dialect();
    found.cut_short = exam.hung_too_often();
    for (const Probe& probe : exam.probes()) {
        found.answers.push_back({exam.program().text_of(probe.draft), probe.got});
        if (found.sample.kind != ProgramAnswer::Kind::victory) {
            found.sample = probe.got;
        }
        if (probe.hung() && probe.demands.traits.contains("lost") && exam.would_hang(probe.demands)) {
            found.spared_defeats = true;
        }
        if (probe.demands.choice && probe.symptom == Symptom::none &&
            symptom_of(probe.got, probe.demands.expected) != Symptom::none) {
            found.other_ties = true;
        }
    }
}

}  // namespace

std::string_view name_of(ProgramVerdict verdict) {
    constexpr std::array names{"agrees", "reading", "bug", "unreadable"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(BugArea area) {
    constexpr std::array names{"crash", "days", "route", "battle", "rest", "recruits"};
    return names.at(static_cast<std::size_t>(area));
}

Diagnosis diagnose(const RunProgram& program, const Readings& readings, const AnswerPatterns& patterns,
                   const Workers& workers, std::size_t runs) {
    const Locators given{locator_from(patterns.survivors, "--survivors-pattern"),
                         locator_from(patterns.days, "--days-pattern")};
    Diagnosis found{.reading = readings.in_force()};
    const Model in_force(readings, found.reading);
    const std::vector<std::string> races = races_without_chance(in_force, found.left_to_chance);

    Interpreter interpreter(program, workers, runs);
    found.unreadable = interpreter.learn(MapMaker(races, in_force, interpreter.dialect()), in_force, given);
    if (found.unreadable) {
        found.sample = interpreter.lesson_answers().front().second;
    } else {
        Examination exam(interpreter, readings);
        MapMaker maker(races, exam.model(), interpreter.dialect());
        Stages(exam, maker).run();
        found.bugs = find_bugs(exam, maker);
        conclude(exam, found);
    }
    found.runs = interpreter.runs();
    return found;
}

}  // namespace warcast::classroom
