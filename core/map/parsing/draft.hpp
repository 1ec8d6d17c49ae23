#pragma once

#include <optional>

#include <warcast/map/parsing/lines.hpp>
#include <warcast/map/parsing/shape.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::parsing {

/// How ids are read: by their bytes, or with "4.0" taken for "4".
enum class Ids : std::uint8_t { exact, without_point_zero };

/// A map that is being read: what its lines have said so far, and their faults.
class Draft {
public:
    Draft(std::size_t text_size, const Roster* roster, Ids ids);

    [[nodiscard]] const Races& races() const { return races_; }
    [[nodiscard]] bool declares(std::string_view id) const;
    [[nodiscard]] bool mentions(std::string_view id) const { return names_.find(id_in(id)).has_value(); }
    [[nodiscard]] bool has_too_many_faults() const { return faults_.size() > MapError::most_faults; }

    [[nodiscard]] bool has_mission() const { return mission_.has_value(); }
    [[nodiscard]] const Names& names() const { return names_; }

    void add(const Line& line, const Fields& fields, Unit unit = Unit::none);

    /// Adds the line only if it is blank, or is data that can mean nothing else.
    bool add_if_plain(const Line& line, const Fields& fields);

    void add(const PlainRoad& road) {
        add_road(names_.intern(road.from.text, road.from.value), names_.intern(road.to.text, road.to.value),
                 road.cost.value);
    }

    void blame(const Line& line, Fault fault);

    /// Whether a road or the mission names a village that no line declares. check_ends then finds where.
    [[nodiscard]] bool has_undeclared() const { return declared_count_ < names_.size(); }
    void check_ends(const Line& line, const Fields& fields);

    /// Checks the count and the mission, which only the whole file can settle.
    void check_whole();

    /// Throws MapError if there was any fault.
    Map finish(const std::string& file) &&;

private:
    struct Count {
        Line line;
        std::int64_t villages;
    };

    struct Mission {
        Line line;
        VillageIndex start;
        VillageIndex destination;
    };

    [[nodiscard]] std::string_view id_in(std::string_view field) const;
    void add_count(const Line& line, std::string_view field);
    void add_village(const Line& line, const Fields& fields);
    void add_mixed_village(const Line& line, const Fields& fields);
    void add_mission(const Line& line, const Fields& fields);
    void add_misshapen(const Line& line, const Fields& fields);
    void add_road(const Fields& fields, const Number& cost);
    void declare(const Line& line, std::string_view id, const Village& village);

    /// These two blame a faulty field, and give it a value that raises no second fault.
    VillageSquad checked_squad(const Line& line, std::string_view count, std::string_view race);
    Allegiance checked_side(const Line& line, std::string_view field);

    [[nodiscard]] Fault undeclared_fault(std::string_view id) const;

    void add_road(VillageIndex from, VillageIndex to, std::uint64_t cost) {
        if (from != to) {
            roads_.emplace_back(from, to, static_cast<std::uint32_t>(cost));
        }
    }

    Ids ids_;
    Names names_;
    Races races_;
    std::vector<Village> villages_;
    std::vector<VillageSquad> squads_;
    std::vector<std::uint32_t> declared_on_;  // each village's line, or 0
    std::size_t declared_count_ = 0;
    std::vector<Roads::Arc> roads_;
    std::optional<Count> count_;
    std::optional<Mission> mission_;
    bool mission_attempted_ = false;
    bool villages_uncertain_ = false;
    std::optional<Fault> kilometres_warning_;
    std::vector<Fault> faults_;
};

/// The fault, with the number and an excerpt of its line.
Fault at_line(const Line& line, Fault fault);

}  // namespace warcast::parsing
