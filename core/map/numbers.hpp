// Numbers and units as people type them, in a map or in an answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <warcast/map/fault.hpp>

namespace warcast::parsing {

struct Number {
    enum class Form : std::uint8_t { whole, negative, fractional, ambiguous, none };

    Form form = Form::none;
    std::int64_t value = 0;  ///< stops growing at 10^18

    [[nodiscard]] bool within(std::int64_t limit) const { return form == Form::whole && value <= limit; }
};

Number read_number(std::string_view field);

inline bool is_numeric(std::string_view field) { return read_number(field).form != Number::Form::none; }

inline bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// The field with the letters that look like digits replaced, if that makes it a number.
std::optional<std::string> mistyped_number(std::string_view field);

/// Why `field`, which stands for `what`, is not a whole number up to `limit`.
Fault number_fault(std::string_view field, const Message& what, std::int64_t limit);

enum class Unit : std::uint8_t { none, days, kilometres };

Unit read_unit(std::string_view word);

/// "10 km" or "10km" as its number and its unit. The number is empty if the field is not of that form.
std::pair<std::string_view, Unit> split_cost(std::string_view field);

}  // namespace warcast::parsing
