#include <algorithm>
#include <cstring>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/race.hpp>

namespace warcast {

Race::Race(std::shared_ptr<const Library> library, const warcast_race& table)
    : library_(std::move(library)), table_(&table) {
    if (table.facts == nullptr) {
        library_->blame(msg("a race has no facts"));
    }
    library_->require_size(table.facts->size, WARCAST_SIZE_THROUGH(warcast_facts, max_range));
    std::memcpy(&facts_, table.facts, std::min(table.facts->size, sizeof facts_));
    facts_.size = sizeof facts_;
    facts_.weapon = facts_.weapon == nullptr ? "" : facts_.weapon;

    name_ = library_->require_name(facts_.name, translatable("race"));
    for (const char* const* alias = facts_.aliases; alias != nullptr && *alias != nullptr; ++alias) {
        aliases_.push_back(library_->require_name(*alias, translatable("race")));
    }
    if (table.take_turn == nullptr || table.receive_blow == nullptr || table.rest == nullptr) {
        library_->blame(msg("{} lacks one of its hooks: take_turn, receive_blow and rest", name_));
    }
    const auto require = [this](const char* fact, std::int64_t value, std::int64_t least) {
        if (value < least || value > limits::fact) {
            library_->blame(msg("{} has {} {}, which must lie from {} to {}", name_, fact,
                                std::to_string(value), std::to_string(least), limits::fact));
        }
    };
    require("health", facts_.health, 1);
    require("damage", facts_.damage, 0);
    require("min_range", facts_.min_range, 0);
    require("max_range", facts_.max_range, facts_.min_range);
}

Race Race::with(Fact fact, std::int64_t value) const {
    Race race = *this;
    switch (fact) {
    case Fact::health:
        race.facts_.health = value;
        break;
    case Fact::damage:
        race.facts_.damage = value;
        break;
    case Fact::min_range:
        race.facts_.min_range = value;
        break;
    case Fact::max_range:
        race.facts_.max_range = value;
        break;
    }
    return race;
}

inline warcast_hook_out Race::call(warcast_hook hook, const char* hook_name, warcast_unit& unit,
                                   std::int64_t blow) const {
    const warcast_hook_in in{.size = sizeof in, .facts = &facts_, .blow = blow};
    warcast_hook_out out{.size = sizeof out, .unit = &unit};
    warcast_status status = WARCAST_FAILED;
    try {
        status = hook(&in, &out);
    } catch (...) {
        library_->blame(msg("{}'s {} failed: it threw an exception across the C boundary", name_, hook_name));
    }
    if (status != WARCAST_OK) [[unlikely]] {
        library_->blame(out.error == nullptr
                            ? msg("{}'s {} failed", name_, hook_name)
                            : msg("{}'s {} failed: {}", name_, hook_name, printable(out.error)));
    }
    if (unit.health <= 0) [[unlikely]] {
        library_->blame(msg("{}'s {} left a unit with {} health; only damage may fell one", name_, hook_name,
                            std::to_string(unit.health)));
    }
    return out;
}

Deed Race::take_turn(warcast_unit& unit) const {
    const warcast_hook_out out = call(table_->take_turn, "take_turn", unit, 0);
    if (out.action < WARCAST_STRIKE || out.action > WARCAST_HOLD) [[unlikely]] {
        library_->blame(msg("{}'s take_turn gave the unknown action {}", name_, std::to_string(out.action)));
    }
    const std::int64_t blow = out.action == WARCAST_STRIKE ? out.blow : 0;
    if (blow < 0 || blow > limits::blow) [[unlikely]] {
        const std::string digits = std::to_string(blow);
        library_->blame(blow < 0 ? msg("{}'s take_turn dealt a negative blow, {}", name_, digits)
                                 : msg("{}'s take_turn dealt too large a blow, {}", name_, digits));
    }
    return {static_cast<Action>(out.action), blow, out.note};
}

std::int64_t Race::receive_blow(warcast_unit& unit, std::int64_t blow) const {
    const std::int64_t damage = call(table_->receive_blow, "receive_blow", unit, blow).damage;
    if (damage < 0) [[unlikely]] {
        library_->blame(msg("{}'s receive_blow gave negative damage, {}", name_, std::to_string(damage)));
    }
    unit.health = std::max<std::int64_t>(unit.health - damage, 0);
    return damage;
}

void Race::rest(warcast_unit& unit) const { call(table_->rest, "rest", unit, 0); }

}  // namespace warcast
