#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/map/parsing/draft.hpp>
#include <warcast/map/parsing/pasted.hpp>

namespace warcast::parsing {

/// How well an interpretation of a line fits the map, from worst to best.
enum class Fit : std::uint8_t {
    none,
    undeclared,  ///< a road or the mission, with a village that is not declared so far
    data,
    blank,
};

/// Finds what a line means by trying several ways to split it: as it stands, then tidied, then with spaces in
/// its names. The first that fits the declared villages wins, so a line that is data as it stands is never
/// changed.
class Interpreter {
public:
    explicit Interpreter(const Draft& draft) : draft_(draft) {}

    /// If no way fits, fields() holds the one that best explains the fault.
    Fit read(std::string_view line);

    [[nodiscard]] const Fields& fields() const { return fields_; }

    /// Whether the line cannot be a title, whichever villages are declared.
    [[nodiscard]] bool is_surely_data() const;

    /// Calls `visit(fields, unit)` for the line, or for each record of a whole map on one line.
    template <class Visit>
    void each_record(Visit visit) {
        if (records_.empty()) {
            visit(fields_, unit_);
        }
        for (Fields record : records_) {
            const Unit unit = drop_unit(record);
            visit(record, unit);
        }
    }

private:
    struct Way {
        bool tidy = false;
        Slashes slashes = Slashes::after_separator;
        char delimiter = 0;  // or 0 for any separator
    };

    static Unit drop_unit(Fields& fields);
    Fit read_as(const Way& way);
    [[nodiscard]] int declared_ends() const;
    [[nodiscard]] char likely_delimiter() const;

    const Draft& draft_;
    std::string line_;
    std::string tidy_;
    Way way_;
    Fields fields_;
    Unit unit_ = Unit::none;
    std::vector<Fields> records_;
};

}  // namespace warcast::parsing
