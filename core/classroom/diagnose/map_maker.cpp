#include <algorithm>
#include <numeric>

#include <warcast/classroom/diagnose/map_maker.hpp>
#include <warcast/classroom/generate/sketch.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::classroom {
namespace {

/// No army reaches 1,000, which a program might print as "1.000".
constexpr std::int64_t largest_army = 800;

Draft::Place enemies(std::int64_t count, const std::string& race) { return {count, race, Allegiance::enemy}; }
Draft::Place allies(std::int64_t count, const std::string& race) { return {count, race, Allegiance::ally}; }

/// Adds a road that leads nowhere at each end of the list of roads, so that a copy of the map neither begins
/// nor ends with the route's cost.
Draft with_dead_ends(Draft draft) {
    const std::size_t first = draft.villages.size();
    draft.villages.resize(first + 2, allies(1, draft.army().race));
    draft.roads.insert(draft.roads.begin(), {draft.start, first, 300});
    draft.roads.push_back({draft.start, first + 1, 400});
    return draft;
}

Draft cut_off(const std::string& race) {
    Draft draft =
        Draft::from(3, race).then(allies(1, race), 4).then(allies(1, race), 6).then(enemies(1, race), 5);
    draft.roads.erase(draft.roads.begin() + 1);
    return draft;
}

}  // namespace

std::int64_t MapMaker::between(std::int64_t least, std::int64_t most) {
    return least - 1 + static_cast<std::int64_t>(dice_.draw(static_cast<std::uint64_t>(most - least + 1)));
}

std::size_t MapMaker::index_below(std::size_t count) {
    return static_cast<std::size_t>(dice_.draw(count) - 1);
}

/// A road takes a few days at the pace of the model.
std::int64_t MapMaker::road() {
    return between(1, 9 * std::min<std::int64_t>(model_.rules().stop_cost(), 100));
}

Draft::Place MapMaker::idle_ally(const Draft& draft) const {
    const bool one_would_join = model_.rules().recruit && model_.rules().recruit_all;
    return allies(one_would_join && !dialect_.no_empty_village ? 0 : 1, draft.army().race);
}

Draft::Place MapMaker::quiet_village(const Draft& draft) const {
    return dialect_.one_own_village ? idle_ally(draft) : Draft::Place{5, draft.army().race, Allegiance::own};
}

std::optional<std::int64_t> MapMaker::losses(Draft draft) const {
    draft.army().inhabitants = largest_army;
    const auto answer = model_.answer(draft.map());
    if (!answer || answer->outcome != Outcome::victory) {
        return std::nullopt;
    }
    return std::max<std::int64_t>(0, largest_army - answer->survivors);
}

/// Gives the army about twice the warriors that it will lose.
Draft MapMaker::with_ample_army(Draft draft) {
    if (always_close_) {
        return close_call(std::move(draft));
    }
    draft.army().inhabitants = std::min(largest_army, (2 * losses(draft).value_or(0)) + between(6, 15));
    return draft;
}

Draft MapMaker::close_call(Draft draft) {
    draft.army().inhabitants = std::max<std::int64_t>(1, losses(draft).value_or(1) + between(0, 1));
    return draft;
}

/// The armies, the costs and the ids are far apart, also if the costs are divided by 10.
std::vector<LessonMap> MapMaker::lessons() const {
    using enum Lesson::Kind;
    std::vector<std::string> by_damage = races_;
    std::ranges::stable_sort(by_damage, {},
                             [this](const auto& name) { return model_.roster().race(name).facts().damage; });
    const auto weak = [&](std::size_t rank) { return by_damage[rank % by_damage.size()]; };
    const auto strong = [&](std::size_t rank) {
        return by_damage[by_damage.size() - 1 - (rank % by_damage.size())];
    };
    const auto from = [this](std::int64_t army, std::size_t turn) { return Draft::from(army, race(turn)); };
    return {
        {peaceful, from(137, 0).then({5, race(0), Allegiance::own}, 70)},
        {peaceful, with_dead_ends(from(241, 1).then(allies(1, race(1)), 190))},
        {peaceful,
         from(263, 2).then(allies(1, race(2)), 23).then(allies(1, race(2)), 52).then(allies(1, race(2)), 41)},
        {easy_fight, with_dead_ends(from(229, 0).then(enemies(8, race(1)), 110))},
        {easy_fight, from(283, 1).then(enemies(7, race(2)), 83).then(allies(1, race(1)), 64)},
        {easy_fight, from(311, 2).then(enemies(4, race(3)), 97).then(enemies(6, race(0)), 36)},
        {easy_fight, from(251, 3).then(enemies(9, race(0)), 160)},
        {hopeless_fight, Draft::from(3, weak(0)).then(enemies(40, strong(0)), 12)},
        {hopeless_fight, Draft::from(2, weak(1)).then(allies(1, weak(1)), 8).then(enemies(60, strong(1)), 9)},
        {no_route, cut_off(race(0))}};
}

std::vector<Draft> MapMaker::single_routes() {
    std::vector<Draft> drafts;
    // Each letter is a village: p for a pass, a for one ally, m for many allies, and b for a battle. The road
    // to a capital letter is written backwards.
    for (const std::string_view stops : {"p", "a", "b", "pp", "ap", "bp", "ppp", "aaaa", "bba", "pbpb", "m",
                                         "mp", "mm", "bm", "pm", "P", "pP", "Ap"}) {
        Draft draft = Draft::from(between(20, 60), race(drafts.size()));
        for (const char letter : stops) {
            const int stop = letter | 0x20;
            Draft::Place place = stop == 'p' ? quiet_village(draft) : allies(1, draft.army().race);
            if (stop == 'b' || stop == 'm') {
                const std::string& other = race(index_below(races_.size()));
                place = stop == 'b' ? enemies(1, other) : allies(between(6, 30), other);
            }
            draft.then(place, between(2, 49));
            if (letter != stop) {
                std::swap(draft.roads.back().from, draft.roads.back().to);
            }
        }
        drafts.push_back(draft);
    }
    drafts.push_back(cut_off(race(1)));
    drafts.push_back(cut_off(race(2)).without(2));
    return drafts;
}

std::vector<Draft> MapMaker::duels(int rests) {
    constexpr std::size_t most_duels = 20;
    std::vector<Draft> drafts;
    for (std::size_t pair = 0; pair < std::min(most_duels, races_.size() * races_.size()); ++pair) {
        Draft draft = Draft::from(1, race(pair));
        for (int rest = 0; rest < rests; ++rest) {
            draft.then(idle_ally(draft), road());
        }
        const Draft::Place foe = enemies(between(25, 40), race(pair + (pair / races_.size())));
        drafts.push_back(with_ample_army(draft.then(foe, road())));
    }
    return drafts;
}

std::vector<Draft> MapMaker::edge_cases() {
    const auto from = [this](std::size_t turn) { return Draft::from(30, race(turn)); };
    const auto with_road = [](Draft draft, Draft::Road extra) {
        draft.roads.push_back(extra);
        return draft;
    };
    std::vector<Draft> drafts;
    for (std::size_t turn = 0; turn < 2; ++turn) {
        const Draft near = from(turn).then(quiet_village(from(turn)), 30);
        Draft at_home = near;
        at_home.destination = at_home.start;
        drafts.insert(drafts.end(),
                      {at_home, with_road(near, {0, 1, turn == 0 ? 10 : 50}),
                       from(turn).then(enemies(0, race(turn)), 20).then(enemies(2, race(turn + 1)), 30),
                       from(turn).then(allies(0, race(turn)), 20).then(enemies(3, race(turn + 1)), 30)});
    }
    return drafts;
}

/// Half of the chains have one race of enemies, so that a failure points to few races. The others have many
/// tiny battles, since a small change to a race shows best in what a unit carries from one to the next.
Draft MapMaker::chain(const std::vector<std::string>& races, MapFamily family) {
    constexpr std::int64_t most_stops = 4;
    const auto any_race = [&] { return races[index_below(races.size())]; };
    const bool crowded = family == MapFamily::recruits || family == MapFamily::campaigns;
    const bool rests = family != MapFamily::battles;
    Draft draft = Draft::from(1, any_race());
    draft.army().inhabitants = between(1, 12);
    const std::string usual_race = any_race();
    const bool varied = one_in(2);
    const std::int64_t stops = varied ? most_stops : between(rests ? 2 : 1, most_stops);
    const std::int64_t sure_rest = rests ? between(1, stops - 1) : 0;
    for (std::int64_t stop = 1; stop <= stops; ++stop) {
        const std::string other = varied || crowded ? any_race() : usual_race;
        Draft::Place place = enemies(between(1, varied || one_in(2) ? 3 : 14), other);
        if (family == MapFamily::crossroads) {
            place = sure_rest % 2 == 1 || one_in(2) ? quiet_village(draft) : idle_ally(draft);
        } else if (stop == sure_rest || (rests && stop < stops && one_in(4))) {
            place = crowded ? allies(between(2, 30), other) : idle_ally(draft);
        }
        draft.then(place, road());
    }
    return draft;
}

/// Each side road costs about as much as the part of the chain that it spans, so that routes nearly tie.
Draft MapMaker::with_side_roads(Draft chain) {
    const std::size_t links = chain.roads.size();
    const std::int64_t day = std::min<std::int64_t>(model_.rules().stop_cost(), 100);
    for (std::size_t from = 0; from < links; ++from) {
        std::int64_t spanned = chain.roads[from].cost;
        for (std::size_t to = from + 2; to <= links; ++to) {
            spanned += chain.roads[to - 1].cost;
            if (!one_in(3) || chain.roads.size() == links) {
                const std::int64_t cost = one_in(4) ? road() : spanned + between(-3 * day, 5 * day);
                chain.roads.push_back({from, to, std::max<std::int64_t>(1, cost)});
            }
        }
    }
    chain.destination -= links > 2 && one_in(5) ? 1U : 0U;
    return chain;
}

/// Turns a few roads round. On half of the maps, the mission no longer runs from the first id to the last.
Draft MapMaker::shuffled(const Draft& draft) {
    const auto shuffle = [this](auto& items, std::size_t first, std::size_t end) {
        for (; first + 1 < end; ++first) {
            std::swap(items[first], items[first + index_below(end - first)]);
        }
    };
    std::vector<std::size_t> ids(draft.villages.size());
    std::iota(ids.begin(), ids.end(), 0);
    const std::size_t fixed = index_below(2);
    shuffle(ids, fixed, ids.size() - fixed);
    Draft mixed{draft.villages, {}, ids[draft.start], ids[draft.destination]};
    for (std::size_t village = 0; village < ids.size(); ++village) {
        mixed.villages[ids[village]] = draft.villages[village];
    }
    for (const auto& [from, to, cost] : draft.roads) {
        mixed.roads.push_back(one_in(6) ? Draft::Road{ids[to], ids[from], cost}
                                        : Draft::Road{ids[from], ids[to], cost});
    }
    shuffle(mixed.roads, 0, mixed.roads.size());
    return mixed;
}

Draft MapMaker::sketch(const std::vector<std::string>& races, bool long_march) {
    MapBrief brief{.kind = MapKind::telling, .races = races, .rules = model_.rules()};
    brief.featured = long_march ? races[index_below(races.size())] : "";
    return Draft::of(read_map({"diagnose", sketch_map(brief, dice_.draw(1'000'000'000))}).map);
}

Draft MapMaker::variation(Draft draft, const std::vector<std::string>& races) {
    const auto any_race = [&] { return races[index_below(races.size())]; };
    const auto is_allowed = [&](const std::string& name) { return std::ranges::count(races, name) > 0; };
    const std::string old_race = draft.army().race;
    const std::string our_race = is_allowed(old_race) ? old_race : any_race();
    for (Draft::Place& place : draft.villages) {
        if (place.side != Allegiance::enemy && place.race == old_race) {
            place.race = our_race;
        } else if (!is_allowed(place.race)) {
            place.race = any_race();
        }
        if (place.side == Allegiance::enemy && one_in(3)) {
            place.inhabitants = between(1, place.inhabitants + 3);
        }
    }
    if (one_in(3)) {
        return draft;
    }
    return one_in(2) ? close_call(std::move(draft)) : with_ample_army(std::move(draft));
}

Draft MapMaker::make(MapFamily family, const std::vector<std::string>& races) {
    switch (family) {
    case MapFamily::crossroads:
    case MapFamily::campaigns:
        return with_ample_army(shuffled(with_side_roads(chain(races, family))));
    case MapFamily::recruits:
        return one_in(2) ? chain(races, family) : with_ample_army(chain(races, family));
    case MapFamily::close_calls:
        return close_call(chain(races, one_in(2) ? MapFamily::battles : MapFamily::rests));
    case MapFamily::sketches:
    case MapFamily::long_marches:
        return sketch(races, family == MapFamily::long_marches);
    default:
        return with_ample_army(chain(races, family));
    }
}

}  // namespace warcast::classroom
