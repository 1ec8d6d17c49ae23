#pragma once

#include <deque>

#include <warcast/army/unit.hpp>

namespace warcast {

/// Equal units that stand one behind another, numbered from `first` up.
struct Squad {
    Unit unit;
    std::int64_t count = 1;
    std::int64_t first = 1;
};

/// A line of units, of which only the front one fights: the Composite. A value, as large as its squads are
/// many, whatever their head count.
class Army final : public Combatant {
public:
    Army() = default;
    Army(const Unit& unit, std::int64_t count);

    /// Front first. The front unit is always a squad of its own.
    [[nodiscard]] const std::deque<Squad>& squads() const { return squads_; }
    [[nodiscard]] const Squad& front() const { return squads_.front(); }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::int64_t size() const override { return size_; }

    Deed take_turn(Distance distance) override { return squads_.front().unit.take_turn(distance); }
    /// If the front unit faints, the next steps up.
    Wound receive_blow(std::int64_t blow) override;
    void rest() override;

    /// Splices in another army's squads, under the next unused numbers. Throws LimitError.
    void add_in_front(const Army& other);
    void add_behind(const Army& other);

    void send_front_to_back();

    /// Loses `count` units from the squad behind the front, as if that many had fainted and the last to step
    /// up had come to be just as the front is now.
    void skip_losses(std::int64_t count);

private:
    std::deque<Squad> enlist(const Army& other);
    void single_out_front();

    std::deque<Squad> squads_;
    std::int64_t size_ = 0;
    std::int64_t enlisted_ = 0;
};

}  // namespace warcast
