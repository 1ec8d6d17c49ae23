#include <algorithm>
#include <ranges>
#include <set>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/classroom/grade/answers_header.hpp>

namespace warcast::classroom {
namespace {

/// The words are in lower case and have no accents.
using Vocabulary = std::vector<std::string>;

/// The first word is the field's name. Of two columns that could name the student, the earlier word wins.
const Vocabulary& words_for(AnswerField field) {
    static const std::array<Vocabulary, answer_fields.size()> words{{
        {"who",    "quien",   "student", "alumno",   "alumna",    "estudiante", "name",
         "nombre", "nombres", "surname", "apellido", "apellidos", "group",      "grupo",
         "team",   "equipo",  "email",   "mail",     "correo",    "username",   "usuario"},
        {"map", "mapa", "file", "archivo", "fichero"},
        {"outcome", "resultado", "result", "desenlace", "factible", "feasible"},
        {"survivors", "sobrevivientes", "supervivientes"},
        {"days", "dias"},
    }};
    return words.at(static_cast<std::size_t>(field));
}

bool among(const Vocabulary& words, const std::string& word) { return std::ranges::count(words, word) > 0; }

struct Column {
    Column(std::size_t at, std::string header)
        : place(at), title(std::move(header)), words(loose_words(title)) {
        for (std::string& word : words) {
            word.erase(word.find_last_not_of("0123456789") +
                       1);  // Forms numbers a repeated title: "Nombre2".
        }
    }

    [[nodiscard]] bool says(const Vocabulary& any) const {
        return std::ranges::find_first_of(words, any) != words.end();
    }

    /// A quiz adds columns of marks beside each question: "Points - Days", or "Days [Score]".
    [[nodiscard]] bool marks_a_question() const {
        static const Vocabulary marks{"points", "score", "feedback", "puntos", "puntuacion", "comentarios"};
        return !words.empty() && among(marks, title.ends_with(']') ? words.back() : words.front());
    }

    /// The most particular field that the title names wins, so "Nombre del mapa" is the map, and "student
    /// survivors" the survivors.
    [[nodiscard]] std::optional<AnswerField> field() const {
        using enum AnswerField;
        for (const AnswerField named : {survivors, days, outcome, map, who}) {
            if (says(words_for(named)) && !marks_a_question()) {
                return named;
            }
        }
        return std::nullopt;
    }

    /// Whether the title says no more than the field's name, which for a student may take a few words.
    [[nodiscard]] bool is_just(AnswerField named) const {
        static const Vocabulary fillers{"and",  "y",    "e",        "de",      "del",       "first",
                                        "last", "full", "completo", "address", "direccion", "electronico"};
        const auto adds_nothing = [named](const std::string& word) {
            return among(words_for(named), word) || among(fillers, word);
        };
        return named == AnswerField::who ? std::ranges::all_of(words, adds_nothing)
                                         : among(words_for(named), loose_key(title));
    }

    [[nodiscard]] bool has_surname() const {
        return says({"surname", "apellido", "apellidos", "last", "family"});
    }
    [[nodiscard]] bool says_given_name() const { return says({"first", "given", "pila"}); }
    [[nodiscard]] bool is_surname() const {
        return has_surname() && !says_given_name() && !says({"nombre", "nombres", "and"});
    }
    [[nodiscard]] bool is_personal() const {
        return !says({"group", "grupo", "team", "equipo", "email", "mail", "correo", "username", "usuario"});
    }

    std::size_t place;
    std::string title;
    Vocabulary words;
    bool filled = false;
};

using Columns = std::vector<Column>;

Columns columns_of(const CsvRecord& header) {
    Columns columns;
    for (const std::string& title : header.cells) {
        columns.emplace_back(columns.size(), title);
    }
    return columns;
}

template <class Test>
Columns filtered(Columns columns, Test test) {
    std::erase_if(columns, [&test](const Column& column) { return !std::invoke(test, column); });
    return columns;
}

/// Keeps the columns that pass the test, unless none does.
template <class Test>
void prefer(Columns& columns, Test test) {
    if (Columns passed = filtered(columns, test); !passed.empty()) {
        columns = std::move(passed);
    }
}

std::optional<AnswerField> field_of(const Column& column, const std::vector<ColumnChoice>& choices) {
    const auto chosen = std::ranges::find(choices, loose_key(column.title),
                                          [](const ColumnChoice& choice) { return loose_key(choice.title); });
    return chosen == choices.end() ? column.field() : chosen->field;
}

std::vector<Message> quoted_titles(const Columns& columns) {
    std::vector<Message> titles;
    for (const Column& column : columns) {
        titles.emplace_back(quote(column.title));
    }
    return titles;
}

Column the_only(const Columns& columns, AnswerField field) {
    if (columns.size() > 1 && columns[0].title == columns[1].title) {
        throw InputError(msg("the header has the column {} twice", quote(columns[0].title)));
    }
    if (columns.size() > 1) {
        throw InputError(msg("the columns {0} could each be {1}: choose with --column {1}=HEADER",
                             and_list(quoted_titles(columns)), words_for(field).front()));
    }
    return columns.front();
}

Column best_for(AnswerField field, Columns columns) {
    const auto is_just = [field](const Column& column) { return column.is_just(field); };
    const Vocabulary& words = words_for(field);
    prefer(columns, is_just);
    if (field != AnswerField::who) {
        prefer(columns, [&words](const Column& column) {
            return among({words[0], words[1]}, loose_key(column.title));
        });
    } else if (is_just(columns.front())) {
        for (const auto& word : std::views::reverse(words)) {
            prefer(columns, [&word](const Column& column) { return !column.says({word}); });
        }
        prefer(columns, [&words](const Column& column) { return among(words, loose_key(column.title)); });
    }
    return the_only(columns, field);
}

/// Chooses a given name and its surnames, or else the one column that names the student best.
Columns name_parts(const Columns& columns) {
    Columns parts = filtered(columns, &Column::is_surname);
    Columns given =
        filtered(columns, [](const Column& one) { return one.is_personal() && !one.is_surname(); });
    if (parts.empty()) {
        return {best_for(AnswerField::who, columns)};
    }
    if (!given.empty()) {
        prefer(given, &Column::says_given_name);
        prefer(given, [](const Column& one) { return one.says({"name", "nombre", "nombres"}); });
        const Column first = best_for(AnswerField::who, given);
        parts.insert(parts.begin(), first);
        return first.has_surname() ? Columns{first} : parts;
    }
    return parts;
}

/// The last choice counts, but a student's name may be given in parts.
Columns chosen_for(AnswerField field, const Columns& columns, const std::vector<ColumnChoice>& choices) {
    Columns chosen;
    for (const ColumnChoice& choice : choices) {
        if (choice.field != field) {
            continue;
        }
        Columns titled = filtered(
            columns, [&](const Column& one) { return loose_key(one.title) == loose_key(choice.title); });
        if (titled.empty()) {
            throw InputError(msg("the header has no column {}, which --column names", quote(choice.title)));
        }
        prefer(titled, [&](const Column& one) { return one.title == choice.title; });
        prefer(titled, &Column::filled);
        if (field != AnswerField::who) {
            chosen.clear();
        }
        chosen.push_back(the_only(titled, field));
    }
    return chosen;
}

Columns guessed_for(AnswerField field, Columns named, std::vector<Message>& warnings) {
    prefer(named, &Column::filled);
    if (named.empty() || !named.front().filled) {
        return named;
    }
    if (field != AnswerField::who) {
        return {best_for(field, named)};
    }
    Columns parts = name_parts(named);
    if (parts.size() < named.size()) {
        warnings.push_back(msg("students are told apart by {}; --column who=HEADER chooses another column",
                               and_list(quoted_titles(parts))));
    }
    return parts;
}

/// An anonymous form fills its column of addresses with one word, which names nobody.
void mark_those_filled(Columns& columns, AnswersHeader header) {
    const Vocabulary nothing{"", "anonymous", "anonimo"};
    while (const std::optional<CsvRecord> row = header.rows.next()) {
        if (row->cells == header.record.cells) {
            continue;
        }
        for (std::size_t place = 0; place < std::min(columns.size(), row->cells.size()); ++place) {
            columns[place].filled = columns[place].filled || !among(nothing, loose_key(row->cells[place]));
        }
    }
}

/// A column that is misspelt would go uncompared, and wrong answers would pass.
void check_missing_fields(AnswerColumns& found, const Columns& unknown) {
    std::vector<AnswerField> missing;
    std::vector<std::string> names;
    for (const AnswerField field : answer_fields) {
        if (found.of(field).empty()) {
            missing.push_back(field);
            names.push_back(words_for(field).front());
        }
    }
    if (found.of(AnswerField::who).empty() || found.of(AnswerField::map).empty() || missing.size() == 3) {
        throw InputError(
            msg("the header has no column {}: write it as who,map,outcome,survivors,days, or give --column "
                "FIELD=HEADER",
                or_list(names)));
    }
    for (const AnswerField field : missing) {
        for (const Column& column : unknown) {
            if (const auto likely = closest(loose_key(column.title), words_for(field))) {
                throw InputError(msg("unknown column {}: did you mean {}?", quote(column.title), *likely));
            }
        }
        found.warnings.push_back(
            msg("there is no column {}, so it is not compared", words_for(field).front()));
    }
}

}  // namespace

ColumnChoice column_choice(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    for (const AnswerField field : answer_fields) {
        if (equals != std::string_view::npos &&
            among(words_for(field), loose_key(assignment.substr(0, equals)))) {
            return {field, std::string(assignment.substr(equals + 1))};
        }
    }
    throw InputError(
        msg("--column must be FIELD=HEADER, where FIELD is who, map, outcome, survivors or days, not {}",
            quote(assignment)));
}

AnswersHeader find_answers_header(std::string_view text, const std::vector<ColumnChoice>& choices) {
    constexpr std::size_t most_title_rows = 100;
    constexpr std::size_t enough_fields = 3;  // An answer further down may say "grupo", "map" and "días" too.
    AnswersHeader best{{.line = 1}, {text, ','}};
    std::size_t most_fields = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(text, separator);
        std::set<AnswerField> fields;
        std::optional<CsvRecord> record;
        for (std::size_t row = 0;
             row <= most_title_rows && fields.size() < enough_fields && (record = reader.next()); ++row) {
            fields.clear();
            for (const Column& column : columns_of(*record)) {
                if (const auto field = field_of(column, choices)) {
                    fields.insert(*field);
                }
            }
            if (fields.size() > most_fields) {
                most_fields = fields.size();
                best = {std::move(*record), reader};
            }
        }
    }
    return best;
}

AnswerColumns find_answer_columns(const AnswersHeader& header, const std::vector<ColumnChoice>& choices) {
    Columns columns = columns_of(header.record);
    if (columns.size() == 1 && columns[0].words.size() > 2) {
        throw InputError(msg("separate the columns with commas, semicolons, tabs or |"));
    }
    mark_those_filled(columns, header);
    const auto naming = [&](std::optional<AnswerField> field) {
        return filtered(columns, [&](const Column& column) { return field_of(column, choices) == field; });
    };
    AnswerColumns found;
    for (const AnswerField field : answer_fields) {
        const Columns chosen = chosen_for(field, columns, choices);
        for (const Column& column :
             chosen.empty() ? guessed_for(field, naming(field), found.warnings) : chosen) {
            found.places.at(static_cast<std::size_t>(field)).push_back(column.place);
        }
    }
    check_missing_fields(found, naming(std::nullopt));
    return found;
}

}  // namespace warcast::classroom
