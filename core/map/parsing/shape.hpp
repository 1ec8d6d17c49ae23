// A line's shape says what it is, or was meant to be.
#pragma once

#include <warcast/map/parsing/fields.hpp>
#include <warcast/map/parsing/words.hpp>

namespace warcast::parsing {

enum class Shape : std::uint8_t { blank, count, village, mixed_village, mission, road, other };

/// What the line is, if all of its fields are there.
Shape shape_of(const Fields& fields, const Races& races);

/// Whether the line cannot be a title: it is a lone number, a village or a mission, even one with a fault.
bool is_surely_data(const Fields& fields, const Races& races);

/// Whether the line has a shape, whole numbers where they belong, and a known side if it is a village.
bool reads_as_data(const Fields& fields, const Races& races);

/// Whether a line that reads as the mission may be a spreadsheet's header, as `Origen;->;Destino` is.
bool is_mission_header(std::string_view line);

/// Whether the line holds both a village and the mission.
bool resembles_whole_map(const Fields& fields);

/// The records of a whole map that is written on one line, or none if the line is not that.
std::vector<Fields> records_of(const Fields& fields);

/// Whether a line of Shape::other was meant as a village.
bool resembles_village(const Fields& fields, const Races& races);

/// What is wrong with a line of Shape::other.
Fault shape_fault(const Fields& fields, const Races& races);

}  // namespace warcast::parsing
