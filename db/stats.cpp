#include <algorithm>
#include <array>
#include <map>

#include <warcast/db/cursor.hpp>
#include <warcast/db/stats.hpp>
#include <warcast/events/unit_races.hpp>

namespace warcast::db {
namespace {

void keep_if_best(Account& account, const BestUnit& unit) {
    if (!account.best ||
        std::pair(unit.felled, unit.damage) > std::pair(account.best->felled, account.best->damage)) {
        account.best = unit;
    }
}

class Analyst {
public:
    Analyst(const EventLog& log, const Run& run) : cursor_(log, run) {}

    void operator()(std::int64_t seq, const Event& event) {
        unit_races_.follow(event);
        if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
            count_repeat(seq, *repeat);
        } else {
            std::visit([this](const auto& e) { count(e); }, event);
        }
    }

    RunStats finish() && {
        std::ranges::stable_sort(stats_.races, {}, &RaceStats::side);
        return std::move(stats_);
    }

private:
    /// The unit at one side's front: its deeds in this battle, and in the whole run.
    struct Front {
        BestUnit in_battle;
        BestUnit in_run;
    };

    /// Every copy of a cycle is alike, so one copy is counted and multiplied. A unit that stays at the front
    /// is credited with all the copies. A unit that is replaced in each copy is credited with one, since its
    /// successors can only tie with it.
    void count_repeat(std::int64_t seq, const event::Repeat& repeat) {
        weight_ = repeat;
        for (std::int64_t offset = 0; offset < repeat.length; ++offset) {
            std::visit([this](const auto& e) { count(e); }, cursor_.at(seq + offset));
        }
        for (const Side side : {Side::ours, Side::theirs}) {
            if (Front& unit = front(side); unit.in_battle.unit != 0) {
                unit.in_run.unit = unit.in_battle.unit += (repeat.times - 1) * repeat.stride(side);
            }
        }
        weight_ = {.times = 1};
    }

    // Every race that takes the field gets an account, even if it never reaches the front.
    void count(const event::Muster& e) { open_accounts(Side::ours, e.lineup()); }
    void count(const event::Recruit& e) { account_of(Side::ours, e.race); }

    void count(const event::BattleStart& e) {
        stats_.battles.push_back({.battle = e.battle,
                                  .village = e.village,
                                  .enemy_race = e.enemy_race,
                                  .enemy_squads = e.enemy_squads});
        open_accounts(Side::theirs, e.enemy_lineup());
    }

    void count(const event::BattleEnd& e) {
        battle().outcome = e.outcome;
        if (const BestUnit& survivor = front(Side::ours).in_run; survivor.unit != 0) {
            veterans_[survivor.unit] = survivor;
        }
        fronts_ = {};
    }

    void count(const event::Turn& e) {
        const Sum damage = static_cast<Sum>(e.damage);
        const std::int64_t own_weight = weight_.stride(e.side) == 0 ? weight_.times : 1;
        Front& unit = bring_to_front(e.side, e.unit);
        for (const auto& [account, deeds] : {std::pair(&battle_account(e.side), &unit.in_battle),
                                             std::pair(&race_account(e.side, e.unit), &unit.in_run)}) {
            account->healed += in_all_copies(e.healed);
            account->lost_to_poison += in_all_copies(e.poison_damage);
            account->lost_to_recoil += in_all_copies(e.recoil);
            account->lost_to_reflection += in_all_copies(e.reflect);
            if (e.action != Action::strike) {
                (e.action == Action::miss ? account->misses : account->holds) += weight_.times;
                continue;
            }
            account->blows += weight_.times;
            account->damage += damage * static_cast<Sum>(weight_.times);
            deeds->damage += damage * static_cast<Sum>(own_weight);
            deeds->felled += e.health == 0 ? own_weight : 0;
            keep_if_best(*account, *deeds);
        }
        if (e.target_healed > 0) {
            battle_account(opposite(e.side)).healed += in_all_copies(e.target_healed);
            race_account(opposite(e.side), e.target).healed += in_all_copies(e.target_healed);
        }
    }

    void count(const event::Faint& e) {
        battle_account(e.side).losses += weight_.times;
        race_account(e.side, e.unit).losses += weight_.times;
        front(e.side) = {};
    }

    void count(const auto& /*event*/) {}

    /// Returns the amount summed over all copies of the cycle. A negative amount counts as 0.
    [[nodiscard]] Sum in_all_copies(std::int64_t amount) const {
        return static_cast<Sum>(std::max<std::int64_t>(amount, 0)) * static_cast<Sum>(weight_.times);
    }

    Front& bring_to_front(Side side, std::int64_t unit) {
        Front& standing = front(side);
        if (standing.in_battle.unit != unit) {
            const auto veteran = side == Side::ours ? veterans_.find(unit) : veterans_.end();
            standing.in_battle = {unit, battle().battle};
            standing.in_run = veteran == veterans_.end() ? standing.in_battle : veteran->second;
            standing.in_run.battle = battle().battle;
        }
        return standing;
    }

    Account& account_of(Side side, const std::string& race) {
        const auto found = std::ranges::find_if(
            stats_.races, [&](const RaceStats& known) { return known.side == side && known.race == race; });
        return (found == stats_.races.end() ? stats_.races.emplace_back(RaceStats{side, race}) : *found)
            .account;
    }

    void open_accounts(Side side, const Lineup& lineup) {
        for (const NamedSquad& squad : lineup) {
            account_of(side, squad.race);
        }
    }

    Front& front(Side side) { return fronts_.at(static_cast<std::size_t>(side)); }
    BattleStats& battle() { return stats_.battles.at(stats_.battles.size() - 1); }
    Account& battle_account(Side side) { return side == Side::ours ? battle().ours : battle().theirs; }
    Account& race_account(Side side, std::int64_t unit) {
        return account_of(side, unit_races_.of(side, unit));
    }

    Cursor cursor_;
    RunStats stats_;
    event::Repeat weight_{.times = 1};
    std::array<Front, 2> fronts_{};
    std::map<std::int64_t, BestUnit> veterans_;
    UnitRaces unit_races_;
};

}  // namespace

RunStats analyse(const EventLog& log, const Run& run, const Progress& progress) {
    Analyst analyst(log, run);
    if (!run.is_game()) {
        replay(log, run, std::ref(analyst), progress);
    }
    return std::move(analyst).finish();
}

}  // namespace warcast::db
