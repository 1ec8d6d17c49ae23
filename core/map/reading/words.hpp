// What single fields mean: numbers, sides and races.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <warcast/map/fault.hpp>
#include <warcast/map/map.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast::reading {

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

std::optional<Allegiance> read_side(std::string_view field);
Fault side_fault(std::string_view field);

/// The races met so far.
class Races {
public:
    /// Without a roster, any word is a race.
    explicit Races(const Roster* roster) : roster_(roster) {}

    [[nodiscard]] bool is_loaded(std::string_view field) const {
        return roster_ != nullptr && roster_->find_race(field) != nullptr;
    }
    std::optional<std::uint32_t> read(std::string_view field);
    [[nodiscard]] Fault fault(std::string_view field) const;
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    const Roster* roster_;
    std::vector<std::string> names_;
};

}  // namespace warcast::reading
