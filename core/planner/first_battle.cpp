// The proof relaxes the rules in our favour: every ally within reach joins, and each unit may be of any of
// their races, after any number of rests. Dynamic programming over the enemy's front then gives the most that
// such a line can fell.
#include <algorithm>

#include <warcast/battle/fighting.hpp>
#include <warcast/planner/first_battle.hpp>

namespace warcast {
namespace {

/// The proof is given up after this many turns played and states compared.
constexpr std::int64_t relaxation_work = 2'000'000;

/// The villages that an army can enter without a battle, and the enemies next to them.
struct PeacefulRegion {
    std::vector<VillageIndex> allies;
    std::vector<VillageIndex> enemies;
    bool has_destination = false;
};

PeacefulRegion peaceful_region(const Map& map, const Rules& rules) {
    PeacefulRegion region;
    std::vector<bool> seen(map.size());
    seen[map.start()] = true;
    for (std::vector<VillageIndex> stack{map.start()}; !stack.empty();) {
        const VillageIndex from = stack.back();
        stack.pop_back();
        region.has_destination = region.has_destination || from == map.destination();
        if (map.village(from).gives_rest()) {
            region.allies.push_back(from);
        }
        roads_from(map, rules, from, [&](VillageIndex to, std::int64_t /*cost*/) {
            if (!seen[to]) {
                seen[to] = true;
                (map.village(to).gives_battle() ? region.enemies : stack).push_back(to);
            }
        });
    }
    return region;
}

class Relaxation {
public:
    Relaxation(const Campaign& campaign, const std::vector<VillageIndex>& allies, const Progress& progress)
        : campaign_(campaign), meter_(relaxation_work, progress) {
        add_inhabitants(campaign.map().start(), allies.size());
        for (std::size_t ally = 0; campaign.rules().recruit && ally < allies.size(); ++ally) {
            add_inhabitants(allies[ally], allies.size());
        }
    }

    bool may_beat(VillageIndex village) {
        std::vector<Enemy> layer{{campaign_.inhabitants(village), Side::ours}};
        for (std::int64_t used = 0; used < head_count_ && !layer.empty(); ++used) {
            std::vector<Enemy> next;
            for (const Enemy& enemy : layer) {
                if (std::ranges::any_of(units_,
                                        [&](const Unit& unit) { return finishes(unit, enemy, next); })) {
                    return true;
                }
            }
            layer = std::move(next);
        }
        return false;
    }

private:
    /// The enemy as it stands when one of our units faints.
    struct Enemy {
        Army army;
        Side to_move;

        /// Whether the shorter of the two lines is the front part of the longer, and so no harder to beat.
        /// Any other shorter line may be harder, since its next squad stands nearer the front.
        [[nodiscard]] bool compares_with(const Enemy& other) const {
            const bool both_in_last_squad = army.squad_count() <= 2 && other.army.squad_count() <= 2;
            return to_move == other.to_move && army.front().unit == other.army.front().unit &&
                   (both_in_last_squad || army.size() == other.army.size());
        }
    };

    void add_inhabitants(VillageIndex village, std::size_t most_rests) {
        const Army inhabitants = campaign_.inhabitants(village);
        head_count_ = checked_sum(head_count_, inhabitants.size());
        for (const Squad& squad : inhabitants.squads()) {
            add_units(squad.unit, most_rests);
        }
    }

    void add_units(Unit unit, std::size_t most_rests) {
        for (std::size_t rests = 0; rests <= most_rests; ++rests, unit.rest()) {
            meter_.charge(std::ssize(units_));
            if (std::ranges::find(units_, unit) != units_.end()) {
                return;
            }
            units_.push_back(unit);
        }
    }

    /// Whether this unit fells the rest of the enemy. If it faints, what it leaves is added to `next`.
    bool finishes(const Unit& unit, Enemy enemy, std::vector<Enemy>& next) {
        Army alone(unit, 1);
        EventBus unheard;
        const Battlefield field = campaign_.battlefield(unheard, meter_);
        Fighting<Army> fighting{alone, enemy.army, field, enemy.to_move};
        for (meter_.charge(32 + std::ssize(next)); !fighting.over(); meter_.charge()) {
            fighting.play_turn();
        }
        if (enemy.army.empty() || !alone.empty()) {
            return enemy.army.empty();
        }
        enemy.to_move = fighting.to_move;
        const auto twin =
            std::ranges::find_if(next, [&](const Enemy& other) { return enemy.compares_with(other); });
        if (twin == next.end()) {
            next.push_back(std::move(enemy));
        } else if (enemy.army.size() < twin->army.size()) {
            *twin = std::move(enemy);
        }
        return false;
    }

    const Campaign& campaign_;
    std::int64_t head_count_ = 0;
    std::vector<Unit> units_;
    Meter meter_;
};

}  // namespace

bool every_first_battle_is_lost(const Campaign& campaign, const Progress& progress) try {
    const PeacefulRegion region = peaceful_region(campaign.map(), campaign.rules());
    if (region.has_destination) {
        return false;
    }
    Relaxation relaxation(campaign, region.allies, progress);
    return std::ranges::none_of(region.enemies,
                                [&](VillageIndex enemy) { return relaxation.may_beat(enemy); });
} catch (const InputError&) {
    return false;  // the work ran out, or a hook rolled
} catch (const PluginError&) {
    return false;  // the relaxed line meets states that no real route may reach
}

}  // namespace warcast
