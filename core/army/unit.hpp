#pragma once

#include <cstring>

#include <warcast/army/combatant.hpp>
#include <warcast/base/message.hpp>

namespace warcast {

/// One warrior: the Composite's leaf. A value; its race must outlive it.
class Unit final : public Combatant {
public:
    /// A fresh one.
    explicit Unit(const Race& race) : race_(&race), state_{race.facts().health, race.facts().health, {}} {}

    [[nodiscard]] const Race& race() const { return *race_; }
    [[nodiscard]] const warcast_unit& state() const { return state_; }
    [[nodiscard]] std::int64_t health() const { return state_.health; }
    [[nodiscard]] std::int64_t size() const override { return state_.health > 0 ? 1 : 0; }
    [[nodiscard]] const Unit* front_unit() const override { return this; }

    Deed take_turn(Distance distance) override {
        if (distance && (*distance < race_->facts().min_range || *distance > race_->facts().max_range)) {
            return {.action = Action::hold, .note = translatable("out of range")};
        }
        return race_->take_turn(state_);
    }

    Wound receive_blow(std::int64_t blow) override {
        const std::int64_t damage = race_->receive_blow(state_, blow);
        return {damage, state_.health};
    }

    void rest() override { race_->rest(state_); }

    /// Equal units have equal futures.
    friend bool operator==(const Unit& a, const Unit& b) {
        return a.race_ == b.race_ && std::memcmp(&a.state_, &b.state_, sizeof a.state_) == 0;
    }

private:
    const Race* race_;
    warcast_unit state_;
};

}  // namespace warcast
