#include "odds/assault/stacks.hpp"

#include <algorithm>
#include <utility>

#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"

namespace risk {
namespace {

/// The defenders who still hold the territory.
struct Holding {
    Tally all;
    Tally after_retreat;  ///< the part of `all` in which some stack has broken off
};

/// Whether the stacks so far cannot win even together, each killing as many as its waves allow.
class BestCase {
public:
    BestCase(const Engagement& engagement, Troops defenders) : engagement_(engagement), left_(defenders) {}

    bool still_hopeless(Troops stack) {
        if (!engagement_.hopeless({stack, left_})) {
            left_ = 0;
        } else if (!engagement_.over({stack, left_})) {
            const Troops pairs = engagement_.waves().at({stack, left_}).pairs;
            left_ = std::max<Troops>(1, left_ - engagement_.most_waves().value_or(left_) * pairs);
        }
        return left_ > 0;
    }

private:
    const Engagement& engagement_;
    Troops left_;
};

}  // namespace

StacksForecast attack_in_turn(const std::vector<Troops>& stacks, const Territory& territory, Mode mode,
                              const Tactics& tactics, const Progress& progress) {
    const Waves waves(territory.rules);
    const Engagement engagement(waves, tactics);

    StacksForecast forecast;
    Holding holding{.all = Tally(territory.defenders), .after_retreat = {}};
    BestCase best_case(engagement, territory.defenders);
    bool hopeless = true;
    double taken = 0;
    for (const Troops stack : stacks) {
        const Progress part = progress.part(std::ssize(forecast.stages), std::ssize(stacks));
        const Holding before = std::exchange(holding, {});
        double survivors = taken * static_cast<double>(stack);
        before.all.each([&](Troops defenders, double chance) {
            part(static_cast<double>(defenders - before.all.fewest()) /
                 static_cast<double>(before.all.span()));
            const Outcomes true_dice = fight(engagement, {stack, defenders}, part);
            const Outcomes battle = mode == Mode::balanced ? balance(true_dice) : true_dice;
            taken += chance * battle.wins.total();
            survivors += chance * battle.attackers_left().mean();
            holding.all.add(battle.defenders_left(), chance);
            holding.after_retreat.add(battle.retreats.defenders, chance);
            holding.after_retreat.add(battle.defeats, before.after_retreat[defenders]);
        });
        hopeless = hopeless && best_case.still_hopeless(stack);
        const bool sure = holding.all.empty() &&
                          (mode == Mode::balanced || engagement.riskless({stack, territory.defenders}));
        const bool cut_off = mode == Mode::balanced && taken == 0;
        forecast.stages.push_back(
            {taken / (taken + holding.all.total()), survivors, hopeless || sure || cut_off});
    }
    forecast.retreat = holding.after_retreat.total() / (taken + holding.all.total());
    forecast.defenders = std::move(holding.all);
    return forecast;
}

}  // namespace risk
