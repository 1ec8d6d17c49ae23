#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/classroom/grade/answers.hpp>
#include <warcast/map/numbers.hpp>
#include <warcast/map/text.hpp>

namespace warcast::classroom {
namespace {

/// The English names, and then the Spanish ones, each in the order of Outcome.
const std::vector<std::string>& outcome_names() {
    static const std::vector<std::string> names{"victory",  "defeat",  "stalemate", "unreachable",
                                                "victoria", "derrota", "empate",    "inalcanzable"};
    return names;
}

class AnswersReader {
public:
    AnswersReader(std::string file, AnswersHeader header)
        : file_(std::move(file)), header_(std::move(header)), record_(header_.record) {}

    AnswerSheet read(const std::vector<ColumnChoice>& choices) {
        try {
            columns_ = find_answer_columns(header_, choices);
        } catch (const InputError& error) {
            throw InputError(at_line(error.message()));
        }
        std::ranges::for_each(columns_.warnings, [this](const Message& warning) { warn(warning); });
        std::size_t answers = 0;
        while (std::optional<CsvRecord> record = header_.rows.next()) {
            record_ = std::move(*record);
            if (!holds_no_answer() && ++answers > most_answers) {
                throw LimitError(at_line(msg("the file passes the limit of {} answers", most_answers)));
            }
            try {
                read_row();
            } catch (const InputError& error) {
                sheet_.faults.push_back(on_this_line(error.message()));
            }
        }
        if (sheet_.rows.empty() && sheet_.faults.empty()) {
            record_ = header_.record;
            throw InputError(at_line(msg("no answers follow the header")));
        }
        return std::move(sheet_);
    }

private:
    [[nodiscard]] Fault on_this_line(const Message& cause) const {
        Fault fault = fault_of(cause);
        fault.line = record_.line;
        return fault;
    }

    [[nodiscard]] Message at_line(const Message& cause) const { return on_this_line(cause).in_full(file_); }

    void warn(const Message& warning) { sheet_.warnings.push_back(on_this_line(warning)); }

    [[nodiscard]] const std::string& title(AnswerField field) const {
        return header_.record.cells[columns_.of(field).front()];
    }

    [[nodiscard]] std::string cell(AnswerField field) const {
        std::string text;
        for (const std::size_t place : columns_.of(field)) {
            if (place < record_.cells.size() && !record_.cells[place].empty()) {
                text += (text.empty() ? "" : " ") + record_.cells[place];
            }
        }
        return text;
    }

    [[nodiscard]] bool holds_no_answer() const {
        return record_.cells == header_.record.cells ||
               std::ranges::all_of(answer_fields, [this](AnswerField field) { return cell(field).empty(); });
    }

    /// A row with a bad answer stays, blank, so that its student is seen to have one unmarked.
    void read_row() {
        if (record_.unclosed) {
            throw InputError(msg("a quotation mark opens a cell and never closes"));
        }
        if (holds_no_answer()) {
            return;
        }
        AnswerRow row{cell(AnswerField::who), cell(AnswerField::map)};
        if (row.who.empty() || row.map.empty()) {
            throw InputError(row.map.empty() ? msg("this row names no map")
                                             : msg("this row names no student"));
        }
        if (std::ranges::any_of(
                std::span(record_.cells).subspan(std::min(header_.record.cells.size(), record_.cells.size())),
                [](const std::string& extra) { return !extra.empty(); })) {
            throw InputError(msg(
                "this row has more cells than the header: put quotes around one that holds the separator"));
        }
        std::ranges::replace(row.map, '\\', '/');
        sheet_.rows.push_back(std::move(row));
        sheet_.rows.back().answer = read_answer();
    }

    GivenAnswer read_answer() {
        const std::string word = outcome_word();
        GivenAnswer answer{.outcome = outcome_named(word), .infeasible = feasibility_named(word) == false};
        answer.failed = !word.empty() && !answer.outcome && !answer.infeasible;
        if (answer.failed) {
            warn_of_unknown_outcome(loose_key(word));
        } else if (word.empty() || answer.outcome == Outcome::victory) {
            answer.survivors = read_count(AnswerField::survivors);
            answer.days = read_count(AnswerField::days);
        }
        return answer;
    }

    /// A form may ask "¿Es factible?", and get a yes or a no.
    [[nodiscard]] std::string outcome_word() const {
        const std::string word = loose_key(cell(AnswerField::outcome));
        if (word.empty()) {
            return {};
        }
        const bool yes = word == "si" || word == "yes";
        if ((yes || word == "no") &&
            std::ranges::any_of(loose_words(title(AnswerField::outcome)),
                                [](const std::string& asked) { return feasibility_named(asked) == true; })) {
            return yes ? "feasible" : "not feasible";
        }
        return cell(AnswerField::outcome);
    }

    /// Warns once for each word, unless it plainly tells of a failure.
    void warn_of_unknown_outcome(const std::string& word) {
        if (failures_.insert(word).second) {
            const std::string typed = quote(cell(AnswerField::outcome));
            const auto likely = closest(word, outcome_names());
            warn(likely ? msg("{} is no outcome, so it counts as wrong: did you mean {}?", typed, *likely)
                        : msg("{} is not victory, defeat, stalemate or unreachable, so it counts as wrong",
                              typed));
        }
    }

    /// A negative number is a wrong answer, and no fault of the file.
    std::optional<std::int64_t> read_count(AnswerField field) {
        const std::string text = cell(field);
        if (loose_key(text).empty()) {
            return std::nullopt;
        }
        const auto [days, unit] = parsing::split_cost(text);
        const std::string_view digits =
            field == AnswerField::days && unit == parsing::Unit::days ? days : text;
        if (const auto rounded = field == AnswerField::days ? days_rounded_up(digits) : std::nullopt) {
            if (!std::exchange(told_of_rounding_, true)) {
                warn(msg("days with a fraction are rounded up, here and below: {} counts as {}", quote(text),
                         *rounded));
            }
            return rounded;
        }
        const parsing::Number number = parsing::read_number(digits);
        if (number.form == parsing::Number::Form::negative) {
            return -1;
        }
        if (number.form != parsing::Number::Form::whole) {
            throw InputError(
                msg("{} under {} is not plainly a whole number: write digits alone, or leave the cell empty",
                    quote(text), quote(title(field))));
        }
        return number.value;
    }

    std::string file_;
    AnswersHeader header_;
    AnswerColumns columns_;
    CsvRecord record_;
    AnswerSheet sheet_;
    std::set<std::string> failures_{"crash", "error", "timeout", "fallo"};
    bool told_of_rounding_ = false;
};

}  // namespace

AnswerSheet read_answers(const MapFile& file, const std::vector<ColumnChoice>& choices) {
    if (file.bytes.size() > most_answers_bytes) {
        throw LimitError(msg("{}: the file passes the limit of {} MB", file.name, most_answers_bytes >> 20));
    }
    std::string storage;
    return AnswersReader(file.name, find_answers_header(map_text(file, storage), choices)).read(choices);
}

std::optional<Outcome> outcome_named(std::string_view word) {
    const std::vector<std::string>& names = outcome_names();
    const auto found =
        std::ranges::find(names, feasibility_named(word) == true ? "victory" : loose_key(word));
    return found == names.end()
               ? std::nullopt
               : std::optional(static_cast<Outcome>((found - names.begin()) % (std::ssize(names) / 2)));
}

std::optional<bool> feasibility_named(std::string_view phrase) {
    static const std::set<std::string> fillers{"la", "mision", "es", "the", "mission", "is"};
    static const std::set<std::string> denials{"nofactible", "infactible", "notfeasible", "infeasible"};
    std::string key;
    for (const std::string& word : loose_words(phrase)) {
        key += fillers.contains(word) ? "" : word;
    }
    if (key == "factible" || key == "feasible") {
        return true;
    }
    return denials.contains(key) ? std::optional(false) : std::nullopt;
}

std::optional<std::int64_t> days_rounded_up(std::string_view text) {
    const parsing::Number number = parsing::read_number(text);
    return number.form == parsing::Number::Form::fractional ? std::optional(number.value + 1) : std::nullopt;
}

}  // namespace warcast::classroom
