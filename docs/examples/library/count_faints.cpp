// A subscriber that counts faints. A long battle publishes a cycle of events once, and then a Repeat that
// stands for all its other copies, so counting Faint events alone would miss nearly all of them.
#include <algorithm>
#include <iostream>
#include <vector>

#include <warcast/battle/skirmish.hpp>

using namespace warcast;

class FaintCounter : public Subscriber {
public:
    void on_event(std::int64_t seq, const Event& event) override {
        if (std::holds_alternative<event::Faint>(event)) {
            published_.push_back(seq);
        } else if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
            // The cycle is the `length` events just before this one.
            const auto in_cycle =
                published_.end() - std::ranges::lower_bound(published_, seq - repeat->length);
            repeated_ += in_cycle * repeat->times;
        }
    }

    [[nodiscard]] std::int64_t faints() const { return std::ssize(published_) + repeated_; }

private:
    std::vector<std::int64_t> published_;  // the seq of each Faint
    std::int64_t repeated_ = 0;
};

int main() try {
    const Roster roster({WARCAST_BUNDLED_PLUGINS});
    FaintCounter counter;
    EventBus bus;
    bus.subscribe(counter);
    Meter meter;

    const Skirmish skirmish{
        .count = 1'000'000, .race = "Wrives", .enemy_count = 1'000'000, .enemy_race = "Nortaichian"};
    const SkirmishResult result = fight(skirmish, roster, bus, meter);
    std::cout << counter.faints() << " faints, and " << result.survivors + result.enemy_survivors
              << " of 2000000 still stand\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
