#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/map/reading/shape.hpp>

namespace warcast::reading {
namespace {

constexpr const char* village_form = "a village is ID INHABITANTS RACE SIDE";
constexpr const char* road_form = "a road is FROM TO COST";

bool is_numeric(std::string_view field) { return read_number(field).form != Number::Form::none; }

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

bool names_side(std::string_view field) { return read_side(field).has_value(); }

Fault village_shape_fault(const Fields& fields, const Races& races) {
    if (fields.size() > 4) {
        const bool spaced_name = names_side(fields[fields.size() - 1]) && !is_numeric(fields[1]);
        return {.cause = fmt::format("this village has {} fields, not 4", fields.size()),
                .mend = spaced_name ? "put a name with spaces in straight quotes, as \"San Juan\""
                                    : village_form};
    }
    const char* missing = "id or its inhabitants";
    if (!any_field(fields, 1, names_side)) {
        missing = "side";
    } else if (!any_field(fields, 1, [&](std::string_view field) { return races.is_loaded(field); })) {
        missing = "race";
    }
    return {.cause = fmt::format("a field is missing: this village lacks its {}", missing),
            .mend = village_form};
}

}  // namespace

Shape shape_of(const Fields& fields, const Races& races) {
    if (fields.has_open_quote() || has_empty_field(fields)) {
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
        return is_numeric(fields[2]) || !resembles_village(fields, races) ? Shape::road : Shape::other;
    case 4:
        return is_numeric(fields[2]) && is_numeric(fields[3]) ? Shape::other : Shape::village;
    default:
        return Shape::other;
    }
}

bool is_surely_data(const Fields& fields, const Races& races) {
    const Shape shape = shape_of(fields, races);
    if (shape != Shape::village) {
        return shape == Shape::count || shape == Shape::mission;
    }
    const int signs =
        int{is_numeric(fields[1])} + int{races.is_loaded(fields[2])} + int{names_side(fields[3])};
    return signs >= 2;
}

bool resembles_village(const Fields& fields, const Races& races) {
    return any_field(fields, 1,
                     [&](std::string_view field) { return names_side(field) || races.is_loaded(field); });
}

Fault shape_fault(const Fields& fields, const Races& races) {
    if (fields.has_open_quote()) {
        return {.cause = "a quote is never closed",
                .mend = "end the name with \", and double any \" inside it"};
    }
    if (fields.has_arrow()) {
        return {.cause = "this mission does not join one village to another",
                .mend = "the mission is START -> DESTINATION, and " + std::string(road_form)};
    }
    const bool village = resembles_village(fields, races);
    if (has_empty_field(fields)) {
        return {.cause = "a field is missing between two separators",
                .mend = village ? village_form : road_form};
    }
    if (village) {
        return village_shape_fault(fields, races);
    }
    if (fields.size() == 2) {
        return {.cause = "a field is missing: this line has only 2",
                .mend = std::string(road_form) + ", and the mission is START -> DESTINATION"};
    }
    return {.cause = fmt::format("a line of {} is not a count, a village, a road or the mission",
                                 counted(static_cast<std::int64_t>(fields.size()), "field")),
            .mend = fmt::format("{}; {}; a comment begins with #", village_form, road_form)};
}

}  // namespace warcast::reading
