#include <algorithm>

#include <warcast/balance/matchups.hpp>
#include <warcast/classroom/generate/generate.hpp>
#include <warcast/classroom/generate/sampler.hpp>
#include <warcast/map/reader.hpp>
namespace warcast::classroom {
namespace {

void refuse_too_few_villages(const MapBrief& brief) {
    const auto fewer_than = [&brief](std::int64_t least) { return brief.villages.value_or(least) < least; };
    if (brief.kind == MapKind::victory && fewer_than(3)) {
        throw InputError(msg("a victory needs at least 3 villages: the start, a rest and a battle"));
    }
    if (brief.kind == MapKind::detour && fewer_than(3)) {
        throw InputError(msg("a detour needs at least 3 villages, so that there are two routes"));
    }
    if (brief.kind == MapKind::unreachable && !brief.rules.one_way && fewer_than(4)) {
        throw InputError(
            msg("on two-way roads, an unreachable destination needs at least 4 villages, so that each has a "
                "road"));
    }
}

/// A map has one answer only if no race on it rolls. A race that fails is left out too, unless it was asked
/// for.
std::vector<std::string> races_for_exam(const MapBrief& brief, const Roster& roster, Exam& exam) {
    std::vector<std::string>& left_to_chance = exam.left_to_chance;
    std::vector<std::string> wished = distinct_races(brief.races, roster);
    if (wished.empty()) {
        std::ranges::transform(roster.races(), std::back_inserter(wished), &Race::name);
    }
    std::vector<std::string> races;
    for (const std::string& race : wished) {
        try {
            (rolls_on_the_march(race, brief.rules, roster) ? left_to_chance : races).push_back(race);
        } catch (const PluginError& error) {
            if (!brief.races.empty()) {
                throw;
            }
            exam.warnings.push_back(msg("{} is left out: {}", race, error.message()));
        }
    }
    if (!left_to_chance.empty() && (races.empty() || !brief.races.empty())) {
        throw InputError(msg("{} uses chance, so its maps would have no single answer for the key",
                             left_to_chance.front()));
    }
    if (races.empty()) {
        throw InputError(msg("no race is loaded to put on the maps"));
    }
    return races;
}

/// Indices into the list of all departures.
using DeparturePlaces = std::vector<std::size_t>;

struct TellingMap {
    ExamMap map;
    DeparturePlaces shows;
};

/// Why no map at all can show a departure, if that is plain.
std::optional<Message> why_never_shown(const Readings& readings, Departure departure, const MapBrief& brief) {
    const std::string& race = readings.choices()[departure.choice].race;
    if (!race.empty() && std::ranges::count(brief.races, race) == 0) {
        return msg("that race is not on these maps");
    }
    return why_moot(brief.rules, readings.rules(departing(readings.in_force(), departure)));
}

/// The maps that a telling exam is chosen from, each with the departures that it shows. The choice is a
/// greedy set cover: each map taken shows the most departures that the maps before it do not.
class TellingPool {
public:
    TellingPool(const MapBrief& brief, std::uint64_t seed, const Roster& roster, const Workers& workers)
        : brief_(brief),
          roster_(roster),
          workers_(workers),
          readings_(roster, brief_.rules),
          departures_(readings_.departures()),
          sampler_(brief_, seed, roster, workers),
          times_chosen_(departures_.size()) {
        for (std::size_t place = 0; place < departures_.size(); ++place) {
            if (!why_never_shown(readings_, departures_[place], brief_)) {
                possible_.push_back(place);
            }
        }
        missing_ = possible_;
    }

    /// Samples ordinary maps first, and then searches in turn for each departure that none of them shows.
    void fill(std::size_t count) {
        constexpr std::size_t spare_maps = 100;
        constexpr std::size_t rounds = 60;
        add(tried_under(possible_, sampler_.take(count + spare_maps)));
        for (std::size_t round = 0; round < rounds && !missing_.empty(); ++round) {
            add(tried_under(possible_, look_for(missing_[round % missing_.size()])));
        }
    }

    ExamMap take_best() {
        const auto best = std::ranges::max_element(maps_, {}, [this](const auto& map) { return worth(map); });
        for (const std::size_t place : best->shows) {
            ++times_chosen_[place];
        }
        ExamMap map = std::move(best->map);
        maps_.erase(best);
        return map;
    }

    [[nodiscard]] std::size_t departures() const { return departures_.size(); }

    [[nodiscard]] std::vector<Unshown> unshown() const {
        std::vector<Unshown> all;
        for (std::size_t place = 0; place < departures_.size(); ++place) {
            if (times_chosen_[place] == 0) {
                const Message otherwise = std::ranges::count(missing_, place) > 0
                                              ? msg("it changed the answer of no map that was tried")
                                              : msg("it takes more maps; raise --count");
                all.push_back({readings_.value(departures_[place]).flags,
                               why_never_shown(readings_, departures_[place], brief_).value_or(otherwise)});
            }
        }
        return all;
    }

private:
    [[nodiscard]] DeparturePlaces shown_by(const ExamMap& exam_map, const DeparturePlaces& places,
                                           const Progress& progress) const {
        const Map map = read_map({"generate", exam_map.text}, roster_).map;
        DeparturePlaces shown;
        std::ranges::copy_if(places, std::back_inserter(shown), [&](std::size_t place) {
            const auto answer = readings_.answer(map, departing(readings_.in_force(), departures_[place]),
                                                 Readings::trial_turns, progress);
            return answer && answer->as_graded() != exam_map.answer.as_graded();
        });
        return shown;
    }

    [[nodiscard]] std::vector<TellingMap> tried_under(const DeparturePlaces& places,
                                                      std::vector<ExamMap> maps) const {
        std::vector<TellingMap> tried(maps.size());
        for_each_in_parallel(maps.size(), translatable("Making maps"), workers_,
                             [&](std::size_t index, const Progress& own) {
                                 tried[index].shows = shown_by(maps[index], places, own);
                                 tried[index].map = std::move(maps[index]);
                             });
        return tried;
    }

    std::vector<ExamMap> look_for(std::size_t place) {
        constexpr std::size_t tries = 96;
        sampler_.feature(readings_.choices()[departures_[place].choice].race);
        std::vector<ExamMap> found;
        for (TellingMap& tried : tried_under({place}, sampler_.take(tries))) {
            if (!tried.shows.empty()) {
                found.push_back(std::move(tried.map));
            }
        }
        return found;
    }

    void add(std::vector<TellingMap> maps) {
        for (TellingMap& map : maps) {
            std::erase_if(missing_,
                          [&map](std::size_t place) { return std::ranges::count(map.shows, place) > 0; });
            maps_.push_back(std::move(map));
        }
    }

    /// Ranks a map by the departures that it is the first to show, and then by those that few maps show.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> worth(const TellingMap& map) const {
        std::pair<std::int64_t, std::int64_t> worth;
        for (const std::size_t place : map.shows) {
            worth.first += times_chosen_[place] == 0 ? 1 : 0;
            worth.second += 1'000'000 / (1 + times_chosen_[place]);
        }
        return worth;
    }

    const MapBrief& brief_;
    const Roster& roster_;
    const Workers& workers_;
    Readings readings_;
    std::vector<Departure> departures_;
    MapSampler sampler_;
    DeparturePlaces possible_;
    DeparturePlaces missing_;  // the possible departures that no map of the pool shows
    std::vector<TellingMap> maps_;
    std::vector<std::int64_t> times_chosen_;  // for each departure, how many maps taken show it
};

}  // namespace

Exam generate(MapBrief brief, std::size_t count, std::uint64_t seed, const Roster& roster,
              const Workers& workers) {
    refuse_too_few_villages(brief);
    Exam exam;
    brief.races = races_for_exam(brief, roster, exam);
    if (brief.kind == MapKind::telling) {
        TellingPool pool(brief, seed, roster, workers);
        pool.fill(count);
        std::generate_n(std::back_inserter(exam.maps), count, [&pool] { return pool.take_best(); });
        exam.departures = pool.departures();
        exam.unshown = pool.unshown();
    } else {
        exam.maps = MapSampler(brief, seed, roster, workers).take(count);
    }
    for (const ExamMap& exam_map : exam.maps) {
        const Map map = read_map({"generate", exam_map.text}, roster).map;
        exam.races.insert(map.races().begin(), map.races().end());
    }
    return exam;
}

}  // namespace warcast::classroom
