// Which row of a file of answers is its header, and which columns hold each field.
#pragma once

#include <array>

#include <warcast/base/message.hpp>
#include <warcast/classroom/grade/csv_reader.hpp>

namespace warcast::classroom {

enum class AnswerField : std::uint8_t { who, map, outcome, survivors, days };

inline constexpr std::array answer_fields{AnswerField::who, AnswerField::map, AnswerField::outcome,
                                          AnswerField::survivors, AnswerField::days};

/// The column in which the user says, with --column, that a field lies.
struct ColumnChoice {
    AnswerField field;
    std::string title;
};

/// Reads "FIELD=HEADER", with the field in English or Spanish. Throws InputError.
ColumnChoice column_choice(std::string_view assignment);

struct AnswersHeader {
    CsvRecord record;
    CsvReader rows;  ///< placed at the row after the header
};

/// Skips title rows, and finds the separator. The text must outlive the result.
AnswersHeader find_answers_header(std::string_view text, const std::vector<ColumnChoice>& choices);

struct AnswerColumns {
    /// The columns of each field. Only a student's name may lie in several, which are in the order to join
    /// them.
    std::array<std::vector<std::size_t>, answer_fields.size()> places = {};
    std::vector<Message> warnings = {};

    [[nodiscard]] const std::vector<std::size_t>& of(AnswerField field) const {
        return places.at(static_cast<std::size_t>(field));
    }
};

/// Throws InputError if a field that is needed has no column, or if two columns have an equal claim to one.
AnswerColumns find_answer_columns(const AnswersHeader& header, const std::vector<ColumnChoice>& choices);

}  // namespace warcast::classroom
