#include <algorithm>
#include <limits>

#include <warcast/classroom/generate/sampler.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/planner/best_route.hpp>

namespace warcast::classroom {
namespace {

// Effort is counted in turns, and not in time, so that every machine gives up at the same point.
constexpr std::int64_t turns_of_a_sketch = 30'000;
constexpr std::int64_t steps_of_a_sketch_plan = 3'000;
constexpr std::int64_t effort_of_a_sketch = 1'000;
constexpr std::int64_t effort_of_a_step = 20;
constexpr std::int64_t effort_between_finds = 3'000'000;

struct TriedSketch {
    std::string text;
    std::optional<MapAnswer> answer;
    bool fits = false;
    bool rolled = false;
    std::int64_t effort = effort_of_a_sketch;
};

bool rests_and_fights(const Map& map, const Route& route) {
    return std::ranges::any_of(route, [&map](VillageIndex at) { return map.village(at).gives_rest(); }) &&
           std::ranges::any_of(route, [&map](VillageIndex at) { return map.village(at).gives_battle(); });
}

bool proves_to_be(MapKind kind, const Campaign& campaign, const MarchResult& march, std::int64_t& effort) {
    if (kind == MapKind::telling) {
        return true;
    }
    if (kind == MapKind::unreachable) {
        return march.outcome == Outcome::unreachable;
    }
    if (kind == MapKind::victory) {
        return march.outcome == Outcome::victory && rests_and_fights(campaign.map(), march.route);
    }
    if (march.outcome != Outcome::defeat) {
        return false;
    }
    Plan plan{.usual_route = march.route,
              .usual_days = days_along(campaign.map(), campaign.rules(), march.route),
              .usual = march};
    find_best_route(campaign, {.budget = steps_of_a_sketch_plan}, plan);
    effort += plan.best.work * effort_of_a_step;
    return plan.best.status == (kind == MapKind::detour ? PlanStatus::optimal : PlanStatus::impossible);
}

TriedSketch try_sketch(const MapBrief& brief, std::uint64_t seed, const Roster& roster,
                       const Progress& progress = {}) {
    TriedSketch tried{sketch_map(brief, seed)};
    const Map map = read_map({"generate", tried.text}, roster).map;
    const Campaign campaign(map, roster, brief.rules);
    EventBus unheard;
    Meter meter(turns_of_a_sketch, progress);
    try {
        const MarchResult march =
            campaign.march(campaign.inhabitants(map.start()), choose_route(map, brief.rules), unheard, meter);
        tried.fits = proves_to_be(brief.kind, campaign, march, tried.effort);
        tried.answer = MapAnswer::of(march);
    } catch (const NeedsDice&) {
        tried.rolled = true;
    } catch (const LimitError&) {
        tried.fits = false;
    }
    tried.effort += meter.used();
    return tried;
}

}  // namespace

std::vector<ExamMap> MapSampler::take(std::size_t count) {
    while (found_.size() < count) {
        if (effort_ > effort_between_finds) {
            throw InputError(msg("gave up on --want {} after {} tries in a row: {}",
                                 map_kind_names().at(static_cast<std::size_t>(brief_.kind)), outcomes_.size(),
                                 obstacle()));
        }
        try_a_batch(static_cast<double>(found_.size()) / static_cast<double>(count));
    }
    const auto end = found_.begin() + static_cast<std::ptrdiff_t>(count);
    std::vector<ExamMap> taken(found_.begin(), end);
    found_.erase(found_.begin(), end);
    return taken;
}

void MapSampler::try_a_batch(double done) {
    constexpr std::size_t batch = 32;
    const Progress report = [this, done](std::string_view task, double /*of_the_batch*/) {
        if (workers_.progress) {
            workers_.progress(task, done);
        }
    };
    std::vector<std::uint64_t> seeds(batch);
    std::ranges::generate(seeds, [this] { return seeds_.draw(std::numeric_limits<std::uint64_t>::max()); });
    std::vector<TriedSketch> tries(batch);
    for_each_in_parallel(batch, translatable("Making maps"), Workers{report, workers_.threads},
                         [&](std::size_t index, const Progress& own) {
                             tries[index] = try_sketch(brief_, seeds[index], roster_, own);
                         });
    for (const TriedSketch& tried : tries) {
        if (tried.fits && tried.answer && seen_.insert(tried.text).second) {
            found_.push_back({tried.text, *tried.answer});
            effort_ = 0;
            outcomes_.clear();
        } else {
            effort_ += tried.effort;
            outcomes_.insert(tried.answer ? std::optional(tried.answer->outcome) : std::nullopt);
        }
    }
}

Message MapSampler::obstacle() const {
    const auto mostly = [this](std::optional<Outcome> outcome) {
        return 2 * outcomes_.count(outcome) > outcomes_.size();
    };
    if (mostly(std::nullopt)) {
        return msg("these races use chance, or their battles go on too long");
    }
    if (mostly(Outcome::stalemate)) {
        return msg("under these rules, these races' battles end in a stalemate");
    }
    if (!outcomes_.contains(Outcome::victory) && brief_.kind == MapKind::victory) {
        return msg("under these rules, these races never won");
    }
    if (!outcomes_.contains(Outcome::defeat) && brief_.kind != MapKind::victory) {
        return msg("under these rules, these races never lost");
    }
    return msg("no new map was of that kind; try other --villages or --races");
}

bool rolls_on_the_march(const std::string& race, const Rules& rules, const Roster& roster) {
    constexpr std::uint64_t maps = 4;
    const MapBrief brief{.races = {race}, .rules = rules};
    for (std::uint64_t seed = 0; seed < maps; ++seed) {
        if (try_sketch(brief, seed, roster).rolled) {
            return true;
        }
    }
    return false;
}

}  // namespace warcast::classroom
