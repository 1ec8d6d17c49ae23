// What single fields mean: numbers, sides and races.
#pragma once

#include <optional>
#include <string>
#include <string_view>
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

/// Why `field`, which stands for `what`, is not a whole number up to `limit`.
Fault number_fault(std::string_view field, std::string_view what, std::int64_t limit);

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
