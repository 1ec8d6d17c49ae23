#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/classroom/grade/grade.hpp>

namespace warcast::classroom {
namespace {

/// Finds the file, or else the one in its folder that differs only in letter case, as Windows would find it.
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

/// Bounds a map's marches by the one under the rules in force. Throws Error if that has no single answer.
std::int64_t most_turns_on(const Map& map, const Readings& readings, const Progress& progress) {
    Meter meter(limits::turns, progress);
    try {
        readings.answer_in_force(map, meter);
    } catch (const NeedsDice&) {
        throw InputError(msg("its answer depends on chance"));
    }
    return Readings::trial_turns + (4 * meter.used());
}

/// A map that some row names. `trials` stays null if it cannot be graded.
struct ShelvedMap {
    std::string name;  ///< as first written
    std::filesystem::path path;
    std::unique_ptr<Map> map = nullptr;
    std::unique_ptr<TrialMap> trials = nullptr;
    MapReport report{path.generic_string()};

    void load(const Readings& readings, const Roster& roster, const Progress& progress) {
        try {
            if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
                throw InputError(msg("it is not an ordinary file"));
            }
            auto read = read_map(read_map_file(path == "-" ? "./-" : path), roster, progress);
            if (read.map.size() > most_graded_villages) {
                throw LimitError(msg("it passes the limit of {} villages for grading", most_graded_villages));
            }
            report.warnings = std::move(read.warnings);
            if (const auto& kilometres = read.map.kilometres_warning();
                kilometres && !readings.rules(readings.in_force()).km_per_day) {
                report.warnings.push_back(*kilometres);
            }
            map = std::make_unique<Map>(std::move(read.map));
            trials = std::make_unique<TrialMap>(readings, *map, most_turns_on(*map, readings, progress));
        } catch (const Error&) {
            report.error = std::current_exception();
        }
    }
};

struct StudentRow {
    const AnswerRow* row;
    std::size_t map;  ///< an index into Classroom::shelf
};

struct Student {
    std::string name;  ///< as first written
    std::vector<StudentRow> rows = {};
};

/// Groups the rows by student, and shelves once each map that they name.
struct Classroom {
    std::vector<ShelvedMap> shelf;
    std::vector<Student> students;

    explicit Classroom(const ClassAnswers& answers) {
        std::map<std::string, std::size_t> map_places;
        std::map<std::filesystem::path, std::size_t> file_places;
        std::map<std::string, std::size_t> student_places;
        for (const AnswerRow& row : answers.rows) {
            if (!map_places.contains(row.map)) {
                const std::filesystem::path path = in_any_case(answers.folder / row.map);
                const auto [file, is_new] = file_places.try_emplace(path.lexically_normal(), shelf.size());
                if (is_new) {
                    shelf.push_back({row.map, path});
                }
                map_places[row.map] = file->second;
            }
            std::string key = case_folded(row.who);
            std::erase(key, ' ');
            const auto [student, is_new] = student_places.try_emplace(key, students.size());
            if (is_new) {
                students.push_back({row.who});
            }
            students[student->second].rows.push_back({&row, map_places[row.map]});
        }
    }
};

/// Keeps the last answer to each map, and gives the maps that had several.
std::vector<std::string> drop_earlier_answers(Student& student, const std::vector<ShelvedMap>& shelf) {
    std::map<std::size_t, const AnswerRow*> last;
    std::set<std::string> repeated;
    for (const auto& [row, map] : student.rows) {
        if (!row->answer.blank() && !last.insert_or_assign(map, row).second) {
            repeated.insert(printable(shelf[map].name));
        }
    }
    std::erase_if(student.rows, [&last](const StudentRow& one) {
        return !one.row->answer.blank() && last.at(one.map) != one.row;
    });
    return {repeated.begin(), repeated.end()};
}

std::vector<std::string> maps_left_out(const Student& student, const std::vector<ShelvedMap>& shelf) {
    std::vector<bool> answered(shelf.size());
    for (const StudentRow& row : student.rows) {
        answered[row.map] = true;
    }
    std::vector<std::string> names;
    for (std::size_t place = 0; place < shelf.size(); ++place) {
        if (shelf[place].trials && !answered[place]) {
            names.push_back(shelf[place].name);
        }
    }
    return names;
}

/// An answer that gives no outcome is taken to claim the outcome that the rules give.
bool is_incomplete(const GivenAnswer& given, const std::optional<MapAnswer>& right) {
    const bool victory = given.outcome
                             ? given.outcome == Outcome::victory
                             : (given.survivors || given.days) && right && right->outcome == Outcome::victory;
    return victory && !(given.survivors && given.days);
}

std::vector<DisputedRule> disputed_rules(const Readings& readings, const RuleReading& reading) {
    std::vector<DisputedRule> rules;
    for (const Departure departure : departures_in(reading)) {
        rules.push_back({readings.choices()[departure.choice], departure.value});
    }
    return rules;
}

Grade grade_student(const Student& student, const std::vector<ShelvedMap>& shelf, const Readings& readings,
                    const Progress& progress) {
    Grade grade{.who = student.name, .left_out = maps_left_out(student, shelf)};
    std::vector<Evidence> evidence;
    std::vector<std::string> names;
    for (const auto& [row, place] : student.rows) {
        if (shelf[place].trials && !row->answer.blank()) {
            evidence.push_back({shelf[place].trials.get(), row->answer});
            names.push_back(row->map);
        } else {
            grade.unmarked.push_back(row->map);
        }
    }

    const auto [found, cut_short] = best_reading(readings, evidence, progress);
    grade.cut_short = cut_short;
    grade.reading = disputed_rules(readings, found);

    for (const auto& [map, given] : evidence) {
        const Trial in_force = map->trial(readings.in_force());
        const Trial trial = map->trial(found);
        grade.right += explains(in_force, given) ? 1U : 0U;
        grade.incomplete += is_incomplete(given, in_force.answer) ? 1U : 0U;
        if (!explains(trial, given)) {
            grade.unexplained.push_back({names[grade.answers], map->map().size(),
                                         map->map().roads().arc_count(), given, trial.answer,
                                         in_force.answer});
        }
        ++grade.answers;
    }
    grade.explained = grade.answers - grade.unexplained.size();
    grade.fit = fit_of(found, evidence);
    if (grade.fit == Fit::none) {
        grade.clear_departures = disputed_rules(readings, clear_departures(readings, found, evidence));
    }
    std::ranges::stable_sort(grade.unexplained, {}, [](const UnexplainedAnswer& answer) {
        return std::tie(answer.villages, answer.roads, answer.map);
    });
    return grade;
}

}  // namespace

std::vector<std::string> flags_of(const std::vector<DisputedRule>& rules) {
    std::vector<std::string> flags;
    for (const DisputedRule& rule : rules) {
        std::ranges::copy(rule.choice.values[rule.value].flags, std::back_inserter(flags));
    }
    return flags;
}

std::set<std::filesystem::path> map_folders(const ClassAnswers& answers) {
    std::set<std::filesystem::path> folders;
    for (const ShelvedMap& shelved : Classroom(answers).shelf) {
        if (std::error_code ignored; std::filesystem::exists(shelved.path, ignored)) {
            folders.insert(shelved.path.lexically_normal().parent_path());
        }
    }
    return folders;
}

Grades grade(const ClassAnswers& answers, const Roster& roster, const Rules& rules, const Workers& workers) {
    Classroom classroom(answers);
    std::vector<ShelvedMap>& shelf = classroom.shelf;
    std::vector<Student>& students = classroom.students;
    const Readings readings(roster, rules);
    for_each_in_parallel(
        shelf.size(), translatable("Going through the maps"), workers,
        [&](std::size_t place, const Progress& progress) { shelf[place].load(readings, roster, progress); });

    Grades grades{.students = std::vector<Grade>(students.size())};
    for (const ShelvedMap& shelved : shelf) {
        grades.maps.push_back(shelved.report);
    }
    for (Student& student : students) {
        if (const std::vector<std::string> maps = drop_earlier_answers(student, shelf); !maps.empty()) {
            grades.warnings.push_back(msg("{} answered {} more than once: the later answer counts",
                                          printable(student.name), and_list(maps)));
        }
    }
    for_each_in_parallel(students.size(), translatable("Grading the students"), workers,
                         [&](std::size_t place, const Progress& progress) {
                             grades.students[place] =
                                 grade_student(students[place], shelf, readings, progress);
                         });
    return grades;
}

}  // namespace warcast::classroom
