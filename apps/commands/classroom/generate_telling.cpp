#include "commands/classroom/generate_telling.hpp"

#include <algorithm>

#include <warcast/base/parallel.hpp>
#include <warcast/map/reader.hpp>

#include "commands/classroom/generate_search.hpp"

namespace warcast::service {
namespace {

/// Places in a list of departures.
using DeparturePlaces = std::vector<std::size_t>;

struct TellingMap {
    ExamMap map;
    DeparturePlaces shows;
};

/// Of an answer other than a victory, `grade` compares only the outcome.
bool graded_apart(const MapAnswer& one, const MapAnswer& other) {
    return one.outcome == Outcome::victory ? one != other : one.outcome != other.outcome;
}

/// Why no map at all can show a departure, if that is plain.
std::optional<Message> why_never_shown(const Readings& readings, Departure departure,
                                       const SketchBrief& brief) {
    const std::string& race = readings.choices()[departure.choice].race;
    if (!race.empty() && std::ranges::count(brief.races, race) == 0) {
        return msg("that race is not on these maps");
    }
    return why_moot(brief.rules, readings.rules(departing(readings.in_force(), departure)));
}

/// The maps to choose from, each with the departures that it shows.
class TellingPool {
public:
    TellingPool(const GenerateRequest& request, const Environment& environment)
        : brief_(request.brief),
          environment_(environment),
          readings_(environment.roster, brief_.rules),
          departures_(readings_.departures()),
          search_(brief_, request.seed, environment),
          times_chosen_(departures_.size()) {
        for (std::size_t place = 0; place < departures_.size(); ++place) {
            if (!why_never_shown(readings_, departures_[place], brief_)) {
                possible_.push_back(place);
            }
        }
        missing_ = possible_;
    }

    /// Ordinary maps first, and then rounds of search for each departure that is still missing, in turn.
    void fill(std::size_t count) {
        constexpr std::size_t spare_maps = 100;
        constexpr std::size_t rounds = 60;
        add(tried_under(possible_, search_.take(count + spare_maps)));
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
        const Map map = read_map({"generate", exam_map.text}, environment_.roster).map;
        DeparturePlaces shown;
        std::ranges::copy_if(places, std::back_inserter(shown), [&](std::size_t place) {
            const auto answer = readings_.answer(map, departing(readings_.in_force(), departures_[place]),
                                                 Readings::trial_turns, progress);
            return answer && graded_apart(exam_map.answer, *answer);
        });
        return shown;
    }

    [[nodiscard]] std::vector<TellingMap> tried_under(const DeparturePlaces& places,
                                                      std::vector<ExamMap> maps) const {
        std::vector<TellingMap> tried(maps.size());
        for_each_in_parallel(maps.size(), translatable("Making maps"), environment_.progress,
                             [&](std::size_t index, const Progress& own) {
                                 tried[index].shows = shown_by(maps[index], places, own);
                                 tried[index].map = std::move(maps[index]);
                             });
        return tried;
    }

    std::vector<ExamMap> look_for(std::size_t place) {
        constexpr std::size_t tries = 96;
        search_.feature(readings_.choices()[departures_[place].choice].race);
        std::vector<ExamMap> found;
        for (TellingMap& tried : tried_under({place}, search_.take(tries))) {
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

    /// What it shows for the first time, and then what has been shown seldom.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> worth(const TellingMap& map) const {
        std::pair<std::int64_t, std::int64_t> worth;
        for (const std::size_t place : map.shows) {
            worth.first += times_chosen_[place] == 0 ? 1 : 0;
            worth.second += 1'000'000 / (1 + times_chosen_[place]);
        }
        return worth;
    }

    const SketchBrief& brief_;
    const Environment& environment_;
    Readings readings_;
    std::vector<Departure> departures_;
    MapSearch search_;
    DeparturePlaces possible_;
    DeparturePlaces missing_;  // possible, but shown by no map of the pool
    std::vector<TellingMap> maps_;
    std::vector<std::int64_t> times_chosen_;  // for each departure, how many maps taken show it
};

}  // namespace

void choose_telling_maps(const GenerateRequest& request, const Environment& environment, Exam& exam) {
    const auto count = static_cast<std::size_t>(request.count);
    TellingPool pool(request, environment);
    pool.fill(count);
    std::generate_n(std::back_inserter(exam.maps), count, [&pool] { return pool.take_best(); });
    exam.departures = pool.departures();
    exam.unshown = pool.unshown();
}

}  // namespace warcast::service
