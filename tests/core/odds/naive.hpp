// Odds by brute force: whole armies, a turn at a time, with nothing shared, pooled or cut.
#pragma once

#include <map>

#include <warcast/battle/fighting.hpp>
#include <warcast/odds/every_roll.hpp>
#include <warcast/odds/odds.hpp>

namespace warcast::testing {

class NaiveOdds {
public:
    /// Of the rest of the route.
    struct Value {
        double win = 0;
        double survivors = 0;
    };

    NaiveOdds(const Campaign& campaign, Route route) : campaign_(campaign), route_(std::move(route)) {}

    Value from(Army army, std::size_t stop = 1) {
        if (stop == route_.size()) {
            return {1, static_cast<double>(army.size())};
        }
        if (campaign_.map().village(route_[stop]).gives_battle()) {
            return in_battle(army, campaign_.inhabitants(route_[stop]), stop, Side::ours, false);
        }
        campaign_.enter(army, route_[stop], bus_, meter_);
        return from(army, stop + 1);
    }

private:
    /// It ends only if no state can come round again.
    Value in_battle(const Army& ours, const Army& theirs, std::size_t stop, Side to_move, bool struck) {
        if (ours.empty()) {
            return {};
        }
        if (theirs.empty()) {
            Army victors = ours;
            campaign_.regroup(victors, struck, bus_);
            return from(victors, stop + 1);
        }
        std::vector<std::int64_t> key{static_cast<std::int64_t>(stop), to_move == Side::ours, struck,
                                      ours.size()};
        for (const Army* army : {&ours, &theirs}) {
            for (const Squad& squad : army->squads()) {
                std::ranges::copy(squad.key(), std::back_inserter(key));
                key.push_back(squad.count);
            }
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        Value value;
        odds::EveryRoll dice;
        const Battlefield field = campaign_.with_dice(dice).battlefield(bus_, meter_);
        do {
            Army we = ours;
            Army they = theirs;
            Fighting<Army> fighting{we, they, field};
            fighting.to_move = to_move;
            fighting.front_struck = struck;
            fighting.play_turn();
            const Value next = in_battle(we, they, stop, fighting.to_move, fighting.front_struck);
            value.win += dice.probability() * next.win;
            value.survivors += dice.probability() * next.survivors;
        } while (dice.next());
        return known_[key] = value;
    }

    const Campaign& campaign_;
    Route route_;
    EventBus bus_;
    Meter meter_;
    std::map<std::vector<std::int64_t>, Value> known_;
};

}  // namespace warcast::testing
