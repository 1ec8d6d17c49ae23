#include <algorithm>
#include <map>
#include <numeric>

#include <warcast/odds/gathering.hpp>

namespace warcast::odds {

double Prospect::through() const {
    double sum = 0;
    for (const Possible& possible : armies) {
        sum = std::accumulate(possible.chances.begin(), possible.chances.end(), sum);
    }
    return std::min(sum, 1.0);
}

Odds Prospect::odds() const {
    std::map<std::int64_t, double> victories;
    for (const auto& [army, chances] : armies) {
        for (std::int64_t size = army.size(); const double chance : chances) {
            if (chance > 0) {
                victories[size] += chance;
            }
            --size;
        }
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

MarchOdds::MarchOdds(const Campaign& campaign, const OddsOptions& options)
    : campaign_(campaign),
      budget_(options),
      lattice_({[&](EventBus& bus, Meter& meter) { return campaign.battlefield(bus, meter); },
                campaign.rules().falling_back() == FallBack::struck},
               budget_) {}

Prospect MarchOdds::enter(const Prospect& arriving, VillageIndex village, Ahead ahead) {
    Gathering leaving(ahead, budget_);
    leaving.prospect.stalemate = arriving.stalemate;
    leaving.prospect.error = arriving.error;
    leaving.prospect.has_unlisted = arriving.has_unlisted;
    const bool gives_battle = campaign_.map().village(village).gives_battle();
    const bool may_go_any_way = arriving.has_unlisted && gives_battle;
    leaving.prospect.last_stop = {false, may_go_any_way, may_go_any_way};
    std::vector<Prospect::Possible> uncertain;
    for (Prospect::Possible possible : arriving.armies) {
        if (!gives_battle) {
            pass_through(std::move(possible), village, leaving);
        } else if (!uncertain.empty() || !fight_if_certain(possible, village, leaving)) {
            uncertain.push_back(std::move(possible));
        }
    }
    for (const Pool& pool : leaving.pools_of(uncertain)) {
        fight_together(pool, campaign_.inhabitants(village), leaving);
    }
    if (leaving.prospect.error >= most_error) {
        throw OverBudget();
    }
    leaving.prospect.last_stop.victory = !leaving.prospect.armies.empty() || leaving.prospect.has_unlisted;
    return std::move(leaving.prospect);
}

/// Armies of several sizes arise only where nobody joins, so one rest serves them all.
void MarchOdds::pass_through(Prospect::Possible possible, VillageIndex village, Gathering& leaving) {
    EventBus bus;
    Meter meter;
    budget_.spend(cost::army + std::ssize(possible.chances));
    campaign_.enter(possible.army, village, bus, meter);
    leaving.add(std::move(possible));
}

/// Plays the battle for each size in turn, and sets its chance to 0. Returns false as soon as a hook rolls. A
/// battle without rolls is much quicker played than worked out, since it skips its cycles.
bool MarchOdds::fight_if_certain(Prospect::Possible& possible, VillageIndex village, Gathering& leaving) {
    for (std::size_t losses = 0; losses < possible.chances.size(); ++losses) {
        if (possible.chances[losses] == 0) {
            continue;
        }
        Army army = possible.army;
        army.take_losses(static_cast<std::int64_t>(losses), possible.army.front().unit);
        EventBus bus;
        Meter meter(limits::turns, [this](std::string_view /*task*/, double /*done*/) { budget_.report(); });
        Outcome outcome{};
        try {
            outcome = campaign_.enter(army, village, bus, meter).outcome;
        } catch (const NeedsDice&) {
            return false;
        }
        budget_.spend(cost::army + (cost::lookup * meter.used()));
        const double probability = std::exchange(possible.chances[losses], 0);
        if (outcome == Outcome::victory) {
            leaving.add(army.size(), probability, [&army] { return std::move(army); });
        } else if (outcome == Outcome::stalemate) {
            leaving.prospect.stalemate += probability;
            leaving.prospect.last_stop.stalemate = true;
        } else {
            leaving.prospect.last_stop.defeat = true;
        }
    }
    return true;
}

/// One lattice serves a whole pool: each shorter army enters it as the longest one after some losses.
void MarchOdds::fight_together(const Pool& pool, const Army& enemy, Gathering& leaving) {
    const Army& line =
        std::ranges::max(pool, {}, [](const auto* possible) { return possible->army.size(); })->army;
    std::vector<Entrant> entrants;
    for (const Prospect::Possible* possible : pool) {
        for (std::int64_t losses = line.size() - possible->army.size();
             const double chance : possible->chances) {
            if (chance > 0) {
                entrants.push_back({losses, possible->army.front_unit(), chance});
            }
            ++losses;
        }
    }
    std::ranges::stable_sort(entrants, {}, &Entrant::losses);

    BattleOdds battle = lattice_.fight(line, entrants, enemy);
    leaving.prospect.stalemate += battle.stalemate;
    leaving.prospect.error += battle.error;
    leaving.prospect.has_unlisted |= battle.unlisted_victories;
    leaving.prospect.last_stop.defeat |= battle.defeat > 0;
    leaving.prospect.last_stop.stalemate |= battle.stalemate > 0;
    if (!campaign_.rules().line_matters()) {
        leaving.add_by_front(line, std::move(battle.victories));
        return;
    }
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
