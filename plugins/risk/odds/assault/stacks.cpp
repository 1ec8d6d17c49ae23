// Several stacks that attack one territory in turn.
#include <algorithm>

#include "odds/assault/assault.hpp"

namespace risk {
namespace {

/// Follows the best case for the stacks, in which each kills as many defenders as its waves allow.
class BestCase {
public:
    BestCase(const Engagement& engagement, Troops defenders) : engagement_(engagement), left_(defenders) {}

    /// Takes in the next stack, and returns whether the stacks so far cannot win even together.
    bool still_hopeless(Troops stack) {
        if (!engagement_.hopeless({stack, left_})) {
            left_ = 0;
        } else if (!engagement_.over({stack, left_})) {
            const Troops pairs = engagement_.waves().at({stack, left_}).pairs;
            left_ = std::max(engagement_.fewest().defenders,
                             left_ - engagement_.most_waves().value_or(left_) * pairs);
        }
        return left_ > 0;
    }

private:
    const Engagement& engagement_;
    Troops left_;
};

}  // namespace

Outcomes Assault::attack_in_turn(const Stacks& stacks, Forecast& forecast, const Progress& progress) {
    const Territory& territory = territories_.front();
    const Engagement engagement(waves(territory), tactics_);
    BestCase best_case(engagement, territory.defenders);
    bool hopeless = true;

    // While the territory holds, its defenders are tallied under `defeats` if every stack so far was spent,
    // and under `retreats` once any has broken off.
    Outcomes so_far;
    so_far.defeats = Tally(territory.defenders);
    for (const Troops stack : stacks) {
        const Progress part = progress.part(std::ssize(forecast.stacks), std::ssize(stacks));
        // A stack that is not needed survives whole.
        double kept = so_far.wins.total() * static_cast<double>(stack);
        forecast.kept_by_others += kept;
        const auto fight_against = [&](const Tally& defenders) {
            Outcomes battle = attack(territory, {Side::defender, defenders, stack}, part);
            kept += battle.attackers_left().mean();
            forecast.kept_by_others += battle.retreats.attackers.mean();
            so_far.wins.add(battle.wins);
            return battle;
        };
        const Outcomes after_retreat = fight_against(carried_over(so_far.retreats.defenders, 1));
        const Outcomes after_defeats = fight_against(carried_over(so_far.defeats, 1));
        so_far.defeats = after_defeats.defeats;
        so_far.retreats.defenders = after_retreat.defenders_left();
        so_far.retreats.defenders.add(after_defeats.retreats.defenders);

        hopeless = hopeless && best_case.still_hopeless(stack);
        const bool fallen = so_far.defeats.empty() && so_far.retreats.defenders.empty();
        const bool settled = mode_ == Mode::balanced
                                 ? fallen || so_far.wins.empty()
                                 : fallen && engagement.riskless({stack, territory.defenders});
        forecast.stacks.push_back({so_far.win(), kept, hopeless || settled,
                                   so_far.worn_down(tactics_.until.value_or(0)),
                                   out_of_reach(std::ssize(forecast.stacks) + 1)});
    }
    return so_far;
}

}  // namespace risk
