#include <algorithm>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/map/parsing/draft.hpp>
#include <warcast/map/parsing/mixed_village.hpp>
#include <warcast/map/parsing/pasted.hpp>

namespace warcast::parsing {

namespace {

bool has_comma(std::string_view number) {
    return std::ranges::any_of(number, [](char c) { return c == ','; });
}

/// In `1-->4` the first dash is part of the arrow.
bool is_plain_end(std::string_view id) {
    return !may_be_pasted(id) && !id.ends_with('-') && !id.ends_with('=');
}

}  // namespace

Fault at_line(const Line& line, Fault fault) {
    std::string spaced(line.text);
    std::ranges::replace(spaced, '\t', ' ');
    fault.line = line.number;
    fault.text = abridged(spaced, 100);
    return fault;
}

// The sizes are generous guesses: reserved memory costs nothing until it is used.
Draft::Draft(std::size_t text_size, const Roster* roster, Ids ids)
    : ids_(ids), names_(text_size / 8), races_(roster) {
    reserve_large(roads_, text_size / 16);
    reserve_large(villages_, text_size / 48);
    reserve_large(declared_on_, text_size / 48);
}

std::string_view Draft::id_in(std::string_view field) const {
    const bool number = ids_ == Ids::without_point_zero && read_number(field).form == Number::Form::whole;
    return number ? field.substr(0, field.find_first_of(".,")) : field;
}

bool Draft::declares(std::string_view id) const {
    const auto index = names_.find(id_in(id));
    return index && *index < declared_on_.size() && declared_on_[*index] != 0;
}

bool Draft::add_if_plain(const Line& line, const Fields& fields) {
    const Shape shape = shape_of(fields, races_);
    if (shape == Shape::blank) {
        return true;
    }
    if (shape == Shape::road) {
        const Number cost = read_number(fields[2]);
        if (!cost.within(limits::road) || has_comma(fields[2]) || may_be_pasted(fields.line())) {
            return false;
        }
        add_road(fields, cost);
        return true;
    }
    if (shape == Shape::mission && is_plain_end(fields[0]) && is_plain_end(fields[2]) &&
        !is_mission_header(fields.line())) {
        add_mission(line, fields);
        return true;
    }
    if (shape != Shape::village || begins_with_comment_or_fence(fields.line()) || has_comma(fields[1])) {
        return false;
    }
    const Number inhabitants = read_number(fields[1]);
    const auto side = read_side(fields[3]);
    const auto race = side && inhabitants.within(limits::warriors) ? races_.read(fields[2]) : std::nullopt;
    if (!race || !side) {
        return false;
    }
    declare(line, fields[0], {inhabitants.value, *race, *side});
    return true;
}

void Draft::add(const Line& line, const Fields& fields, Unit unit) {
    if (unit == Unit::kilometres && (!kilometres_warning_ || line.number < kilometres_warning_->line)) {
        kilometres_warning_ =
            at_line(line, fault_of(msg("this cost is in kilometres, but costs are being counted as days"),
                                   msg("give --km-per-day N to say how far the army marches in a day")));
    }
    switch (shape_of(fields, races_)) {
    case Shape::blank:
        return;
    case Shape::count:
        return add_count(line, fields[0]);
    case Shape::village:
        return add_village(line, fields);
    case Shape::mixed_village:
        return add_mixed_village(line, fields);
    case Shape::mission:
        return add_mission(line, fields);
    case Shape::other:
        return add_misshapen(line, fields);
    case Shape::road:
        break;
    }
    if (const Number cost = read_number(fields[2]); cost.within(limits::road)) {
        add_road(fields, cost);
    } else {
        blame(line, number_fault(fields[2], msg("the road's cost"), limits::road));
    }
}

void Draft::add_road(const Fields& fields, const Number& cost) {
    const VillageIndex from = names_.intern(id_in(fields[0]));
    add_road(from, names_.intern(id_in(fields[1])), static_cast<std::uint64_t>(cost.value));
}

void Draft::blame(const Line& line, Fault fault) { faults_.push_back(at_line(line, std::move(fault))); }

void Draft::add_count(const Line& line, std::string_view field) {
    const Number count = read_number(field);
    if (count_) {
        blame(line, fault_of(msg("a second village count; the other is on line {}",
                                 std::to_string(count_->line.number)),
                             msg("remove one of them, or finish this line")));
    } else if (!count.within(limits::warriors)) {
        blame(line, number_fault(field, msg("the village count"), limits::warriors));
    } else {
        count_ = {line, count.value};
    }
}

VillageSquad Draft::checked_squad(const Line& line, std::string_view count, std::string_view race) {
    const Number number = read_number(count);
    const auto known = races_.read(race);
    if (!number.within(limits::warriors)) {
        blame(line, number_fault(count, msg("the number of inhabitants"), limits::warriors));
    }
    if (!known) {
        blame(line, races_.fault(race));
    }
    return {.race = known.value_or(0), .count = number.within(limits::warriors) ? number.value : 1};
}

Allegiance Draft::checked_side(const Line& line, std::string_view field) {
    const auto side = read_side(field);
    if (!side) {
        blame(line, side_fault(field));
    }
    return side.value_or(Allegiance::own);
}

void Draft::add_village(const Line& line, const Fields& fields) {
    if (!is_numeric(fields[1]) && !resembles_village(fields, races_)) {
        return add_misshapen(line, fields);
    }
    const VillageSquad squad = checked_squad(line, fields[1], fields[2]);
    declare(line, fields[0], {squad.count, squad.race, checked_side(line, fields[3])});
}

void Draft::add_mixed_village(const Line& line, const Fields& fields) {
    const MixedVillage written = read_mixed_village(fields, races_).value();
    const VillageIndex index = names_.intern(id_in(fields[0]));
    Village village;
    for (const auto& [count, race] : written.squads) {
        VillageSquad& squad = squads_.emplace_back(checked_squad(line, count, race));
        squad.village = index;
        village.race = village.inhabitants == 0 ? squad.race : village.race;
        village.inhabitants += squad.count;
    }
    if (village.inhabitants > limits::warriors) {
        blame(line, head_count_fault());
    }
    village.side = checked_side(line, written.side);
    declare(line, fields[0], village);
}

void Draft::add_mission(const Line& line, const Fields& fields) {
    mission_attempted_ = true;
    if (mission_) {
        blame(line, fault_of(msg("a second mission; the other is on line {}",
                                 std::to_string(mission_->line.number)),
                             msg("keep one, and put # before the other")));
    } else {
        mission_ = {line, names_.intern(id_in(fields[0])), names_.intern(id_in(fields[2]))};
    }
}

void Draft::add_misshapen(const Line& line, const Fields& fields) {
    blame(line, shape_fault(fields, races_));
    mission_attempted_ = mission_attempted_ || fields.has_arrow();
    villages_uncertain_ = villages_uncertain_ || !fields.error_cell().empty();
    if (resembles_village(fields, races_) || fields.has_open_quote()) {
        // The village is declared all the same, so that its roads and the count raise no further faults.
        villages_uncertain_ = true;
        if (!declares(fields[0])) {
            declare(line, fields[0], {.inhabitants = 1});
        }
    }
}

void Draft::declare(const Line& line, std::string_view id, const Village& village) {
    const VillageIndex index = names_.intern(id_in(id));
    while (villages_.size() <= index) {
        villages_.emplace_back();
        declared_on_.push_back(0);
    }
    if (declared_on_[index] == 0) {
        declared_on_[index] = static_cast<std::uint32_t>(line.number);
        villages_[index] = village;
        ++declared_count_;
    } else {
        villages_uncertain_ = true;
        blame(line, fault_of(msg("village {} is declared twice; the first is on line {}", quote(id),
                                 std::to_string(declared_on_[index])),
                             msg("give one of them another id")));
    }
}

void Draft::check_ends(const Line& line, const Fields& fields) {
    const Shape shape = shape_of(fields, races_);
    if (shape != Shape::road && shape != Shape::mission) {
        return;
    }
    const std::string_view from = fields[0];
    const std::string_view to = fields[shape == Shape::road ? 1 : 2];
    if (!declares(from)) {
        blame(line, undeclared_fault(from));
    }
    if (!declares(to) && to != from) {
        blame(line, undeclared_fault(to));
    }
}

Fault Draft::undeclared_fault(std::string_view id) const {
    if (id.find_first_not_of("<=>-") == std::string_view::npos || id == "←" || id == "↔") {
        return fault_of(msg("the mark {} is neither a village nor an arrow", quote(id)),
                        msg("the mission is START -> DESTINATION"));
    }
    constexpr std::size_t most_compared = 10'000;
    const bool numeric = read_number(id).form != Number::Form::none;  // all numbers look alike
    std::vector<std::string> declared;
    for (VillageIndex index = 0; !numeric && index < std::min(declared_on_.size(), most_compared); ++index) {
        if (declared_on_[index] != 0) {
            declared.emplace_back(names_[index]);
        }
    }
    const auto likely = closest(id, declared);
    return fault_of(msg("village {} is not declared", quote(id)),
                    likely ? msg("did you mean {}?", quote(*likely))
                           : msg("correct the id, or declare the village as ID INHABITANTS RACE SIDE"));
}

void Draft::check_whole() {
    const auto declared = static_cast<std::int64_t>(declared_count_);
    if (count_ && count_->villages != declared && !villages_uncertain_) {
        blame(count_->line, fault_of(plural("the count says {1}, but the file declares {0} village",
                                            "the count says {1}, but the file declares {0} villages",
                                            declared, std::to_string(count_->villages)),
                                     msg("look for a village left out or added, or change the count to {}",
                                         std::to_string(declared))));
    }
    if (!mission_attempted_) {
        faults_.push_back(fault_of(msg("the map has no mission: add a line START -> DESTINATION")));
    }
    if (!mission_ || !declares(names_[mission_->start])) {
        return;
    }
    const Village& start = villages_[mission_->start];
    const std::string id = quote(names_[mission_->start]);
    const std::string declared_on = std::to_string(declared_on_[mission_->start]);
    if (start.side != Allegiance::own) {
        blame(mission_->line,
              fault_of(msg("the start, village {}, is not ours", id),
                       msg("make it propio on line {}, or start from a village that is", declared_on)));
    } else if (start.inhabitants == 0) {
        blame(mission_->line, fault_of(msg("the start, village {}, has no inhabitants to form an army", id),
                                       msg("give it some on line {}", declared_on)));
    }
}

Map Draft::finish(const std::string& file) && {
    if (!faults_.empty()) {
        throw MapError(file, std::move(faults_));
    }
    std::ranges::stable_sort(squads_, {}, &VillageSquad::village);
    Roads roads(villages_.size(), std::move(roads_));
    return Map({std::move(names_), std::move(villages_), races_.names(), std::move(roads), mission_->start,
                mission_->destination, std::move(kilometres_warning_), std::move(squads_)});
}

}  // namespace warcast::parsing
