#include <algorithm>
#include <array>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/map/numbers.hpp>

namespace warcast::parsing {
namespace {

constexpr std::string_view digits = "0123456789";

/// `rest` follows the first digits, and begins with a point or a comma.
Number::Form form_with_marks(std::string_view whole, std::string_view rest) {
    const std::string_view fraction = rest.substr(1);
    if (fraction.empty() || fraction.find_first_not_of("0123456789.,") != std::string_view::npos) {
        return Number::Form::none;
    }
    const bool thousands = fraction.size() == 3 && !whole.empty() && whole.size() <= 3 && whole[0] != '0';
    if (thousands || fraction.find_first_not_of(digits) != std::string_view::npos) {
        return Number::Form::ambiguous;
    }
    const bool zeros = fraction.find_first_not_of('0') == std::string_view::npos;
    return zeros && !whole.empty() ? Number::Form::whole : Number::Form::fractional;
}

}  // namespace

std::optional<std::string> mistyped_number(std::string_view field) {
    std::string mended(field);
    std::ranges::replace_if(mended, [](char c) { return c == 'O' || c == 'o'; }, '0');
    std::ranges::replace_if(mended, [](char c) { return c == 'l' || c == 'I'; }, '1');
    const bool number = mended.size() < 20 && mended.find_first_not_of(digits) == std::string::npos;
    return number ? std::optional(mended) : std::nullopt;
}

Number read_number(std::string_view field) {
    constexpr std::int64_t ceiling = 100'000'000'000'000'000;
    Number number;
    std::size_t at = 0;
    for (; at < field.size() && field[at] >= '0' && field[at] <= '9'; ++at) {
        number.value = (10 * std::min(number.value, ceiling)) + (field[at] - '0');
    }
    if (at == field.size()) {
        number.form = at == 0 ? Number::Form::none : Number::Form::whole;
    } else if (field[at] == '.' || field[at] == ',') {
        number.form = form_with_marks(field.substr(0, at), field.substr(at));
    } else if (field.size() > 1 && field[0] == '-' && digits.find(field[1]) != std::string_view::npos &&
               read_number(field.substr(1)).form != Number::Form::none) {
        number.form = Number::Form::negative;
    }
    return number;
}

Fault number_fault(std::string_view field, const Message& what, std::int64_t limit) {
    const std::string typed = quote(field);
    switch (read_number(field).form) {
    case Number::Form::whole:
        return fault_of(msg("{} {} is past the limit of {}", what, typed, limit));
    case Number::Form::negative:
        return fault_of(msg("{} {} is negative", what, typed), msg("write a whole number, 0 or more"));
    case Number::Form::fractional:
        return fault_of(msg("{} {} is fractional", what, typed), msg("round it to a whole number"));
    case Number::Form::ambiguous:
        return fault_of(msg("{} {} reads two ways: its mark may set off thousands or decimals", what, typed),
                        msg("write it in digits alone, as 1000 or 1"));
    case Number::Form::none:
        break;
    }
    const auto mended = mistyped_number(field);
    return fault_of(msg("{} {} is not a number", what, typed),
                    mended ? msg("did you mean {}?", *mended) : msg("write a whole number in digits"));
}

Unit read_unit(std::string_view word) {
    static constexpr std::array<std::string_view, 7> days{"d",    "dia",     "dias",    "day",
                                                          "days", "jornada", "jornadas"};
    static constexpr std::array<std::string_view, 8> kilometres{
        "km", "kms", "kilometro", "kilometros", "kilometre", "kilometres", "kilometer", "kilometers"};
    const std::string key = loose_key(word);
    if (std::ranges::find(days, key) != days.end()) {
        return Unit::days;
    }
    return std::ranges::find(kilometres, key) != kilometres.end() ? Unit::kilometres : Unit::none;
}

std::pair<std::string_view, Unit> split_cost(std::string_view field) {
    const std::string_view number = field.substr(0, field.find_first_not_of("0123456789.,-"));
    const Unit unit = is_numeric(number) ? read_unit(field.substr(number.size())) : Unit::none;
    return {unit == Unit::none ? std::string_view() : number, unit};
}

}  // namespace warcast::parsing
