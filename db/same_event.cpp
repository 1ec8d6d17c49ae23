#include <cmath>

#include <warcast/base/json.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/db/same_event.hpp>
#include <warcast/events/json.hpp>

namespace warcast::db {
namespace {

/// A game's chances may differ in their last digits from one machine, or one method, to another.
bool same_value(const Json& recorded, const Json& replayed) {
    constexpr double tolerance = 1e-9;
    return recorded == replayed || (recorded.is_number_float() && replayed.is_number_float() &&
                                    std::abs(recorded.get<double>() - replayed.get<double>()) < tolerance);
}

/// Release 1 kept a village's name as it was typed, with loose accents and invisible characters.
bool same_name(const Json& recorded, const Json& replayed) {
    return recorded.is_string() && replayed.is_string() &&
           normalized(recorded.get<std::string>()) == normalized(replayed.get<std::string>());
}

bool same_turn(const event::Turn& recorded, event::Turn replayed, int schema) {
    replayed.note = recorded.note;
    replayed.damage_note = recorded.damage_note;
    if (schema == 1) {
        replayed.healed = replayed.target_healed = 0;
    }
    return recorded == replayed;
}

}  // namespace

bool same_event(const Event& recorded, const Event& replayed, int schema) {
    if (recorded.index() != replayed.index()) {
        return false;
    }
    if (const auto* turn = std::get_if<event::Turn>(&recorded)) {
        return same_turn(*turn, std::get<event::Turn>(replayed), schema);
    }
    if (const auto* faint = std::get_if<event::Faint>(&recorded)) {
        return *faint == std::get<event::Faint>(replayed);
    }
    // A later version may add fields, and may word the rules another way.
    Json then = Json::parse(data_of(recorded));
    const Json now = Json::parse(data_of(replayed));
    if (std::holds_alternative<event::Muster>(recorded)) {
        then.erase("rules");
    }
    const bool from_map = !std::holds_alternative<event::OfGame>(recorded);
    for (const auto& [name, value] : then.items()) {
        if (!now.contains(name) ||
            !(same_value(value, now[name]) || (from_map && same_name(value, now[name])))) {
            return false;
        }
    }
    return kind_of(recorded) == kind_of(replayed);
}

}  // namespace warcast::db
