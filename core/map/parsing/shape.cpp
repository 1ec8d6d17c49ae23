#include <algorithm>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/map/parsing/mixed_village.hpp>
#include <warcast/map/parsing/shape.hpp>

namespace warcast::parsing {
namespace {

Message village_form() { return msg("a village is ID INHABITANTS RACE SIDE"); }
Message road_form() { return msg("a road is FROM TO COST"); }

template <class Test>
bool any_field(const Fields& fields, std::size_t from, Test test) {
    for (std::size_t index = from; index < fields.size(); ++index) {
        if (test(fields[index])) {
            return true;
        }
    }
    return false;
}

bool has_empty_field(const Fields& fields) {
    return any_field(fields, 0, [](std::string_view field) { return field.empty(); });
}

bool is_mixed_village(const Fields& fields, const Races& races) {
    const auto village = any_field(fields, 1, has_plus) ? read_mixed_village(fields, races) : std::nullopt;
    return village && !village->fault;
}

/// Whether a mixed village has whole counts and a known side.
bool is_sound(const MixedVillage& village) {
    return names_side(village.side) && std::ranges::all_of(village.squads, [](const WrittenSquad& squad) {
               return read_number(squad.count).form == Number::Form::whole && !resembles_count(squad.race);
           });
}

/// How many fields the village, mission or road that begins at `at` has, or 0 if none begins there.
std::size_t record_length(const Fields& fields, std::size_t at) {
    if (fields[at + 1] == Fields::arrow) {
        return 3;
    }
    if (is_numeric(fields[at + 2])) {
        return read_unit(fields[at + 3]) == Unit::none ? 3 : 4;
    }
    if (!split_cost(fields[at + 2]).first.empty()) {
        return 3;
    }
    if (const std::size_t length = mixed_village_length(fields, at); length > 0) {
        return length;
    }
    return is_numeric(fields[at + 1]) || names_side(fields[at + 3]) ? 4 : 0;
}

std::vector<Fields> records_from(const Fields& fields, std::size_t first) {
    std::vector<Fields> records;
    if (first > 0) {
        records.push_back(fields.slice(0, first));
    }
    for (std::size_t at = first; at < fields.size(); at += records.back().size()) {
        const std::size_t length = record_length(fields, at);
        if (length == 0 || at + length > fields.size()) {
            return {};
        }
        records.push_back(fields.slice(at, length));
    }
    return records;
}

inline bool is_broken(const Fields& fields) {
    return fields.has_open_quote() || !fields.error_cell().empty() || has_empty_field(fields);
}

/// A spreadsheet that has one column for the side leaves such a gap in each row with fewer squads.
bool has_gap_before_side(const Fields& fields, const Races& races) {
    const std::size_t size = fields.size();
    return size > 4 && races.is_loaded(fields[size - 3]) && fields[size - 2].empty() &&
           names_side(fields[size - 1]);
}

Fault village_shape_fault(const Fields& fields, const Races& races) {
    if (fields.size() > 4) {
        const bool spaced_name = names_side(fields[fields.size() - 1]) && !is_numeric(fields[1]);
        const auto names_race = [&](std::string_view field) { return races.is_loaded(field); };
        const Message form =
            names_race(fields[2]) && any_field(fields, 4, names_race) ? squads_form() : village_form();
        return fault_of(
            msg("this village has {} fields, not 4", std::to_string(fields.size())),
            spaced_name ? msg("put a name with spaces in straight quotes, as \"San Juan\"") : form);
    }
    if (!any_field(fields, 1, names_side)) {
        return fault_of(msg("a field is missing: this village lacks its side"), village_form());
    }
    if (!any_field(fields, 1, [&](std::string_view field) { return races.is_loaded(field); })) {
        return fault_of(msg("a field is missing: this village lacks its race"), village_form());
    }
    return fault_of(msg("a field is missing: this village lacks its id or its inhabitants"), village_form());
}

}  // namespace

Shape shape_of(const Fields& fields, const Races& races) {
    if (is_broken(fields)) {
        return Shape::other;
    }
    if (fields.has_arrow()) {
        const bool whole = fields.size() == 3 && fields[0] != Fields::arrow && fields[1] == Fields::arrow &&
                           fields[2] != Fields::arrow;
        return whole ? Shape::mission : Shape::other;
    }
    switch (fields.size()) {
    case 0:
        return Shape::blank;
    case 1:
        return is_numeric(fields[0]) ? Shape::count : Shape::other;
    case 3:
        if (is_numeric(fields[2]) || !resembles_village(fields, races)) {
            return Shape::road;
        }
        break;
    case 4:
        if (!has_plus(fields[2]) && !has_plus(fields[3])) {
            return is_numeric(fields[2]) && !names_side(fields[3]) ? Shape::other : Shape::village;
        }
        break;
    default:
        break;
    }
    return is_mixed_village(fields, races) ? Shape::mixed_village : Shape::other;
}

bool is_surely_data(const Fields& fields, const Races& races) {
    const Shape shape = shape_of(fields, races);
    if (shape != Shape::village) {
        return shape == Shape::count || shape == Shape::mission ||
               (shape == Shape::mixed_village && reads_as_data(fields, races));
    }
    const int signs =
        int{is_numeric(fields[1])} + int{races.is_loaded(fields[2])} + int{names_side(fields[3])};
    return signs >= 2;
}

bool reads_as_data(const Fields& fields, const Races& races) {
    const auto whole = [&](std::size_t index) {
        return read_number(fields[index]).form == Number::Form::whole;
    };
    switch (shape_of(fields, races)) {
    case Shape::count:
        return whole(0);
    case Shape::village:
        return whole(1) && names_side(fields[3]);
    case Shape::mixed_village:
        return is_sound(read_mixed_village(fields, races).value());
    case Shape::road:
        return whole(2);
    case Shape::other:
        return false;
    default:
        return true;
    }
}

bool is_mission_header(std::string_view line) {
    return !has_digit(line) && line.find_first_of(";,\t") != std::string_view::npos &&
           loose_words(line).size() == 2;
}

bool resembles_whole_map(const Fields& fields) {
    for (std::size_t side = 3; fields.size() >= 7 && fields.has_arrow() && side < fields.size(); ++side) {
        if (names_side(fields[side]) && (is_numeric(fields[side - 2]) || has_plus(fields[side - 2]))) {
            return true;
        }
    }
    return false;
}

std::vector<Fields> records_of(const Fields& fields) {
    if (!resembles_whole_map(fields) || is_broken(fields)) {
        return {};
    }
    const bool may_begin_with_count = is_numeric(fields[0]) && mixed_village_length(fields, 0) == 0;
    std::vector<Fields> after_count = may_begin_with_count ? records_from(fields, 1) : std::vector<Fields>();
    return after_count.empty() ? records_from(fields, 0) : std::move(after_count);
}

bool resembles_village(const Fields& fields, const Races& races) {
    return any_field(fields, 1,
                     [&](std::string_view field) { return names_side(field) || races.is_loaded(field); });
}

Fault shape_fault(const Fields& fields, const Races& races) {
    if (!fields.error_cell().empty()) {
        return fault_of(msg("the cell {} is a spreadsheet's error", quote(fields.error_cell())),
                        msg("mend its formula, and save the map again"));
    }
    if (resembles_whole_map(fields)) {
        return fault_of(msg("this line holds a whole map, but a field is missing or mistyped"),
                        msg("give each village and each road a line of its own, to see which"));
    }
    if (fields.has_open_quote()) {
        return fault_of(msg("a quote is never closed"),
                        msg("end the name with \", and double any \" inside it"));
    }
    if (fields.has_arrow()) {
        return fault_of(msg("this mission does not join one village to another"),
                        msg("the mission is START -> DESTINATION, and a road is FROM TO COST"));
    }
    if (const auto mixed = read_mixed_village(fields, races); mixed && mixed->fault) {
        return *mixed->fault;
    }
    const bool village = resembles_village(fields, races);
    if (has_empty_field(fields)) {
        const Message form = village ? village_form() : road_form();
        return fault_of(msg("a field is missing between two separators"),
                        has_gap_before_side(fields, races)
                            ? msg("put the side in the cell right after the last race")
                            : form);
    }
    if (village) {
        return village_shape_fault(fields, races);
    }
    if (fields.size() == 2) {
        return fault_of(msg("a field is missing: this line has only 2"),
                        msg("a road is FROM TO COST, and the mission is START -> DESTINATION"));
    }
    if (fields.size() == 4 && is_numeric(fields[2]) && !is_numeric(fields[3])) {
        return fault_of(msg("the word {} after the road's cost is not a known unit", quote(fields[3])),
                        msg("give the cost in days or km; a comment begins with #"));
    }
    if (fields.size() > 3 && is_numeric(fields[fields.size() - 1]) &&
        any_field(fields, 0, [](std::string_view field) { return !is_numeric(field); })) {
        return fault_of(
            msg("this road has {} fields, not 3", std::to_string(fields.size())),
            msg("a road is FROM TO COST; put a name with spaces in straight quotes, as \"San Juan\""));
    }
    return fault_of(
        plural("a line of {} field is not a count, a village, a road or the mission",
               "a line of {} fields is not a count, a village, a road or the mission", fields.size()),
        msg("{}; {}; a comment begins with #", village_form(), road_form()));
}

}  // namespace warcast::parsing
