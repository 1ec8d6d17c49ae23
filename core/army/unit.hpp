#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include <warcast/army/combatant.hpp>
#include <warcast/base/message.hpp>

namespace warcast {

/// One warrior: the Composite's leaf. A value; its race must outlive it.
class Unit final : public Combatant {
public:
    /// Makes a fresh unit of the race.
    explicit Unit(const Race& race) : race_(&race), state_{race.facts().health, race.facts().health, {}} {}

    [[nodiscard]] const Race& race() const { return *race_; }
    [[nodiscard]] const warcast_unit& state() const { return state_; }
    [[nodiscard]] std::int64_t health() const { return state_.health; }
    [[nodiscard]] std::int64_t size() const override { return state_.health > 0 ? 1 : 0; }
    [[nodiscard]] const Unit* front_unit() const override { return this; }

    /// The health that it loses on each of its own turns, until it rests.
    [[nodiscard]] std::int64_t poison() const { return poison_; }

    Deed take_turn(Distance distance) override { return act({distance}); }
    Wound receive_blow(std::int64_t blow) override { return take_strike({Action::strike, blow}, {}); }

    Deed act(const Situation& situation) override {
        const Distance& distance = situation.distance;
        if (distance && (*distance < race_->facts().min_range || *distance > race_->facts().max_range)) {
            return {.action = Action::hold, .note = translatable("out of range")};
        }
        return race_->take_turn(state_, scene_of(situation));
    }

    Wound take_strike(const Deed& strike, const Situation& situation) override {
        Wound wound = race_->receive_blow(state_, strike.blow, scene_of(situation));
        if (strike.poison > poison_ && wound.damage > 0 && wound.health > 0) {
            wound.poison = poison_ = strike.poison;
        }
        return wound;
    }

    std::int64_t suffer(std::int64_t loss) override {
        return state_.health = std::max<std::int64_t>(state_.health - loss, 0);
    }

    void rest() override {
        race_->rest(state_);
        poison_ = 0;
    }

    /// Internal. Equal units, and no others, have equal keys.
    using Key = std::array<std::int64_t, 10>;
    [[nodiscard]] Key key() const {
        Key words{reinterpret_cast<std::intptr_t>(race_), poison_};
        std::memcpy(&words[2], &state_, sizeof state_);
        return words;
    }

    /// Equal units have equal futures.
    friend bool operator==(const Unit& a, const Unit& b) {
        return a.race_ == b.race_ && a.poison_ == b.poison_ &&
               std::memcmp(&a.state_, &b.state_, sizeof a.state_) == 0;
    }

private:
    static Scene scene_of(const Situation& situation) {
        const Unit* foe = situation.foe;
        return foe == nullptr ? Scene{situation.dice} : Scene{situation.dice, foe->race_, &foe->state_};
    }

    const Race* race_;
    warcast_unit state_;
    std::int64_t poison_ = 0;
};

}  // namespace warcast
