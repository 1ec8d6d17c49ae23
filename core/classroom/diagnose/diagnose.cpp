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
        if (!exam_.reader().finds_survivors()) {
            maker_.make_every_call_close();
        }
        exam_.ask(maker_.errands());
        refit_if_surprised();
        sample(exam_.reader().finds_days() ? MapFamily::crossroads : MapFamily::campaigns, 32);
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
            exam_.ask(maker_.oddities());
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

    void tell(const std::vector<Model>& rivals, MapFamily family, TellingEffort effort) {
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
        const std::vector<Model> simpler = simpler_models(exam_);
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
                   const Workers& workers) {
    const Locators given{patterns.survivors ? locator_from(*patterns.survivors) : Locator(),
                         patterns.days ? locator_from(*patterns.days) : Locator()};
    Diagnosis found;
    Examination exam(program, readings, workers);
    MapMaker maker(races_without_chance(exam.model(), found.left_to_chance), exam.model());
    found.unreadable = exam.learn(maker, given);
    if (!found.unreadable) {
        Stages(exam, maker).run();
        found.bugs = find_bugs(exam, maker);
        found.flags = readings.flags(exam.reading());
        found.verdict = !found.bugs.empty()   ? ProgramVerdict::bug
                        : found.flags.empty() ? ProgramVerdict::agrees
                                              : ProgramVerdict::reading;
    }
    found.reading = exam.reading();
    found.runs = exam.runs();
    found.cut_short = exam.out_of_patience();
    for (const Probe& probe : exam.probes()) {
        found.answers.push_back({probe.draft.text(), probe.got});
        const bool lost = probe.demands.traits.contains("lost");
        found.spared_defeats =
            found.spared_defeats || (lost && probe.hung() && exam.would_hang(probe.demands));
        found.other_ties =
            found.other_ties || (probe.symptom == Symptom::none && probe.demands.choice &&
                                 symptom_of(probe.got, probe.demands.expected) != Symptom::none);
    }
    const auto won = std::ranges::find(found.answers, ProgramAnswer::Kind::victory,
                                       [](const auto& one) { return one.answer.kind; });
    found.sample = won != found.answers.end() ? *won : found.answers.front();
    return found;
}

}  // namespace warcast::classroom
