#include <algorithm>

#include <warcast/army/army.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast {
namespace {

/// With this many squads or fewer, resting them all at once is cheaper than counting the rests they are owed.
constexpr std::size_t short_line = 16;

/// The front, and the squad from which the next unit steps up.
constexpr std::size_t fighting_squads = 2;

void check_army_size(std::int64_t size) {
    if (size < 0) {
        throw InputError(msg("an army cannot have {} warriors", std::to_string(size)));
    }
    if (size > limits::warriors) {
        throw LimitError(msg("an army of {} is past the limit of {}", size, limits::warriors));
    }
}

}  // namespace

Army::Army(const Unit& unit, std::int64_t count, std::int64_t company) { enlist(unit, count, company); }

Army::Army(const Lineup& lineup, const Roster& roster) {
    for (const NamedSquad& squad : lineup) {
        enlist(Unit(roster.race(squad.race)), squad.count);
    }
}

Lineup Army::lineup(std::size_t most_squads) const {
    Lineup line;
    const Race* last = nullptr;
    for (auto squad = squads_.begin(); squad != squads_.end() && most_squads > 0; ++squad, --most_squads) {
        if (&squad->unit.race() != last) {
            last = &squad->unit.race();
            line.push_back({last->name(), 0});
        }
        line.back().count += squad->count;
    }
    return line;
}

void Army::enlist(const Unit& unit, std::int64_t count, std::int64_t company) {
    check_army_size(count);
    check_army_size(size_ + count);
    if (count == 0) {
        return;
    }
    // Equal neighbours become one squad, so that a battle can skip across them. The front unit stays alone.
    if (Squad* last = squads().size() > 1 ? &squads_.back() : nullptr;
        last != nullptr && last->unit == unit && last->company == company &&
        last->first + last->count == next_number()) {
        last->count += count;
    } else {
        squads_.push_back({unit, count, next_number(), company});
    }
    size_ += count;
    enlisted_ = checked_sum(enlisted_, count);
    single_out_front();
}

const std::deque<Squad>& Army::squads() const {
    if (owed_) {
        take_owed_rests(squads_.size());
        owed_.reset();
    }
    return squads_;
}

Wound Army::take_strike(const Deed& strike, const Situation& situation) {
    const Wound wound = squads_.front().unit.take_strike(strike, situation);
    if (wound.health == 0) {
        lose_front();
    }
    return wound;
}

std::int64_t Army::suffer(std::int64_t loss) {
    const std::int64_t health = squads_.front().unit.suffer(loss);
    if (health == 0) {
        lose_front();
    }
    return health;
}

void Army::lose_front() {
    const auto second = ++squads_.begin();
    if (--size_ > 0 && second->count > 1) {
        Squad& next = *second;
        squads_.front() = {next.unit, 1, next.first++, next.company};
        --next.count;
    } else {
        erase(0);
    }
}

void Army::rest() {
    if (!owed_ && squads_.size() <= short_line) {
        for (Squad& squad : squads_) {
            squad.unit.rest();
        }
        return;
    }
    if (!owed_) {
        owed_ = OwedRests{0, std::deque<std::int64_t>(squads_.size()), {}};
    }
    ++owed_->given;
    take_owed_rests(fighting_squads);
}

void Army::add_in_front(const Army& other) { insert(0, other); }

void Army::add_behind(const Army& other) { insert(squads_.size(), other); }

void Army::add_before_company(std::int64_t company, const Army& other) {
    insert(static_cast<std::size_t>(std::ranges::find(squads_, company, &Squad::company) - squads_.begin()),
           other);
}

void Army::send_front_to_back() { move_front_before(squads_.size()); }

void Army::send_front_behind_company() {
    const auto stranger = std::ranges::find_if(
        squads_, [this](const Squad& squad) { return squad.company != front().company; });
    move_front_before(static_cast<std::size_t>(stranger - squads_.begin()));
}

void Army::move_front_before(std::size_t place) {
    const auto offset = static_cast<std::ptrdiff_t>(place);
    squads_.insert(squads_.begin() + offset, Squad(front()));
    if (owed_) {
        owed_->taken.insert(owed_->taken.begin() + offset, owed_->given);
    }
    erase(0);
    single_out_front();
}

void Army::skip_losses(std::int64_t count) {
    if (count == 0) {
        return;
    }
    Squad& next = squads_[1];
    next.first += count;
    next.count -= count;
    squads_.front().first = next.first - 1;
    size_ -= count;
    if (next.count == 0) {
        erase(1);
    }
}

void Army::take_losses(std::int64_t losses, const Unit& front) {
    while (losses > 0) {
        const std::int64_t from_next = std::min(losses, squads_[1].count);
        skip_losses(from_next - 1);
        lose_front();
        losses -= from_next;
    }
    squads_.front().unit = front;
}

void Army::insert(std::size_t place, const Army& other) {
    check_army_size(size_ + other.size_);
    std::deque<Squad> joining = other.squads();
    size_ += other.size_;
    for (Squad& squad : joining) {
        squad.first = enlisted_ + 1;
        enlisted_ = checked_sum(enlisted_, squad.count);
    }
    const auto offset = static_cast<std::ptrdiff_t>(place);
    squads_.insert(squads_.begin() + offset, joining.begin(), joining.end());
    if (owed_) {
        owed_->taken.insert(owed_->taken.begin() + offset, joining.size(), owed_->given);
    }
}

void Army::erase(std::size_t place) {
    const auto offset = static_cast<std::ptrdiff_t>(place);
    squads_.erase(squads_.begin() + offset);
    if (owed_) {
        owed_->taken.erase(owed_->taken.begin() + offset);
        take_owed_rests(fighting_squads);
    }
}

void Army::single_out_front() {
    if (Squad& squad = squads_.front(); squad.count > 1) {
        --squad.count;
        squads_.push_front({squad.unit, 1, squad.first++, squad.company});
        if (owed_) {
            owed_->taken.push_front(owed_->given);
        }
    }
}

void Army::take_owed_rests(std::size_t first_squads) const {
    if (!owed_) {
        return;
    }
    for (std::size_t place = 0; place < std::min(first_squads, squads_.size()); ++place) {
        Unit& unit = squads_[place].unit;
        unit = owed_->memo.after(unit, owed_->given - owed_->taken[place]);
        owed_->taken[place] = owed_->given;
    }
}

}  // namespace warcast
