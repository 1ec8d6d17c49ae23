// Calling a race's hooks, and checking what they answer.
#include <algorithm>
#include <exception>

#include <warcast/base/limits.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/race.hpp>

namespace warcast {
namespace {

/// The host's side of one call. No exception may cross back into the race, so the first is kept for later.
struct HookServices {
    const Race& race;
    const Scene* scene;  // null in a rest
    std::exception_ptr fault = nullptr;

    static const warcast_foe* foe(const warcast_hook_in* in) noexcept {
        thread_local warcast_foe view;
        const Scene* scene = static_cast<HookServices*>(in->host)->scene;
        view = {sizeof view, "", 0, 0};
        if (scene != nullptr && scene->foe != nullptr) {
            view = {sizeof view, scene->foe_race->name().c_str(), scene->foe->health, scene->foe->max_health};
        }
        return &view;
    }

    static std::int32_t chance(const warcast_hook_in* in, std::int64_t n, std::int64_t d) noexcept {
        return static_cast<std::int32_t>(guarded(
            in, [=](const HookServices& self) { return n > 0 && (n >= d || self.dice().chance(n, d)); }));
    }

    static std::int64_t roll(const warcast_hook_in* in, std::int64_t sides) noexcept {
        return guarded(in, [=](const HookServices& self) {
            if (sides < 1) {
                self.race.library().blame(msg("{} rolled a die with {} sides", self.race.name(), sides));
            }
            return sides == 1 ? 1 : self.dice().roll(sides);
        });
    }

    static std::int64_t roll_sum(const warcast_hook_in* in, std::int64_t sides, std::int64_t count) noexcept {
        if (sides < 1 || count == 1) {
            return roll(in, sides);
        }
        return guarded(in, [=](const HookServices& self) {
            const Race& race = self.race;
            if (count < 0 || count > WARCAST_MOST_DICE) {
                race.library().blame(msg("{} rolled {} dice at once, and the limit is 0 to {}", race.name(),
                                         count, std::int64_t{WARCAST_MOST_DICE}));
            }
            if (count > 0 && sides > limits::blow / count) {
                race.library().blame(
                    msg("{} rolled dice whose sum could pass the limit of {}", race.name(), limits::blow));
            }
            return sides == 1 || count == 0 ? count : self.dice().roll_sum(sides, count);
        });
    }

    template <class Work>
    static std::int64_t guarded(const warcast_hook_in* in, Work work) noexcept {
        HookServices& self = *static_cast<HookServices*>(in->host);
        try {
            return self.fault ? 1 : work(self);
        } catch (...) {
            self.fault = std::current_exception();
            return 1;
        }
    }

    [[nodiscard]] Dice& dice() const {
        if (scene == nullptr) {
            race.library().blame(msg("{}'s rest uses chance, and a whole squad rests as one", race.name()));
        }
        if (scene->dice == nullptr) {
            throw NeedsDice(msg("{} uses chance, and this battle has no dice", race.name()));
        }
        return *scene->dice;
    }
};

bool is_amount(std::int64_t amount) { return amount >= 0 && amount <= limits::blow; }

}  // namespace

[[gnu::always_inline]] inline warcast_hook_out Race::call(warcast_hook hook, const char* hook_name,
                                                          warcast_unit& unit, std::int64_t blow,
                                                          const Scene* scene) const {
    HookServices services{*this, scene};
    const warcast_hook_in in{sizeof in,
                             &facts_,
                             blow,
                             context_,
                             setting_values_.data(),
                             &services,
                             HookServices::foe,
                             HookServices::chance,
                             HookServices::roll,
                             HookServices::roll_sum};
    warcast_hook_out out{.size = sizeof out, .unit = &unit};
    warcast_status status = WARCAST_FAILED;
    try {
        status = hook(&in, &out);
    } catch (...) {
        library_->blame(msg("{}'s {} failed: it threw an exception across the C boundary", name_, hook_name));
    }
    if (services.fault) [[unlikely]] {
        std::rethrow_exception(services.fault);
    }
    if (status != WARCAST_OK || unit.health <= 0) [[unlikely]] {
        refuse_answer(hook_name, status, out);
    }
    return out;
}

Deed Race::take_turn(warcast_unit& unit, const Scene& scene) const {
    warcast_hook_out out = call(table_->take_turn, "take_turn", unit, 0, &scene);
    if (out.action != WARCAST_STRIKE) {
        out.blow = out.poison = 0;
    }
    if (out.action < WARCAST_STRIKE || out.action > WARCAST_HOLD || !is_amount(out.blow) ||
        !is_amount(out.poison) || !is_amount(out.recoil)) [[unlikely]] {
        refuse_amount("take_turn", out);
    }
    return {static_cast<Action>(out.action), out.blow, out.note, out.poison, out.recoil, out.again != 0};
}

Wound Race::receive_blow(warcast_unit& unit, std::int64_t blow, const Scene& scene) const {
    const std::int64_t before = unit.health;
    const warcast_hook_out out = call(table_->receive_blow, "receive_blow", unit, blow, &scene);
    if (out.damage < 0) [[unlikely]] {
        library_->blame(msg("{}'s receive_blow gave negative damage, {}", name_, std::to_string(out.damage)));
    }
    if (!is_amount(out.reflect)) [[unlikely]] {
        refuse_amount("receive_blow", {.reflect = out.reflect});
    }
    const std::int64_t healed = unit.health - before;
    unit.health = std::max<std::int64_t>(unit.health - out.damage, 0);
    return {out.damage, unit.health, out.reflect, healed, 0, out.damage_note};
}

void Race::rest(warcast_unit& unit) const { call(table_->rest, "rest", unit, 0, nullptr); }

void Race::refuse_answer(const char* hook_name, warcast_status status, const warcast_hook_out& out) const {
    if (status == WARCAST_OK) {
        library_->blame(msg("{}'s {} left a unit with {} health; only damage may fell one", name_, hook_name,
                            std::to_string(out.unit->health)));
    }
    if (out.error == nullptr) {
        library_->blame(msg("{}'s {} failed", name_, hook_name));
    }
    const auto [line, cause] = library_->locate(out.error);
    throw plugin_error(library_->path(), line, msg("{}'s {} failed: {}", name_, hook_name, cause));
}

void Race::refuse_amount(const char* hook_name, const warcast_hook_out& out) const {
    if (out.action < WARCAST_STRIKE || out.action > WARCAST_HOLD) {
        library_->blame(msg("{}'s take_turn gave the unknown action {}", name_, std::to_string(out.action)));
    }
    if (!is_amount(out.blow)) {
        const std::string digits = std::to_string(out.blow);
        library_->blame(out.blow < 0 ? msg("{}'s take_turn dealt a negative blow, {}", name_, digits)
                                     : msg("{}'s take_turn dealt too large a blow, {}", name_, digits));
    }
    library_->blame(msg("{}'s {} gave a poison, recoil or reflect outside the limit of 0 to {}", name_,
                        hook_name, limits::blow));
}

}  // namespace warcast
