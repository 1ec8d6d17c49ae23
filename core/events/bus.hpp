#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <warcast/base/limits.hpp>
#include <warcast/events/event.hpp>

namespace warcast {

class Subscriber {
public:
    virtual ~Subscriber() = default;

    /// `seq` counts the run's events from 1. A Repeat has that of the first event that it stands for.
    /// An exception ends the run.
    virtual void on_event(std::int64_t seq, const Event& event) = 0;

    /// While no subscriber wants them, turns, faints and repeats are not published at all.
    [[nodiscard]] virtual bool wants_turns() const { return true; }
};

/// Delivers one run's events to every subscriber, in the order published.
class EventBus {
public:
    /// The subscriber must outlive the run.
    void subscribe(Subscriber& subscriber) { subscribers_.push_back(&subscriber); }

    /// Internal: for listeners. One subscriber may follow battles. It hears faints even if it wants no turns,
    /// and after each Repeat it alone hears the events of the first copy.
    void subscribe_as_follower(Subscriber& subscriber) {
        subscribe(subscriber);
        follower_ = &subscriber;
    }

    void publish(const Event& event) {
        const std::int64_t seq = checked_sum(published_, 1);
        pass_over(span_of(event));
        for (Subscriber* subscriber : subscribers_) {
            subscriber->on_event(seq, event);
        }
    }

    /// Internal: for the battle. Publishes the repeat. If there is a follower, this then calls `play_copy`,
    /// which must play the first copy. The repeat has counted those events already, so they go over a bus
    /// that only the follower hears.
    template <class Play>
    void publish_repeat(const event::Repeat& repeat, Play play_copy) {
        EventBus aside;
        aside.published_ = published_;
        wants_faints() ? publish(repeat) : pass_over(span_of(repeat));
        if (follower_ != nullptr) {
            aside.subscribe_as_follower(*follower_);
            std::swap(*this, aside);
            play_copy();
            std::swap(*this, aside);
        }
    }

    /// Counts events that nobody wants, so that later ones keep their `seq`.
    /// Internal: for the battle.
    void pass_over(std::int64_t events) { published_ = checked_sum(published_, events); }

    [[nodiscard]] bool wants_turns() const {
        return std::ranges::any_of(subscribers_, &Subscriber::wants_turns);
    }
    /// Internal: for the battle.
    [[nodiscard]] bool wants_faints() const { return follower_ != nullptr || wants_turns(); }
    [[nodiscard]] std::int64_t published() const { return published_; }

    /// Internal. Whether to play out so many repeated turns, of which a run may have `allowance` in all.
    bool admits_repeated_turns(std::int64_t turns, std::int64_t allowance) {
        const bool admits = wants_faints() && turns <= allowance - repeated_turns_;
        repeated_turns_ += admits ? turns : 0;
        return admits;
    }

private:
    std::vector<Subscriber*> subscribers_;
    Subscriber* follower_ = nullptr;
    std::int64_t published_ = 0;
    std::int64_t repeated_turns_ = 0;
};

}  // namespace warcast
