#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include <warcast/army/lineup.hpp>
#include <warcast/army/unit.hpp>

namespace warcast {

class Roster;

/// Equal units that stand one behind another, numbered from `first` up.
struct Squad {
    Unit unit;
    std::int64_t count = 1;
    std::int64_t first = 1;
    std::int64_t company = 0;  ///< shared by the units from one village; 0 for those that set out

    /// Internal. All that bears on the future of one of its units: odds merge armies whose squads agree in
    /// it.
    using Key = std::array<std::int64_t, std::tuple_size_v<Unit::Key> + 1>;
    [[nodiscard]] Key key() const {
        Key words{company};
        std::ranges::copy(unit.key(), words.begin() + 1);
        return words;
    }
};

/// A line of units, of which only the front one fights: the Composite. It is a value, whose memory depends on
/// the number of squads and not on the head count.
class Army final : public Combatant {
public:
    Army() = default;
    Army(const Unit& unit, std::int64_t count, std::int64_t company = 0);

    /// Fresh units, numbered from 1. Throws InputError for a race that the roster lacks.
    Army(const Lineup& lineup, const Roster& roster);

    /// The first `most_squads` of squads() by race, with neighbours of one race merged.
    [[nodiscard]] Lineup lineup(std::size_t most_squads = std::numeric_limits<std::size_t>::max()) const;

    /// Front first. The front unit is always a squad of its own. In a long line, this gives the squads the
    /// rests that they are owed: call it anew after rest(), and from one thread at a time.
    [[nodiscard]] const std::deque<Squad>& squads() const;
    [[nodiscard]] const Squad& front() const { return squads_.front(); }
    /// The squad from which the next unit steps up, or null. Unlike squads(), it takes constant time.
    /// Internal: behind_front and squad_count serve the battle's cycle detection.
    [[nodiscard]] const Squad* behind_front() const { return size_ > 1 ? &*++squads_.begin() : nullptr; }
    [[nodiscard]] std::size_t squad_count() const { return squads_.size(); }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::int64_t size() const override { return size_; }
    [[nodiscard]] const Unit* front_unit() const override { return &front().unit; }
    [[nodiscard]] std::int64_t front_number() const override { return front().first; }

    Deed take_turn(Distance distance) override { return squads_.front().unit.take_turn(distance); }
    Deed act(const Situation& situation) override { return squads_.front().unit.act(situation); }

    /// In the next three methods, if the front unit faints, the next steps up.
    Wound receive_blow(std::int64_t blow) override { return take_strike({Action::strike, blow}, {}); }
    Wound take_strike(const Deed& strike, const Situation& situation) override;
    std::int64_t suffer(std::int64_t loss) override;

    /// Takes constant time, however many the squads.
    void rest() override;

    /// Adds equal units at the back, under the next unused numbers. Throws LimitError.
    void enlist(const Unit& unit, std::int64_t count, std::int64_t company = 0);

    /// Splices in another army's squads, under the next unused numbers. Throws LimitError.
    void add_in_front(const Army& other);
    void add_behind(const Army& other);

    /// Just before the first unit of that company, or last if none is left.
    void add_before_company(std::int64_t company, const Army& other);

    /// The number that the next unit to join will get.
    [[nodiscard]] std::int64_t next_number() const { return enlisted_ + 1; }

    void send_front_to_back();

    /// Only behind the unbroken run of its own company that follows it.
    void send_front_behind_company();

    /// Loses `count` units from the squad behind the front, as if that many had fainted and the last to step
    /// up had ended in the same state as the present front.
    /// Internal: for skipping the cycles of a battle.
    void skip_losses(std::int64_t count);

    /// Removes the first `losses` units, which must leave at least one, and sets the new front to `front`.
    /// Internal: for a battle whose end is known without playing it.
    void take_losses(std::int64_t losses, const Unit& front);

private:
    /// Memoises what many rests make of a unit, since most recruits start alike.
    class RestMemo {
    public:
        Unit after(const Unit& start, std::int64_t rests);

    private:
        std::vector<Unit>& checkpoints_of(const Unit& start);

        std::vector<std::vector<Unit>> checkpoints_;  // each list begins with its starting unit
    };

    /// A long line rests lazily: only the first two squads are always up to date.
    struct OwedRests {
        std::int64_t given = 0;
        std::deque<std::int64_t> taken;  // how many of the rests given each squad has taken
        RestMemo memo;
    };

    void lose_front();
    void insert(std::size_t place, const Army& other);
    void move_front_before(std::size_t place);
    void erase(std::size_t place);
    void single_out_front();
    void take_owed_rests(std::size_t first_squads) const;

    mutable std::deque<Squad> squads_;
    mutable std::optional<OwedRests> owed_;
    std::int64_t size_ = 0;
    std::int64_t enlisted_ = 0;
};

}  // namespace warcast
