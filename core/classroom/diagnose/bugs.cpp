#include <algorithm>

#include <fmt/format.h>

#include <warcast/classroom/diagnose/bugs.hpp>
#include <warcast/classroom/diagnose/rivals.hpp>
#include <warcast/classroom/diagnose/shrink.hpp>

namespace warcast::classroom {
namespace {

using Failures = std::vector<const Probe*>;

/// The area that a failing map would show, if it could not be made smaller.
BugArea area_of(const Probe& probe) {
    const Demands& demands = probe.demands;
    if (probe.symptom == Symptom::no_answer) {
        return BugArea::crash;
    }
    if (demands.choice || (!demands.in_order && !demands.battle)) {
        return BugArea::route;
    }
    if (probe.symptom == Symptom::days) {
        return BugArea::days;
    }
    const bool grew = probe.got.survivors && probe.got.survivors->value > probe.draft.army().inhabitants;
    if (demands.recruits || (demands.rest && grew)) {
        return BugArea::recruits;
    }
    if (demands.battle) {
        return demands.rest_before_battle ? BugArea::rest : BugArea::battle;
    }
    if (demands.rest) {
        return BugArea::rest;
    }
    // An army that meets nobody is either miscounted, or said not to arrive.
    return probe.got.survivors ? BugArea::battle : BugArea::route;
}

/// Orders the failures so that a cause comes before its symptoms. A map with both a choice of routes and a
/// battle can fail for any reason, so it comes last.
auto depth_of(const Probe* probe) {
    const BugArea area = area_of(*probe);
    const bool fights = area > BugArea::days && probe->demands.battle;
    return std::tuple(fights, fights && area == BugArea::route, area, bulk_of(probe->draft));
}

/// A bug that has been placed, with the map that shows it.
struct Placed {
    const Probe* shown;
    BugArea area;
    std::optional<std::string> race = std::nullopt;

    /// Whether this bug is enough to explain another failure.
    [[nodiscard]] bool accounts_for(const Probe& other) const {
        if (area == BugArea::crash || other.symptom == Symptom::no_answer) {
            return other.symptom == shown->symptom;
        }
        if (area == BugArea::days) {
            return other.symptom == Symptom::days;
        }
        if (area == BugArea::route) {
            return !other.demands.in_order;
        }
        const Demands& needs = shown->demands;
        const bool reached = needs.battle
                                 ? other.demands.battle && (area == BugArea::battle || other.demands.rest)
                                 : !needs.rest || other.demands.rest;
        return other.symptom == Symptom::army && reached && (!race || other.demands.races.contains(*race));
    }
};

/// Keeps the first events of a march.
class Opening final : public Subscriber {
public:
    void on_event(std::int64_t /*seq*/, const Event& event) override {
        constexpr std::size_t most_events = 400;
        if (events.size() < most_events) {
            events.push_back(event);
        }
    }

    std::vector<Event> events;
};

std::set<std::string> races_common_to(const Failures& failures) {
    std::set<std::string> common = failures.front()->demands.races;
    for (const Probe* failure : failures) {
        std::erase_if(common,
                      [&](const std::string& race) { return !failure->demands.races.contains(race); });
    }
    return common;
}

bool is_edge_case(const Draft& draft) {
    std::set<std::pair<std::size_t, std::size_t>> joined;
    for (const Draft::Road& road : draft.roads) {
        joined.insert(std::minmax(road.from, road.to));
    }
    const auto is_empty_enemy = [](const Draft::Place& place) {
        return place.side == Allegiance::enemy && place.inhabitants == 0;
    };
    return draft.start == draft.destination || joined.size() < draft.roads.size() ||
           std::ranges::any_of(draft.villages, is_empty_enemy);
}

MapFamily family_for(BugArea area) {
    switch (area) {
    case BugArea::crash:
        return MapFamily::close_calls;
    case BugArea::battle:
        return MapFamily::battles;
    case BugArea::rest:
        return MapFamily::rests;
    default:
        return MapFamily::recruits;
    }
}

class BugFinder {
public:
    BugFinder(Examination& exam, MapMaker& maker)
        : exam_(exam), maker_(maker), plausible_(plausible_models(exam)) {
        if (open_failures().empty()) {
            plausible_.clear();
        }
    }

    std::vector<ProgramBug> find() {
        constexpr int most_attempts = 5;
        constexpr std::size_t runs_to_place_a_bug = 24;
        std::vector<ProgramBug> bugs;
        if (const Failures open = open_failures(); area_of(*open.front()) == BugArea::rest) {
            try_without_rests(*open.front());
        }
        for (int attempt = 0; attempt < most_attempts; ++attempt) {
            const Failures open = open_failures();
            // A program whose answers vary could be blamed for anything.
            if (open.empty() ||
                (!bugs.empty() && (bugs.back().got_again || exam_.runs_left() < runs_to_place_a_bug))) {
                break;
            }
            const Probe& shown = shrunk(*open.front());
            if (!is_accounted_for(shown)) {
                bugs.push_back(place(shown));
            }
            tried_.insert(open.front());
        }
        std::ranges::stable_sort(bugs, {}, &ProgramBug::area);
        return bugs;
    }

private:
    /// A failure must be the bug's doing, and not that of a departure that was wrongly kept or dropped.
    [[nodiscard]] bool fails(const Probe& probe) const {
        return probe.symptom != Symptom::none && std::ranges::all_of(plausible_, [&](const Model& rival) {
                   return rival.symptom(probe.map, probe.got) != Symptom::none;
               });
    }

    [[nodiscard]] bool is_accounted_for(const Probe& probe) const {
        return std::ranges::any_of(placed_, [&](const Placed& bug) { return bug.accounts_for(probe); });
    }

    /// The failures that no bug accounts for yet, the most basic first.
    [[nodiscard]] Failures open_failures() const {
        Failures open;
        for (const Probe& probe : exam_.probes()) {
            if (!tried_.contains(&probe) && !is_accounted_for(probe) && fails(probe)) {
                open.push_back(&probe);
            }
        }
        std::ranges::stable_sort(open, {}, depth_of);
        return open;
    }

    const Probe& shrunk(const Probe& failure) {
        constexpr std::size_t most_runs = 50;
        const auto still_fails = [&](const Probe& probe) {
            return probe.symptom == failure.symptom && fails(probe);
        };
        return shrink(exam_, maker_, failure, still_fails, most_runs);
    }

    /// The open failures that have the same symptom, and need nothing that this one does not.
    [[nodiscard]] Failures failures_like(const Probe& shown) const {
        Failures like = open_failures();
        std::erase_if(like, [&](const Probe* other) { return area_of(*other) != area_of(shown); });
        like.push_back(&shown);
        return like;
    }

    /// Tries to clear a race, with maps that lack it: variations of those that fail, and fresh ones.
    void try_without(const std::string& suspect, const Probe& shown) {
        constexpr std::size_t batch = 8;
        for (int round = 0; round < 5; ++round) {
            const Failures like = failures_like(shown);
            const std::set<std::string> common = races_common_to(like);
            if (!common.contains(suspect) || (common.size() == 1 && round > 2)) {
                return;
            }
            // The other suspects, if there are any, are the likeliest to fail without this one.
            std::vector<std::string> others = maker_.races();
            if (common.size() > 1 && round % 2 == 0) {
                others.assign(common.begin(), common.end());
            }
            std::erase(others, suspect);
            std::vector<Draft> drafts;
            while (drafts.size() < batch) {
                const Probe* failure =
                    like[((static_cast<std::size_t>(round) * batch) + drafts.size()) % like.size()];
                drafts.push_back(drafts.size() % 2 == 0 ? maker_.variation(failure->draft, others)
                                                        : maker_.make(family_for(area_of(shown)), others));
            }
            exam_.ask(drafts);
        }
    }

    /// A bug that a rest only makes easier to see belongs to the battle, so it is first sought there.
    void try_without_rests(const Probe& shown) {
        constexpr std::size_t maps = 24;
        const std::set<std::string> common = races_common_to(failures_like(shown));
        std::vector<Draft> drafts;
        for (int tries = 0; tries < 500 && drafts.size() < maps && !common.empty(); ++tries) {
            if (Draft draft = maker_.make(MapFamily::battles); common.contains(draft.army().race)) {
                drafts.push_back(std::move(draft));
            }
        }
        exam_.ask(drafts);
    }

    /// The races that every such failure has. If there are two, other failures may clear one of them.
    std::set<std::string> suspects(const Probe& shown) {
        for (const std::string& suspect : races_common_to(failures_like(shown))) {
            try_without(suspect, shown);
        }
        std::set<std::string> common = races_common_to(failures_like(shown));
        for (const Probe* other : open_failures()) {
            const auto shared = std::ranges::count_if(
                common, [&](const auto& race) { return other->demands.races.contains(race); });
            if (shared > 0 && other->symptom == shown.symptom) {
                std::erase_if(common, [&](const auto& race) { return !other->demands.races.contains(race); });
            }
        }
        return common;
    }

    /// Looks for a health or a damage with which every battle would end as the program says. If several do,
    /// it takes the middle one.
    [[nodiscard]] std::optional<std::string> wrong_fact(const std::string& race,
                                                        const Failures& failures) const {
        constexpr std::int64_t highest = 400;
        for (const char* fact : {"health", "damage"}) {
            std::vector<std::string> fitting;
            for (std::int64_t value = 1; value <= highest; ++value) {
                std::string assignment = fmt::format("{}.{}={}", race, fact, value);
                const Model model = exam_.model().with(assignment);
                const auto fits = [&](const Probe& probe) {
                    return is_accounted_for(probe) || model.symptom(probe.map, probe.got) != Symptom::army;
                };
                if (std::ranges::all_of(failures, [&](const Probe* one) { return fits(*one); }) &&
                    std::ranges::all_of(exam_.probes(), fits)) {
                    fitting.push_back(std::move(assignment));
                }
            }
            if (!fitting.empty()) {
                return fitting[fitting.size() / 2];
            }
        }
        return std::nullopt;
    }

    void blame_a_race(const Probe& shown, ProgramBug& bug) {
        const std::set<std::string> races = suspects(shown);
        const Failures like = failures_like(shown);
        for (const std::string& race : races) {
            bug.as_if = bug.area == BugArea::battle ? wrong_fact(race, like) : std::nullopt;
            if (bug.as_if) {
                bug.race = race;
                return;
            }
        }
        // Only our own units rest, and only they carry anything from one battle to the next.
        const std::string& ours = shown.draft.army().race;
        const auto marches = [&ours](const Probe* failure) { return failure->draft.army().race == ours; };
        if (races.contains(ours) && std::ranges::all_of(like, marches)) {
            bug.race = ours;
        } else if (races.size() == 1) {
            bug.race = *races.begin();
        } else {
            bug.suspects.assign(races.begin(), races.end());
        }
    }

    /// Runs the map again, and returns the map to show with any other answer to it. Chance may not show on
    /// the smallest map, so the largest is run again too.
    std::pair<const Probe*, std::optional<ProgramAnswer>> with_second_answer(const Probe& shown) {
        constexpr std::size_t most_villages = 5;
        const Failures like = failures_like(shown);
        const Probe* largest = *std::ranges::max_element(like, {}, [](const Probe* one) {
            return one->draft.villages.size() <= most_villages ? bulk_of(one->draft).others : -1;
        });
        const auto on_the_largest = exam_.other_answer(*largest, 2);
        const auto on_the_smallest = exam_.other_answer(shown, on_the_largest ? 8 : 2);
        return on_the_largest && !on_the_smallest ? std::pair(largest, on_the_largest)
                                                  : std::pair(&shown, on_the_smallest);
    }

    ProgramBug place(const Probe& smallest) {
        const auto [shown, again] = with_second_answer(smallest);
        ProgramBug bug{.area = area_of(smallest),
                       .map = exam_.program().text_of(shown->draft),
                       .got = shown->got,
                       .got_again = again,
                       .edge_case = is_edge_case(shown->draft)};
        if (bug.area != BugArea::days && bug.area != BugArea::route && maker_.races().size() > 1) {
            blame_a_race(smallest, bug);
        }
        placed_.push_back({&smallest, bug.area, bug.race});

        Opening opening;
        EventBus bus;
        bus.subscribe(opening);
        Meter meter;
        const Route route = choose_route(shown->map, exam_.model().rules());
        bug.expected =
            MapAnswer::of(exam_.readings().march(shown->map, exam_.reading(), route, bus, meter).value());
        bug.route = ids_of(shown->map, route);
        bug.events = std::move(opening.events);
        return bug;
    }

    Examination& exam_;
    MapMaker& maker_;
    std::vector<Model> plausible_;  // empty if each failure fits one of them
    std::vector<Placed> placed_;
    std::set<const Probe*> tried_;  // the failures that have been shrunk
};

std::vector<ProgramBug> find_under_reading(Examination& exam, MapMaker& maker) {
    return exam.has_failures() ? BugFinder(exam, maker).find() : std::vector<ProgramBug>();
}

}  // namespace

std::vector<ProgramBug> find_bugs(Examination& exam, MapMaker& maker) {
    std::vector<ProgramBug> bugs = find_under_reading(exam, maker);

    // Once a race is blamed, the maps without it tell the reading better. The bug is then placed again.
    constexpr std::size_t runs_to_start_again = 30;
    if (!bugs.empty() && bugs.front().race && exam.runs_left() >= runs_to_start_again) {
        const RuleReading blurred = exam.reading();
        exam.follow(reading_without(exam, *bugs.front().race));
        if (exam.reading() != blurred) {
            return find_under_reading(exam, maker);
        }
    }
    return bugs;
}

}  // namespace warcast::classroom
