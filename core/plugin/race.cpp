#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/race.hpp>

namespace warcast {

Race::Race(std::shared_ptr<const Library> library, const warcast_race& table)
    : library_(std::move(library)), table_(&table) {
    if (table.facts == nullptr) {
        library_->blame("a race has no facts");
    }
    library_->require_size(table.facts->size, WARCAST_SIZE_THROUGH(warcast_facts, max_range));
    std::memcpy(&facts_, table.facts, std::min(table.facts->size, sizeof facts_));
    facts_.size = sizeof facts_;
    facts_.weapon = facts_.weapon == nullptr ? "" : facts_.weapon;

    name_ = library_->require_name(facts_.name, "race");
    for (const char* const* alias = facts_.aliases; alias != nullptr && *alias != nullptr; ++alias) {
        aliases_.push_back(library_->require_name(*alias, "race"));
    }
    if (table.take_turn == nullptr || table.receive_blow == nullptr || table.rest == nullptr) {
        library_->blame(name_ + " lacks one of its hooks: take_turn, receive_blow and rest");
    }
    const auto require = [this](const char* fact, std::int64_t value, std::int64_t least) {
        if (value < least || value > limits::fact) {
            library_->blame(fmt::format("{} has {} {}, which must lie from {} to {}", name_, fact, value,
                                        least, grouped(limits::fact)));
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
        out.error = "it threw an exception across the C boundary";
    }
    if (status != WARCAST_OK) [[unlikely]] {
        blame(hook_name, out.error == nullptr ? "failed" : fmt::format("failed: {}", out.error));
    }
    if (unit.health <= 0) [[unlikely]] {
        blame(hook_name, fmt::format("left a unit with {} health; only damage may fell one", unit.health));
    }
    return out;
}

Deed Race::take_turn(warcast_unit& unit) const {
    const warcast_hook_out out = call(table_->take_turn, "take_turn", unit, 0);
    if (out.action < WARCAST_STRIKE || out.action > WARCAST_HOLD) [[unlikely]] {
        blame("take_turn", fmt::format("gave the unknown action {}", out.action));
    }
    const std::int64_t blow = out.action == WARCAST_STRIKE ? out.blow : 0;
    if (blow < 0 || blow > limits::blow) [[unlikely]] {
        blame("take_turn", fmt::format("dealt {} blow, {}", blow < 0 ? "a negative" : "too large a", blow));
    }
    return {static_cast<Action>(out.action), blow, out.note};
}

std::int64_t Race::receive_blow(warcast_unit& unit, std::int64_t blow) const {
    const std::int64_t damage = call(table_->receive_blow, "receive_blow", unit, blow).damage;
    if (damage < 0) [[unlikely]] {
        blame("receive_blow", fmt::format("gave negative damage, {}", damage));
    }
    unit.health = std::max<std::int64_t>(unit.health - damage, 0);
    return damage;
}

void Race::rest(warcast_unit& unit) const { call(table_->rest, "rest", unit, 0); }

void Race::blame(const char* hook_name, std::string_view cause) const {
    library_->blame(fmt::format("{}'s {} {}", name_, hook_name, cause));
}

}  // namespace warcast
