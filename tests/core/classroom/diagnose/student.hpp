// A solution of the exercise that shares no code with the engine, with switches for readings and for bugs.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace warcast::testing {

/// With no field set, the student follows the rules in force.
struct Habits {
    // Readings.
    bool one_way = false;
    int battle_days = 1;
    int rest_days = 1;
    bool ours_after_faint = false;
    bool misses_land = false;
    std::string aim = "HM";
    bool stone = true;
    bool heals_by_maximum = false;
    int one_recruit_in = 0;  ///< recruits join at the back

    // Bugs of the races.
    std::map<std::string, int> health = {};
    int wrives_wound = 2;
    int wrives_rest = 50;
    bool wrives_meditate = true;
    int focus = 3;
    bool blows_end_focus = true;
    int radaiteran_growth = 3;
    bool radaiteran_share_count = false;  ///< as with a static field
    int rage_blow = 36;
    int rage_turns = 2;
    int heal_percent = 4;
    int stone_percent = 50;
    int stone_holds = 2;
    bool rest_heals = true;
    int wrives_doubled = 1;  ///< of each two attacks, counted from 0
    bool rest_resets_attacks = false;

    // Bugs of the army.
    bool enemy_first = false;
    bool skips_destination = false;
    int extra_survivors = 0;
    int faints_at = 0;
    bool only_front_rests = false;
    bool heals_after_battle = false;
    bool recruits_of_own_race = false;
    bool recruits_round_up = false;

    // Bugs of the route and its days.
    bool stops_at_first_sight = false;
    bool never_relaxes = false;
    bool counts_roads = false;
    bool starts_at_one = false;
    bool ties_to_larger_ids = false;
    bool only_last_road = false;
    int extra_days = 0;
    int km_per_day = 1;  ///< the days of travel are rounded down
};

struct Arrival {
    int survivors = 0;
    int days = 0;
};

class Student {
public:
    Student(Habits habits, const std::string& map) : habits_(std::move(habits)) {
        std::istringstream words(map);
        std::size_t count = 0;
        words >> count;
        for (int id = 0; villages_.size() < count && words >> id;) {
            words >> villages_[id].people >> villages_[id].race >> villages_[id].side;
        }
        std::string arrow;
        words >> start_ >> arrow >> goal_;
        start_ = habits_.starts_at_one ? 1 : start_;
        for (int from = 0, to = 0, cost = 0; words >> from >> to >> cost;) {
            villages_[from].roads.emplace_back(to, cost);
            if (!habits_.one_way) {
                villages_[to].roads.emplace_back(from, cost);
            }
        }
    }

    [[nodiscard]] int army() const { return villages_.at(start_).people; }
    [[nodiscard]] bool finds_route() const { return !shortest().villages.empty(); }

    [[nodiscard]] std::optional<Arrival> march() const {
        const Path path = shortest();
        if (path.villages.empty()) {
            return std::nullopt;
        }
        const Town& home = villages_.at(start_);
        Line line = muster(home.people, home.race);
        int days =
            habits_.extra_days + ((habits_.only_last_road ? path.last_road : path.cost) / habits_.km_per_day);
        for (std::size_t leg = 1; leg + std::size_t{habits_.skips_destination} < path.villages.size();
             ++leg) {
            const Town& town = villages_.at(path.villages[leg]);
            if (town.side == "aliado") {
                days += habits_.rest_days;
                visit_ally(line, town, habits_.recruits_of_own_race ? home.race : town.race);
            } else if (town.is_stop()) {
                days += habits_.battle_days;
                if (!wins(line, muster(town.people, town.race))) {
                    return std::nullopt;
                }
            }
        }
        return Arrival{static_cast<int>(line.size()) + habits_.extra_survivors, days};
    }

private:
    struct Town {
        int people = 0;
        std::string race;
        std::string side;
        std::vector<std::pair<int, int>> roads;

        [[nodiscard]] bool is_stop() const { return side == "aliado" || (side == "enemigo" && people > 0); }
    };

    struct Path {
        int weight = 0;
        int stops = 0;
        std::size_t length = 1;
        int tie = 0;
        std::vector<int> villages = {};
        int cost = 0;
        int last_road = 0;

        auto operator<=>(const Path&) const = default;
    };

    enum Kind : char { wrives = 'i', reralopes = 'r', radaiteran = 'd', nortaichian = 't' };

    struct Fighter {
        Kind kind;
        int health;
        int full;
        int attacks = 0;
        int boost = 0;  ///< focus or rage
        int holds = 0;
        bool resting = false;  ///< meditating, or stone
    };

    using Line = std::deque<Fighter>;

    [[nodiscard]] Path shortest() const {
        std::priority_queue<Path, std::vector<Path>, std::greater<>> queue;
        std::set<int> done;
        std::set<int> seen;
        for (queue.push({.villages = {start_}}); !queue.empty() && queue.top().villages.back() != goal_;) {
            const Path path = queue.top();
            queue.pop();
            if (!done.insert(path.villages.back()).second) {
                continue;
            }
            for (const auto& [to, cost] : villages_.at(path.villages.back()).roads) {
                Path next{path.weight + (habits_.counts_roads ? 1 : cost),
                          path.stops + int{villages_.at(to).is_stop()},
                          path.length + 1,
                          0,
                          path.villages,
                          path.cost + cost,
                          cost};
                next.tie = habits_.ties_to_larger_ids ? -path.villages.back() : 0;
                next.villages.push_back(to);
                if (habits_.stops_at_first_sight && to == goal_) {
                    return next;
                }
                if (seen.insert(to).second || !habits_.never_relaxes) {
                    queue.push(next);
                }
            }
        }
        return queue.empty() ? Path{} : queue.top();
    }

    [[nodiscard]] Line muster(int count, const std::string& race) const {
        static const std::map<std::string, std::pair<Kind, int>> races{{"Wrives", {wrives, 108}},
                                                                       {"Reralopes", {reralopes, 53}},
                                                                       {"Radaiteran", {radaiteran, 36}},
                                                                       {"Nortaichian", {nortaichian, 66}}};
        if (!races.contains(race)) {
            return {};
        }
        const auto [kind, usual] = races.at(race);
        const int health = habits_.health.contains(race) ? habits_.health.at(race) : usual;
        return {static_cast<std::size_t>(count), Fighter{kind, health, health}};
    }

    void visit_ally(Line& line, const Town& town, const std::string& race) const {
        std::for_each_n(line.begin(), habits_.only_front_rests ? 1 : line.size(),
                        [this](Fighter& one) { rest(one); });
        if (habits_.one_recruit_in > 0) {
            const Line recruits =
                muster((town.people + int{habits_.recruits_round_up}) / habits_.one_recruit_in, race);
            line.insert(line.end(), recruits.begin(), recruits.end());
        }
    }

    void rest(Fighter& unit) const {
        unit.attacks = habits_.rest_resets_attacks ? 0 : unit.attacks;
        if (unit.kind == wrives) {
            unit.health += habits_.wrives_rest;
            unit.resting = habits_.wrives_meditate;
        } else if (unit.kind == reralopes) {
            unit.boost = habits_.focus;
        } else if (unit.kind == nortaichian) {
            unit.health = habits_.rest_heals ? unit.full : unit.health;
            unit.resting = habits_.stone;
            unit.holds = habits_.stone ? habits_.stone_holds : 0;
        }
    }

    /// A miss or a hold is a blow of 0.
    int attack(Fighter& unit) const {
        if (unit.holds > 0 || (unit.kind == wrives && unit.resting)) {
            unit.holds = std::max(0, unit.holds - 1);
            return 0;
        }
        const int earlier = unit.attacks++;
        const bool boosted = unit.boost > 0;
        unit.boost -= int{boosted};
        unit.resting = false;
        switch (unit.kind) {
        case wrives:
            return earlier % 2 == habits_.wrives_doubled ? 226 : 113;
        case reralopes:
            return habits_.aim[static_cast<std::size_t>(earlier) % habits_.aim.size()] == 'H'
                       ? 27 << int{boosted}
                       : 0;
        case radaiteran:
            return 56 + (habits_.radaiteran_growth *
                         (habits_.radaiteran_share_count ? shared_attacks_++ : earlier));
        default:
            unit.health =
                std::min(unit.full, unit.health + ((habits_.heals_by_maximum ? unit.full : unit.health) *
                                                   habits_.heal_percent / 100));
            return boosted ? habits_.rage_blow : 18;
        }
    }

    void receive(Fighter& unit, int blow) const {
        if (unit.kind == wrives) {
            blow *= habits_.wrives_wound;
            unit.resting = false;
        } else if (unit.kind == nortaichian) {
            blow = unit.resting ? blow * habits_.stone_percent / 100 : blow;
            unit.boost = habits_.rage_turns;
        } else if (habits_.blows_end_focus) {
            unit.boost = 0;
        }
        unit.health -= blow;
    }

    bool wins(Line& ours, Line theirs) const {
        bool our_turn = !habits_.enemy_first;
        for (int quiet = 0; !ours.empty() && !theirs.empty() && quiet < 1000; ++quiet) {
            Line& struck = our_turn ? theirs : ours;
            if (const int blow = attack(our_turn ? ours.front() : theirs.front());
                blow > 0 || habits_.misses_land) {
                receive(struck.front(), blow);
            }
            our_turn = !our_turn;
            if (struck.front().health <= habits_.faints_at) {
                struck.pop_front();
                quiet = 0;
                our_turn = our_turn || habits_.ours_after_faint;
            }
        }
        if (habits_.heals_after_battle && !ours.empty()) {
            ours.front().health = std::max(ours.front().health, ours.front().full);
        }
        return theirs.empty();
    }

    Habits habits_;
    std::map<int, Town> villages_;
    int start_ = 0;
    int goal_ = 0;
    mutable int shared_attacks_ = 0;
};

}  // namespace warcast::testing
