#include <optional>

#include <fmt/format.h>

#include <warcast/map/parsing/interpreter.hpp>
#include <warcast/map/parsing/mixed_village.hpp>

namespace warcast::parsing {
namespace {

/// `Zona 1,0,Wrives,propio` is not village Zona with 1,0 inhabitants.
bool takes_a_separator_for_a_decimal_mark(const Fields& fields) {
    return fields.size() >= 4 && fields[1].find(',') != std::string_view::npos &&
           fields.line().find(fmt::format("{},{},", fields[1], fields[2])) != std::string_view::npos;
}

/// In `Zona 5 A+;10;Wrives;propio` the + ends the village's name, and joins no squads.
bool takes_a_name_for_a_squad(const Fields& fields) {
    const std::size_t delimiter = fields.line().find_first_of(";\t,");
    return fields.size() > 4 && delimiter != std::string_view::npos &&
           trimmed(fields.line().substr(0, delimiter)).ends_with('+') &&
           !has_plus(fields.line().substr(delimiter));
}

}  // namespace

Fit Interpreter::read(std::string_view line) {
    fields_.split(line);
    line_ = fields_.line();
    std::optional<Way> best;
    int most_ends = 0;
    Fit fit = Fit::none;
    const auto fits = [&](const Way& way) {
        fit = read_as(way);
        // Of two ways that name as many declared villages, the later wins, unless it puts spaces in names.
        if (fit == Fit::undeclared && (!best || declared_ends() >= most_ends + int{way.delimiter != 0})) {
            best = way;
            most_ends = declared_ends();
        }
        return fit >= Fit::data;
    };

    if (!begins_with_comment_or_fence(line_) && fits({})) {
        return fit;
    }
    for (const Slashes slashes : {Slashes::after_separator, Slashes::anywhere}) {
        if (fits({true, slashes})) {
            return fit;
        }
        const bool mission = fields_.has_arrow() && !resembles_whole_map(fields_);
        for (const char delimiter : {';', '\t', ','}) {
            if ((mission || line_.find(delimiter) != std::string::npos) && fits({true, slashes, delimiter})) {
                return fit;
            }
        }
    }
    if (best) {
        return read_as(*best);
    }
    if (read_as({.tidy = true, .delimiter = likely_delimiter()}); fields_.size() < 3) {
        read_as({.tidy = true});
    }
    return Fit::none;
}

bool Interpreter::is_surely_data() const {
    if (way_.delimiter != 0 && fields_.has_arrow()) {
        return false;  // any title with an arrow in it reads as a mission between long names
    }
    return !records_.empty() ||
           (parsing::is_surely_data(fields_, draft_.races()) && !is_mission_header(line_));
}

Unit Interpreter::drop_unit(Fields& fields) {
    if (fields.size() == 4 && is_numeric(fields[2])) {
        const Unit unit = read_unit(fields[3]);
        if (unit != Unit::none) {
            fields.cut(3, fields[2]);
        }
        return unit;
    }
    const auto [number, unit] = split_cost(fields[2]);
    if (fields.size() != 3 || fields.has_arrow() || unit == Unit::none) {
        return Unit::none;
    }
    fields.cut(3, number);
    return unit;
}

Fit Interpreter::read_as(const Way& way) {
    way_ = way;
    if (way.tidy) {
        tidy_ = tidied(line_, way.slashes);
    }
    const std::string& text = way.tidy ? tidy_ : line_;
    if (way.delimiter == 0) {
        fields_.split(text);
    } else {
        fields_.split_at(way.delimiter, text);
    }
    records_ = way.tidy ? records_of(fields_) : std::vector<Fields>();
    unit_ = drop_unit(fields_);
    if (!records_.empty()) {
        return Fit::data;
    }
    if (!reads_as_data(fields_, draft_.races()) || takes_a_separator_for_a_decimal_mark(fields_) ||
        takes_a_name_for_a_squad(fields_)) {
        return Fit::none;
    }
    if (fields_.size() == 3 && shape_of(fields_, draft_.races()) != Shape::mixed_village) {
        return declared_ends() == 2 ? Fit::data : Fit::undeclared;
    }
    return fields_.size() == 0 ? Fit::blank : Fit::data;
}

int Interpreter::declared_ends() const {
    return int{draft_.declares(fields_[0])} + int{draft_.declares(fields_[fields_.has_arrow() ? 2 : 1])};
}

/// A comma before a digit may belong to a number, so only another comma shows that commas separate the
/// fields.
char Interpreter::likely_delimiter() const {
    if (const std::size_t at = line_.find_first_of(";\t", line_.find_first_not_of(" \t"));
        at != std::string::npos) {
        return line_[at];
    }
    for (std::size_t at = line_.find(','); at != std::string::npos; at = line_.find(',', at + 1)) {
        if (!is_numeric(std::string_view(line_).substr(at + 1, 1))) {
            return ',';
        }
    }
    return 0;
}

}  // namespace warcast::parsing
