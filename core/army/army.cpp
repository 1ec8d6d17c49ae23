#include <fmt/format.h>

#include <warcast/army/army.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>

namespace warcast {
namespace {

void check_army_size(std::int64_t size) {
    if (size < 0) {
        throw InputError(fmt::format("an army cannot have {} warriors", size));
    }
    if (size > limits::warriors) {
        throw LimitError(
            fmt::format("an army of {} is past the limit of {}", grouped(size), grouped(limits::warriors)));
    }
}

}  // namespace

Army::Army(const Unit& unit, std::int64_t count) : size_(count), enlisted_(count) {
    check_army_size(count);
    if (count > 0) {
        squads_.push_back({unit, count, 1});
        single_out_front();
    }
}

Wound Army::receive_blow(std::int64_t blow) {
    const Wound wound = squads_.front().unit.receive_blow(blow);
    if (wound.health == 0) {
        --size_;
        if (squads_.size() > 1 && squads_[1].count > 1) {
            Squad& next = squads_[1];
            squads_.front() = {next.unit, 1, next.first++};
            --next.count;
        } else {
            squads_.pop_front();
        }
    }
    return wound;
}

void Army::rest() {
    for (Squad& squad : squads_) {
        squad.unit.rest();
    }
}

void Army::add_in_front(const Army& other) {
    const std::deque<Squad> joining = enlist(other);
    squads_.insert(squads_.begin(), joining.begin(), joining.end());
}

void Army::add_behind(const Army& other) {
    const std::deque<Squad> joining = enlist(other);
    squads_.insert(squads_.end(), joining.begin(), joining.end());
}

void Army::send_front_to_back() {
    squads_.push_back(squads_.front());
    squads_.pop_front();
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
        squads_.erase(squads_.begin() + 1);
    }
}

std::deque<Squad> Army::enlist(const Army& other) {
    check_army_size(size_ + other.size_);
    std::deque<Squad> joining = other.squads_;
    size_ += other.size_;
    for (Squad& squad : joining) {
        squad.first = enlisted_ + 1;
        enlisted_ = checked_sum(enlisted_, squad.count);
    }
    return joining;
}

void Army::single_out_front() {
    if (Squad& squad = squads_.front(); squad.count > 1) {
        --squad.count;
        squads_.push_front({squad.unit, 1, squad.first++});
    }
}

}  // namespace warcast
