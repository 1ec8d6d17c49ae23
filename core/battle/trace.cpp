#include <warcast/battle/fighting.hpp>
#include <warcast/battle/trace.hpp>

namespace warcast {
namespace {

/// It deals the blow that it is given, and nothing hurts it. To the other side's hooks it is a fresh unit.
class TrainingDummy final : public Combatant {
public:
    explicit TrainingDummy(const Race& race) : looks_(race) {}

    [[nodiscard]] std::int64_t size() const override { return 1; }
    [[nodiscard]] const Unit* front_unit() const override { return &looks_; }

    Deed take_turn(Distance /*distance*/) override { return {Action::strike, next_blow}; }
    Wound receive_blow(std::int64_t blow) override { return {blow, looks_.health()}; }
    Wound take_strike(const Deed& strike, const Situation& /*situation*/) override {
        return {.damage = strike.blow, .health = looks_.health(), .poison = strike.poison};
    }
    void rest() override {}

    std::int64_t next_blow = 0;

private:
    Unit looks_;
};

struct TurnKeeper final : Subscriber {
    void on_event(std::int64_t /*seq*/, const Event& event) override {
        if (const auto* played = std::get_if<event::Turn>(&event)) {
            turn = *played;
        }
    }

    event::Turn turn;
};

}  // namespace

std::vector<TracedStep> trace(const Race& race, const std::vector<Step>& steps, Distance distance, Dice& dice,
                              const Progress& progress) {
    Unit unit(race);
    TrainingDummy foe(race);
    TurnKeeper keeper;
    EventBus bus;
    bus.subscribe(keeper);
    Meter meter(std::ssize(steps), progress);
    const Battlefield field{.bus = bus, .meter = meter, .distance = distance, .dice = &dice};

    std::vector<TracedStep> traced;
    for (const Step& step : steps) {
        meter.charge();
        keeper.turn = {};
        if (step.kind == Step::Kind::rest) {
            unit.rest();
        } else {
            foe.next_blow = step.blow;
            const Side side = step.kind == Step::Kind::attack ? Side::ours : Side::theirs;
            Fighting<Combatant>{unit, foe, field, side}.play_turn();
        }
        traced.push_back({step, keeper.turn, unit.health(), unit.state().max_health});
        if (unit.health() == 0) {
            break;
        }
    }
    return traced;
}

}  // namespace warcast
