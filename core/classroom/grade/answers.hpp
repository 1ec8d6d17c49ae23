// The file of students' answers that `grade` reads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <warcast/classroom/grade/answers_header.hpp>
#include <warcast/classroom/readings.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::classroom {

inline constexpr std::size_t most_answers = 100'000;
inline constexpr std::size_t most_answers_bytes = 16 << 20;

struct AnswerRow {
    std::string who;
    std::string map;  ///< with forward slashes
    GivenAnswer answer;

    bool operator==(const AnswerRow&) const = default;
};

struct AnswerSheet {
    std::vector<AnswerRow> rows;
    std::vector<Fault> warnings;
    std::vector<Fault> faults;  ///< each spoils only its own row
};

/// Reads the file as a teacher types it or a spreadsheet saves it. Throws InputError if the whole file is
/// unusable.
AnswerSheet read_answers(const MapFile& file, const std::vector<ColumnChoice>& choices = {});

/// The word may be in English or Spanish, in any letter case.
std::optional<Outcome> outcome_named(std::string_view word);

/// Gives true for "factible" and false for "no es factible", the exercise's own words, and their like.
std::optional<bool> feasibility_named(std::string_view phrase);

/// Gives 21 for "20.2" or "20,2". There is no result unless the text is a number with a fraction.
std::optional<std::int64_t> days_rounded_up(std::string_view text);

}  // namespace warcast::classroom
