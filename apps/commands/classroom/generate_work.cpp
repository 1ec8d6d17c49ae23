#include "commands/classroom/generate_work.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <warcast/balance/matchups.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/map/reader.hpp>

#include "commands/classroom/generate_search.hpp"
#include "commands/classroom/generate_telling.hpp"

namespace warcast::service {
namespace {

void refuse_too_few_villages(const SketchBrief& brief) {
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

/// A map has one answer only if no race on it rolls. One that fails is left out too, unless it was asked for.
std::vector<std::string> races_for_exam(const SketchBrief& brief, const Roster& roster, Exam& exam) {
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

std::vector<std::string> races_of_exam(const Exam& exam, const Roster& roster) {
    std::set<std::string> races;
    for (const ExamMap& exam_map : exam.maps) {
        const Map map = read_map({"generate", exam_map.text}, roster).map;
        races.insert(map.races().begin(), map.races().end());
    }
    return {races.begin(), races.end()};
}

}  // namespace

Exam generate(const GenerateRequest& request, const Environment& environment) {
    refuse_too_few_villages(request.brief);
    Exam exam{request.brief.kind, request.seed, rules_words(request.brief.rules, {}),
              environment.roster.overrides()};
    GenerateRequest settled = request;
    settled.brief.races = races_for_exam(request.brief, environment.roster, exam);
    if (exam.kind == MapKind::telling) {
        choose_telling_maps(settled, environment, exam);
    } else {
        exam.maps =
            MapSearch(settled.brief, request.seed, environment).take(static_cast<std::size_t>(request.count));
    }
    exam.races = races_of_exam(exam, environment.roster);
    return exam;
}

std::vector<std::string> exam_file_names(std::size_t maps) {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(maps).size());
    std::vector<std::string> names;
    for (std::size_t number = 1; number <= maps; ++number) {
        names.push_back(fmt::format("map-{:0{}}.txt", number, digits));
    }
    names.emplace_back("key.csv");
    return names;
}

}  // namespace warcast::service
