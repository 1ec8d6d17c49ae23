// The file of students' answers that `grade` reads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <warcast/events/event.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::service {

inline constexpr std::size_t most_answers = 100'000;
inline constexpr std::size_t most_answers_bytes = 16 << 20;

/// What a program printed for one map. Only what is to be compared is set.
struct GivenAnswer {
    std::optional<Outcome> outcome;
    std::optional<std::int64_t> survivors;
    std::optional<std::int64_t> days;
    bool failed = false;  ///< its outcome is a word such as "crash", which fits no reading

    [[nodiscard]] bool blank() const { return !outcome && !survivors && !days && !failed; }
    bool operator==(const GivenAnswer&) const = default;
};

struct AnswerRow {
    std::string who;
    std::string map;  ///< with forward slashes
    GivenAnswer answer;

    bool operator==(const AnswerRow&) const = default;
};

struct AnswerSheet {
    std::vector<AnswerRow> rows;
    std::vector<Message> warnings;
};

/// Reads the file as a teacher types it or a spreadsheet saves it. Throws InputError, which names the line.
AnswerSheet read_answers(const MapFile& file);

/// In English or Spanish, in any letter case.
std::optional<Outcome> outcome_named(std::string_view word);

}  // namespace warcast::service
