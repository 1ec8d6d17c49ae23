// What single fields mean: sides and races.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/map/map.hpp>
#include <warcast/map/numbers.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast::parsing {

std::optional<Allegiance> read_side(std::string_view field);
inline bool names_side(std::string_view field) { return read_side(field).has_value(); }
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

}  // namespace warcast::parsing
