#include <algorithm>
#include <map>

#include <warcast/odds/gathering.hpp>

namespace warcast::odds {

double Prospect::through() const {
    double sum = 0;
    for (const Possible& possible : armies) {
        sum += possible.probability;
    }
    return std::min(sum, 1.0);
}

Odds Prospect::odds() const {
    std::map<std::int64_t, double> victories;
    for (const auto& [army, probability] : armies) {
        victories[army.size()] += probability;
    }
    return exact_odds(victories, stalemate, error);
}

Odds exact_odds(const std::map<std::int64_t, double>& victories, double stalemate, double error) {
    Odds exact;
    for (const auto& [survivors, probability] : victories) {
        exact.distribution.push_back({survivors, std::min(probability, 1.0)});
        exact.win = std::min(exact.win + probability, 1.0);
        exact.expected_survivors += probability * static_cast<double>(survivors);
    }
    exact.stalemate = std::min(stalemate, 1.0);
    exact.error = error;
    return exact;
}

MarchOdds::MarchOdds(const Campaign& campaign, const OddsOptions& options, Measure measure)
    : campaign_(campaign),
      budget_(options),
      lattice_({[&](EventBus& bus, Meter& meter) { return campaign.battlefield(bus, meter); }, true}, budget_,
               measure) {}

Prospect MarchOdds::enter(const Prospect& arriving, VillageIndex village, Ahead ahead) {
    Gathering leaving(ahead, budget_);
    leaving.prospect.stalemate = arriving.stalemate;
    leaving.prospect.error = arriving.error;
    leaving.prospect.last_stop = {false, false, false};
    const Armies uncertain = enter_while_certain(arriving.armies, village, leaving);
    for (std::vector<const Prospect::Possible*>& pool : leaving.pools_of(uncertain)) {
        fight_together(std::move(pool), campaign_.inhabitants(village), leaving);
    }
    if (leaving.prospect.error >= most_error) {
        throw OverBudget();
    }
    leaving.prospect.last_stop.victory = !leaving.prospect.armies.empty();
    return std::move(leaving.prospect);
}

/// Plays the stop for each army in turn until a hook rolls, and returns the armies not yet played. A battle
/// without rolls is much quicker played than swept, since it skips its cycles.
MarchOdds::Armies MarchOdds::enter_while_certain(Armies arriving, VillageIndex village, Gathering& leaving) {
    for (; !arriving.empty(); arriving = arriving.subspan(1)) {
        auto [army, probability] = arriving.front();
        EventBus bus;
        Meter meter(limits::turns, [this](std::string_view /*task*/, double /*done*/) { budget_.report(); });
        Outcome outcome{};
        try {
            outcome = campaign_.enter(army, village, bus, meter).outcome;
        } catch (const NeedsDice&) {
            break;
        }
        budget_.spend(cost::army + (cost::lookup * meter.used()));
        if (outcome == Outcome::victory) {
            leaving.add(army.size(), probability, [&left = army] { return std::move(left); });
        } else if (outcome == Outcome::stalemate) {
            leaving.prospect.stalemate += probability;
            leaving.prospect.last_stop.stalemate = true;
        } else {
            leaving.prospect.last_stop.defeat = true;
        }
    }
    return arriving;
}

/// One sweep serves a whole pool: each shorter army enters it as the longest one after some losses.
void MarchOdds::fight_together(std::vector<const Prospect::Possible*> pool, const Army& enemy,
                               Gathering& leaving) {
    std::ranges::stable_sort(pool, std::greater{},
                             [](const auto* possible) { return possible->army.size(); });
    const Army& line = pool.front()->army;
    std::vector<Entrant> entrants;
    entrants.reserve(pool.size());
    for (const Prospect::Possible* possible : pool) {
        entrants.push_back(
            {line.size() - possible->army.size(), possible->army.front().unit, possible->probability});
    }

    const BattleOdds battle = lattice_.sweep(line, entrants, enemy);
    leaving.prospect.stalemate += battle.stalemate;
    leaving.prospect.error += battle.error;
    leaving.prospect.last_stop.defeat |= battle.defeat > 0;
    leaving.prospect.last_stop.stalemate |= battle.stalemate > 0;
    EventBus bus;
    for (const BattleOdds::Victory& victory : battle.victories) {
        leaving.add(line.size() - victory.losses, victory.probability, [&] {
            Army victors = line;
            victors.take_losses(victory.losses, *victory.front);
            campaign_.regroup(victors, victory.front_struck, bus);
            return victors;
        });
    }
}

}  // namespace warcast::odds
