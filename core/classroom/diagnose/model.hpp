// A guess at what a program does, and how an answer compares with it.
#pragma once

#include <warcast/classroom/diagnose/program.hpp>
#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

/// What is wrong with an answer, the gravest last.
enum class Symptom : std::uint8_t { none, days, army, no_answer };

/// Nothing is wrong where nothing is expected, or with a program that never ends a stalemate.
Symptom symptom_of(const ProgramAnswer& got, const std::optional<MapAnswer>& expected);

/// A reading, perhaps with a race's fact changed too.
class Model {
public:
    Model(const Readings& readings, const RuleReading& reading)
        : rules_(readings.rules(reading)), roster_(readings.roster(reading)) {}

    /// The same with "RACE.FACT=N" applied.
    [[nodiscard]] Model with(const std::string& assignment) const;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Roster& roster() const { return roster_; }

    /// Only a victory has its numbers. There is no answer if a race rolls, or if the march is very long.
    [[nodiscard]] std::optional<MapAnswer> answer(const Map& map) const;

    /// The statement does not say which of two equally cheap routes to take, so an answer that is right along
    /// any of them has no symptom.
    [[nodiscard]] Symptom symptom(const Map& map, const ProgramAnswer& got) const;

private:
    [[nodiscard]] std::optional<MapAnswer> answer_along(const Map& map, const Route& route) const;
    [[nodiscard]] std::int64_t weight(const Map& map, VillageIndex entered, std::int64_t cost) const;
    bool is_right_on_a_route(const Map& map, const ProgramAnswer& got, Route& route,
                             std::int64_t weight_left) const;

    Rules rules_;
    Roster roster_;
};

}  // namespace warcast::classroom
