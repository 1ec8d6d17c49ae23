// A line's shape says what it is, or was meant to be.
#pragma once

#include <warcast/map/reading/fields.hpp>
#include <warcast/map/reading/words.hpp>

namespace warcast::reading {

enum class Shape : std::uint8_t { blank, count, village, mission, road, other };

/// What the line is, if all of its fields are there.
Shape shape_of(const Fields& fields, const Races& races);

/// Whether the line cannot be a title: it is a lone number, a village or a mission, even one with a fault.
bool is_surely_data(const Fields& fields, const Races& races);

/// Whether a line of Shape::other was meant as a village.
bool resembles_village(const Fields& fields, const Races& races);

/// What is wrong with a line of Shape::other.
Fault shape_fault(const Fields& fields, const Races& races);

}  // namespace warcast::reading
