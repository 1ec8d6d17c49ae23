#include <algorithm>

#include <warcast/classroom/diagnose/shrink.hpp>

namespace warcast::classroom {
namespace {

/// Removes the village at one end of a road. Its other roads then begin at the village at the other end, and
/// are longer by that road.
Draft contracted(Draft draft, std::size_t gone, const Draft::Road& along) {
    const std::size_t kept = along.from + along.to - gone;
    for (Draft::Road road : std::vector(draft.roads)) {
        if ((road.from != gone && road.to != gone) || road.from == kept || road.to == kept) {
            continue;
        }
        (road.from == gone ? road.from : road.to) = kept;
        road.cost += along.cost;
        const auto joins_the_same = [&road](const Draft::Road& other) {
            return std::minmax(other.from, other.to) == std::minmax(road.from, road.to);
        };
        if (std::ranges::none_of(draft.roads, joins_the_same)) {
            draft.roads.push_back(road);
        }
    }
    draft.destination = draft.destination == gone ? kept : draft.destination;
    return draft.without(gone);
}

/// A village is never left with no road, since that might make the program fail in a new way.
bool is_ordinary(const Draft& draft) {
    std::set<std::size_t> joined;
    for (const Draft::Road& road : draft.roads) {
        joined.insert({road.from, road.to});
    }
    return joined.size() == draft.villages.size() && draft.start != draft.destination;
}

std::vector<Draft> with_fewer_villages_or_roads(const Draft& draft) {
    std::vector<Draft> smaller;
    for (std::size_t index = 0; index < draft.roads.size(); ++index) {
        const Draft::Road& road = draft.roads[index];
        for (const std::size_t end : {road.to, road.from}) {
            if (end != draft.start) {
                smaller.push_back(contracted(draft, end, road));
            }
            if (end != draft.start && end != draft.destination) {
                smaller.push_back(draft.without(end));
            }
        }
        std::vector<Draft::Road>& roads = smaller.emplace_back(draft).roads;
        roads.erase(roads.begin() + static_cast<std::ptrdiff_t>(index));
    }
    std::erase_if(smaller, [](const Draft& one) { return !is_ordinary(one); });
    return smaller;
}

/// Gives one village 1, 2, 3, 4, 6, 9... inhabitants, for each count that is below its own.
void add_fewer_in(std::size_t village, const Draft& draft, std::vector<Draft>& smaller) {
    for (std::int64_t count = 1; count < draft.villages[village].inhabitants;
         count += std::max<std::int64_t>(1, count / 2)) {
        smaller.emplace_back(draft).villages[village].inhabitants = count;
    }
}

std::vector<Draft> with_less_on_the_way(const Probe& probe, const MapMaker& maker) {
    const Draft& draft = probe.draft;
    std::vector<Draft> smaller = with_fewer_villages_or_roads(draft);
    for (std::size_t village = 0; village < draft.villages.size(); ++village) {
        const Draft::Place& place = draft.villages[village];
        if (place.side == Allegiance::own) {
            continue;
        }
        if (probe.demands.choice || !probe.demands.battle || probe.symptom == Symptom::days) {
            smaller.emplace_back(draft).villages[village] = maker.quiet_village(draft);
        }
        if (place.side == Allegiance::ally && place.inhabitants > maker.idle_ally(draft).inhabitants) {
            smaller.emplace_back(draft).villages[village] = maker.idle_ally(draft);
        }
        add_fewer_in(village, draft, smaller);
    }
    std::erase_if(smaller, [&](const Draft& one) { return bulk_of(one) >= bulk_of(draft); });
    std::ranges::stable_sort(smaller, {}, bulk_of);
    return smaller;
}

/// If both sides see a victory, the army need only outlast the greater of their losses.
std::vector<Draft> with_a_smaller_army(const Probe& probe) {
    std::vector<Draft> smaller;
    const std::int64_t army = probe.draft.army().inhabitants;
    const std::int64_t spare =
        std::min(probe.demands.expected->survivors, probe.got.survivors ? probe.got.survivors->value : 0) - 1;
    for (const std::int64_t cut :
         {std::min(spare, army - 1), std::min(spare, army) - 2, std::min(spare, army) / 2}) {
        if (cut > 0) {
            smaller.emplace_back(probe.draft).army().inhabitants -= cut;
        }
    }
    if (spare < 0) {
        add_fewer_in(probe.draft.start, probe.draft, smaller);
    }
    return smaller;
}

/// Tries the maps in order. A hang is costly, so those that may hang are tried one at a time.
const Probe* first_failure(Examination& exam, const std::vector<Draft>& drafts, bool hangs,
                           const std::function<bool(const Probe&)>& still_fails, std::size_t last_run) {
    for (auto draft = drafts.begin(); draft != drafts.end(); ++draft) {
        if (exam.find(*draft) == nullptr && exam.program().runs() < last_run) {
            hangs ? exam.ask_anyway({*draft})
                  : exam.ask({draft, draft + std::min<std::ptrdiff_t>(2, drafts.end() - draft)});
        }
        if (const Probe* probe = exam.find(*draft); probe != nullptr && still_fails(*probe)) {
            return probe;
        }
    }
    return nullptr;
}

}  // namespace

Bulk bulk_of(const Draft& draft) {
    Bulk bulk{
        .villages = draft.villages.size(), .roads = draft.roads.size(), .army = draft.army().inhabitants};
    for (const Draft::Place& place : draft.villages) {
        if (place.side != Allegiance::own) {
            ++bulk.stops;
            bulk.others += place.inhabitants;
        }
    }
    return bulk;
}

/// The army shrinks last, since an army that loses under both answers would hide the failure.
const Probe& shrink(Examination& exam, const MapMaker& maker, const Probe& failure,
                    const std::function<bool(const Probe&)>& still_fails, std::size_t runs) {
    constexpr std::size_t runs_for_the_army = 8;
    const std::size_t last_run = exam.program().runs() + runs;
    const Probe* smallest = &failure;
    while (const Probe* next = first_failure(exam, with_less_on_the_way(*smallest, maker), failure.hung(),
                                             still_fails, last_run - runs_for_the_army)) {
        smallest = next;
    }
    while (const Probe* next =
               first_failure(exam, with_a_smaller_army(*smallest), failure.hung(), still_fails, last_run)) {
        smallest = next;
    }
    // Round costs and roads in order are easier to follow by hand.
    Draft tidy = smallest->draft;
    for (Draft::Road& road : tidy.roads) {
        road.cost = std::min<std::int64_t>(road.cost, 10);
    }
    std::ranges::stable_sort(tidy.roads, {},
                             [](const Draft::Road& road) { return std::pair(road.from, road.to); });
    const Probe* tidied =
        failure.hung() ? nullptr : first_failure(exam, {tidy}, false, still_fails, last_run + 1);
    return tidied != nullptr ? *tidied : *smallest;
}

}  // namespace warcast::classroom
