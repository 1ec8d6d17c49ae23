#include "service/grade.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include <warcast/base/parallel.hpp>
#include <warcast/base/text.hpp>

#include "service/grade_search.hpp"

namespace warcast::service {
namespace {

/// The file, or else the one in its folder that differs only in letter case, as Windows would find it.
std::filesystem::path in_any_case(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored)) {
        return path;
    }
    std::vector<std::filesystem::path> alike;
    const std::filesystem::path folder = path.has_parent_path() ? in_any_case(path.parent_path()) : "";
    for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        if (same_word(entry.path().filename().string(), path.filename().string())) {
            alike.push_back(folder / entry.path().filename());
        }
    }
    return alike.size() == 1 ? alike[0] : path;
}

/// A map, or why there is none.
struct ShelvedMap {
    std::filesystem::path path;
    std::unique_ptr<GradedMap> map = nullptr;
    Message fault = {};

    void load(const ReadingSpace& space, const Roster& roster, const Progress& progress) {
        try {
            if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
                throw InputError(msg("it is not an ordinary file"));
            }
            Map read = read_map(read_map_file(path == "-" ? "./-" : path), roster, progress).map;
            if (read.size() > most_graded_villages) {
                throw LimitError(msg("it passes the limit of {} villages for grading", most_graded_villages));
            }
            map = std::make_unique<GradedMap>(std::move(read), space, progress);
        } catch (const Error& error) {
            const std::string name = printable(path.string());
            const bool names_it = std::string_view(error.what()).starts_with(name + ":");
            fault = names_it ? error.message() : verbatim("{}: {}", name, error.message());
        }
    }
};

struct StudentRow {
    const AnswerRow* row;
    std::size_t map;  ///< its place on the shelf
};

/// An outcome alone is easy to match, and a crash says nothing of a reading, so numbers are judged if there
/// are any. A departure can be chosen to fit any one map, so a reading must explain a few more maps than
/// that.
Fit fit_of(const SplitReading& reading, std::size_t departures, std::vector<Evidence> evidence) {
    constexpr std::size_t spare_maps = 3;
    const auto lacks_numbers = [](const Evidence& one) { return !one.given.survivors && !one.given.days; };
    const bool numbers = !std::ranges::all_of(evidence, lacks_numbers);
    std::erase_if(evidence,
                  [&](const Evidence& one) { return one.given.failed || (numbers && lacks_numbers(one)); });

    std::size_t explained = 0;
    std::set<const GradedMap*> maps;
    for (const auto& [map, given] : evidence) {
        if (explains(map->trial(reading), given)) {
            ++explained;
            maps.insert(map);
        }
    }
    if (2 * explained <= evidence.size()) {
        return Fit::none;
    }
    return departures == 0 || (numbers && maps.size() >= departures + spare_maps) ? Fit::fits : Fit::doubtful;
}

Grade grade_student(const std::vector<StudentRow>& rows, const std::vector<ShelvedMap>& shelf,
                    const ReadingSpace& space, const Progress& progress) {
    Grade grade{.who = rows.front().row->who};
    std::vector<Evidence> evidence;
    std::vector<std::string> names;
    for (const auto& [row, place] : rows) {
        if (shelf[place].map && !row->answer.blank()) {
            evidence.push_back({shelf[place].map.get(), row->answer});
            names.push_back(row->map);
        } else {
            grade.unmarked.push_back(row->map);
        }
    }

    const auto [found, cut_short] = find_reading(space, evidence, progress);
    grade.cut_short = cut_short;
    grade.flags = space.readings.flags(space.whole(found));
    for (const Departure departure : departures_in(space.whole(found))) {
        grade.reading.push_back({space.readings.choices()[departure.choice], departure.value});
    }

    for (const auto& [map, given] : evidence) {
        const Trial in_force = map->trial({0, space.readings.in_force()});
        const Trial trial = map->trial(found);
        grade.right += explains(in_force, given) ? 1U : 0U;
        if (!explains(trial, given)) {
            grade.unexplained.push_back({names[grade.answers], map->map().size(),
                                         map->map().roads().arc_count(), given, trial.answer,
                                         in_force.answer});
        }
        ++grade.answers;
    }
    grade.explained = grade.answers - grade.unexplained.size();
    grade.fit = fit_of(found, grade.reading.size(), std::move(evidence));
    std::ranges::stable_sort(grade.unexplained, {}, [](const UnexplainedAnswer& answer) {
        return std::tie(answer.villages, answer.roads, answer.map);
    });
    return grade;
}

}  // namespace

Grades grade(const GradeRequest& request, const Environment& environment) {
    std::vector<ShelvedMap> shelf;
    std::map<std::filesystem::path, std::size_t> map_places;
    std::vector<std::vector<StudentRow>> students;
    std::map<std::string, std::size_t> student_places;
    for (const AnswerRow& row : request.rows) {
        const auto [map, new_map] =
            map_places.try_emplace((request.folder / row.map).lexically_normal(), shelf.size());
        if (new_map) {
            shelf.push_back({in_any_case(request.folder / row.map)});
        }
        const auto [student, new_student] = student_places.try_emplace(row.who, students.size());
        if (new_student) {
            students.emplace_back();
        }
        students[student->second].push_back({&row, map->second});
    }

    const Readings readings(environment.roster, request.rules);
    const ReadingSpace space(readings);
    for_each_in_parallel(shelf.size(), translatable("Going through the maps"), environment.progress,
                         [&](std::size_t place, const Progress& progress) {
                             shelf[place].load(space, environment.roster, progress);
                         });

    Grades grades{.students = std::vector<Grade>(students.size())};
    for (const ShelvedMap& shelved : shelf) {
        if (!shelved.map) {
            grades.map_faults.push_back(shelved.fault);
        }
    }
    for_each_in_parallel(students.size(), translatable("Grading the students"), environment.progress,
                         [&](std::size_t place, const Progress& progress) {
                             grades.students[place] = grade_student(students[place], shelf, space, progress);
                         });
    return grades;
}

}  // namespace warcast::service
