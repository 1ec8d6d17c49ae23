#include "service/answers.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/map/reading/encoding.hpp>
#include <warcast/map/reading/words.hpp>

#include "service/csv_reader.hpp"

namespace warcast::service {
namespace {

constexpr std::size_t most_title_rows = 100;

/// Words that mean the same, in lower case and without accents. Messages give the first.
using Synonyms = std::vector<std::string>;

enum AnswerColumn : std::uint8_t { who_column, map_column, outcome_column, survivors_column, days_column };

const std::vector<Synonyms>& column_titles() {
    static const std::vector<Synonyms> titles{
        {"who", "quien", "student", "alumno", "alumna", "estudiante", "name", "nombre"},
        {"map", "mapa", "file", "archivo", "fichero"},
        {"outcome", "resultado", "result", "desenlace"},
        {"survivors", "sobrevivientes", "supervivientes"},
        {"days", "dias"}};
    return titles;
}

/// In the order of Outcome, twice.
const Synonyms& outcome_names() {
    static const Synonyms names{"victory",  "defeat",  "stalemate", "unreachable",
                                "victoria", "derrota", "empate",    "inalcanzable"};
    return names;
}

/// The cell with that title, or else the first with it among its words, as in "Días (total)". Earlier
/// synonyms are preferred.
std::optional<std::size_t> find_column(const CsvRecord& record, AnswerColumn column,
                                       std::span<const std::optional<std::size_t>> taken, bool exact) {
    for (const std::string& title : column_titles()[column]) {
        for (std::size_t place = 0; place < record.cells.size(); ++place) {
            const std::vector<std::string> words = loose_words(record.cells[place]);
            if ((words.size() == 1 || !exact) && std::ranges::count(words, title) > 0 &&
                std::ranges::count(taken, std::optional(place)) == 0) {
                return place;
            }
        }
    }
    return std::nullopt;
}

struct AnswersHeader {
    CsvRecord record;
    CsvReader rows;  ///< just past it
    std::array<std::optional<std::size_t>, 5> places = {};
    int fit = 0;  ///< how much it looks like a header

    void find_columns() {
        for (const bool exact : {true, false}) {
            for (const auto column :
                 {who_column, map_column, outcome_column, survivors_column, days_column}) {
                if (!places.at(column)) {
                    places.at(column) = find_column(record, column, places, exact);
                    fit += places.at(column) ? 2 + int{exact} : 0;
                }
            }
        }
    }
};

/// The row that names the most columns, under whichever separator. A `sep=` line is one more title row.
AnswersHeader find_answers_header(std::string_view text) {
    AnswersHeader best{{.line = 1}, {text, ','}};
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(text, separator);
        std::optional<CsvRecord> record;
        for (std::size_t row = 0; row <= most_title_rows && (record = reader.next()); ++row) {
            AnswersHeader header{std::move(*record), reader};
            header.find_columns();
            if (header.fit > best.fit) {
                best = std::move(header);
            }
        }
    }
    return best;
}

class AnswersReader {
public:
    AnswersReader(std::string file, std::string_view text)
        : file_(std::move(file)), header_(find_answers_header(text)), record_(header_.record) {}

    AnswerSheet read() {
        check_header();
        while (std::optional<CsvRecord> record = header_.rows.next()) {
            record_ = std::move(*record);
            read_row();
        }
        if (sheet_.rows.empty()) {
            record_ = header_.record;
            refuse(msg("no answers follow the header"));
        }
        return std::move(sheet_);
    }

private:
    [[nodiscard]] Message at_line(const Message& cause) const {
        return verbatim("{}:{}: {}", file_, std::to_string(record_.line), cause);
    }

    [[noreturn]] void refuse(const Message& cause) const { throw InputError(at_line(cause)); }

    [[nodiscard]] std::string cell(AnswerColumn column) const {
        const std::optional<std::size_t> place = header_.places.at(column);
        return place && *place < record_.cells.size() ? record_.cells[*place] : "";
    }

    /// A column that is doubled or misspelt would go uncompared, and wrong answers would pass.
    void refuse_if_meant_for_a_column(const std::string& title) const {
        for (std::size_t column = 0; column < header_.places.size(); ++column) {
            const std::optional<std::size_t> place = header_.places.at(column);
            if (place && loose_key(header_.record.cells[*place]) == loose_key(title)) {
                refuse(msg("the header has the column {} twice", quote(title)));
            }
            if (const auto likely =
                    place ? std::nullopt : closest(loose_key(title), column_titles()[column])) {
                refuse(msg("unknown column {}: did you mean {}?", quote(title), *likely));
            }
        }
    }

    void check_header() {
        const std::vector<std::string>& titles = header_.record.cells;
        if (titles.size() == 1 && loose_words(titles[0]).size() > 2) {
            refuse(msg("separate the columns with commas, semicolons, tabs or |"));
        }
        std::vector<std::string> missing;
        for (std::size_t column = 0; column < header_.places.size(); ++column) {
            if (!header_.places.at(column)) {
                missing.push_back(column_titles()[column].front());
            }
        }
        if (!header_.places[who_column] || !header_.places[map_column] || missing.size() == 3) {
            refuse(msg("the header has no column {}: write it as who,map,outcome,survivors,days",
                       or_list(missing)));
        }
        for (std::size_t place = 0; place < titles.size(); ++place) {
            if (std::ranges::count(header_.places, std::optional(place)) == 0) {
                refuse_if_meant_for_a_column(titles[place]);
            }
        }
        for (const std::string& title : missing) {
            sheet_.warnings.push_back(at_line(msg("there is no column {}, so it is not compared", title)));
        }
    }

    void read_row() {
        if (record_.unclosed) {
            refuse(msg("a quotation mark opens a cell and never closes"));
        }
        AnswerRow row{cell(who_column), cell(map_column)};
        if (record_.cells == header_.record.cells ||
            std::ranges::all_of(
                std::array{who_column, map_column, outcome_column, survivors_column, days_column},
                [this](AnswerColumn column) { return cell(column).empty(); })) {
            return;
        }
        if (row.who.empty() || row.map.empty()) {
            refuse(row.map.empty() ? msg("this row names no map") : msg("this row names no student"));
        }
        if (std::ranges::any_of(
                std::span(record_.cells).subspan(std::min(header_.record.cells.size(), record_.cells.size())),
                [](const std::string& extra) { return !extra.empty(); })) {
            refuse(msg(
                "this row has more cells than the header: put quotes around one that holds the separator"));
        }
        if (sheet_.rows.size() == most_answers) {
            throw LimitError(at_line(msg("the file passes the limit of {} answers", most_answers)));
        }
        std::ranges::replace(row.map, '\\', '/');
        row.answer = read_answer();
        sheet_.rows.push_back(std::move(row));
    }

    GivenAnswer read_answer() {
        const std::string word = loose_key(cell(outcome_column));
        GivenAnswer answer{.outcome = read_outcome(word)};
        answer.failed = !word.empty() && !answer.outcome;
        if (word.empty() || answer.outcome == Outcome::victory) {
            answer.survivors = read_count(survivors_column);
            answer.days = read_count(days_column);
        }
        return answer;
    }

    /// Warns once of each word that is no outcome, unless it plainly tells of a failure.
    std::optional<Outcome> read_outcome(const std::string& word) {
        if (const auto outcome = outcome_named(word)) {
            return outcome;
        }
        if (failures_.insert(word).second) {
            const std::string typed = quote(cell(outcome_column));
            const auto likely = closest(word, outcome_names());
            sheet_.warnings.push_back(at_line(
                likely ? msg("{} is no outcome, so it counts as wrong: did you mean {}?", typed, *likely)
                       : msg("{} is not victory, defeat, stalemate or unreachable, so it counts as wrong",
                             typed)));
        }
        return std::nullopt;
    }

    /// A negative number is a wrong answer, and no fault of the file.
    [[nodiscard]] std::optional<std::int64_t> read_count(AnswerColumn column) const {
        const std::string text = cell(column);
        if (loose_key(text).empty()) {
            return std::nullopt;
        }
        const auto [days, unit] = reading::split_cost(text);
        const reading::Number number =
            reading::read_number(column == days_column && unit == reading::Unit::days ? days : text);
        if (number.form == reading::Number::Form::negative) {
            return -1;
        }
        if (number.form != reading::Number::Form::whole) {
            refuse(
                msg("{} under {} is not plainly a whole number: write digits alone, or leave the cell empty",
                    quote(text), quote(header_.record.cells[header_.places.at(column).value()])));
        }
        return number.value;
    }

    std::string file_;
    AnswersHeader header_;
    CsvRecord record_;
    AnswerSheet sheet_;
    std::set<std::string> failures_{"", "crash", "error", "timeout", "fallo"};
};

}  // namespace

AnswerSheet read_answers(const MapFile& file) {
    if (file.bytes.size() > most_answers_bytes) {
        throw LimitError(msg("{}: the file passes the limit of {} MB", file.name, most_answers_bytes >> 20));
    }
    std::string storage;
    return AnswersReader(file.name, reading::decode(file, storage)).read();
}

std::optional<Outcome> outcome_named(std::string_view word) {
    const Synonyms& names = outcome_names();
    const auto found =
        std::ranges::find_if(names, [word](const std::string& name) { return same_word(name, word); });
    return found == names.end()
               ? std::nullopt
               : std::optional(static_cast<Outcome>((found - names.begin()) % (std::ssize(names) / 2)));
}

}  // namespace warcast::service
