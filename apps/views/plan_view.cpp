#include "views/plan_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <warcast/events/describe.hpp>

#include "views/march_json.hpp"
#include "views/narrator.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

std::optional<std::int64_t> extra_days(const Plan& plan) {
    return plan.best.days ? std::optional(*plan.best.days - plan.usual_days) : std::nullopt;
}

std::string what_happens(const Map& map, const Stop& stop) {
    const Village& village = map.village(stop.village);
    if (village.gives_rest()) {
        return stop.recruits == 0 ? "rest" : fmt::format("rest, {} join", grouped(stop.recruits));
    }
    if (!village.gives_battle()) {
        return "pass";
    }
    const char* failure = stop.outcome == Outcome::defeat ? "lose to" : "held by";
    return fmt::format("{} {} {}", stop.outcome == Outcome::victory ? "beat" : failure,
                       grouped(village.inhabitants), map.race(stop.village));
}

/// Sets a march beside those that the table holds, unless it enters no village.
void add_march(Table& table, const std::string& heading, const Map& map, const MarchResult& march) {
    if (march.stops.empty()) {
        return;
    }
    table.rows.resize(std::max(table.rows.size(), march.stops.size()),
                      std::vector<Cell>(table.columns.size()));
    if (!table.columns.empty()) {
        table.columns.emplace_back("│");
        std::ranges::for_each(table.rows, [](std::vector<Cell>& row) { row.emplace_back("│"); });
    }
    table.columns.insert(table.columns.end(), {"Day", heading, "Army"});
    for (std::size_t row = 0; row < march.stops.size(); ++row) {
        const Stop& stop = march.stops[row];
        table.rows[row].insert(
            table.rows[row].end(),
            {stop.day, fmt::format("{}: {}", map.name(stop.village), what_happens(map, stop)),
             stop.survivors});
    }
    std::ranges::for_each(table.rows, [&](std::vector<Cell>& row) { row.resize(table.columns.size()); });
}

/// Tells one plan in words.
class PlanTeller {
public:
    PlanTeller(const Campaign& campaign, const Plan& plan)
        : map_(campaign.map()), rules_(campaign.rules()), plan_(plan), best_(plan.best) {}

    void tell_marches(const MarchResult& winning) const {
        Table table;
        if (plan_.usual) {
            add_march(table, rules_.fastest ? "Fastest route" : "Shortest route", map_, *plan_.usual);
        }
        if (!plan_.usual || best_.route != plan_.usual_route) {
            add_march(table, "Planned route", map_, winning);
        }
        if (!table.rows.empty()) {
            print_table(table);
            print_line();
        }
    }

    void tell_route() const {
        if (plan_.usual && plan_.usual->outcome != Outcome::victory) {
            say(describe(verdict_of(map_, *plan_.usual)) +
                    (plan_.usual_route.empty() ? "" : ", on " + usual()),
                style_of(plan_.usual->outcome));
        }
        if (!best_.route.empty()) {
            const event::Verdict verdict{Outcome::victory, std::string(map_.name(map_.destination())),
                                         *best_.survivors, best_.days};
            say(describe(verdict) + ", on " +
                    (best_.route == plan_.usual_route ? usual() : "the planned route"),
                Style::good);
            print_route(ids_of(map_, best_.route));
            if (best_.route != plan_.usual_route) {
                say(cost());
            }
        }
    }

    void tell_proof() const {
        if (best_.status == PlanStatus::optimal) {
            say("Proved optimal: no route wins sooner, or as soon with more warriors.");
        } else if (best_.status != PlanStatus::impossible) {
            say(fmt::format("{}: the search {}.",
                            best_.route.empty() ? "No winning route found" : "Not proved optimal",
                            plan_.interrupted ? "was interrupted" : "reached a limit"),
                Style::doubtful);
            say(fmt::format("No route wins in under {}.{}", counted(best_.lower_bound.value(), "day"),
                            plan_.interrupted ? "" : " A larger --budget may settle it."));
        } else if (!plan_.usual_route.empty()) {
            say("Proved impossible: this army wins on no route.", Style::bad);
        }
    }

    void tell_other_armies() const {
        if (plan_.usual_route.size() < 2) {
            return;
        }
        const VillageIndex start = map_.start();
        const WinningRaces& races = plan_.winning_races;
        std::string winners = races.names.empty() && races.undecided.empty() ? "none" : listed(races.names);
        if (!races.undecided.empty()) {
            winners +=
                fmt::format("{}undecided for {}", winners.empty() ? "" : "; ", listed(races.undecided));
        }
        print_line();
        say("On " + usual() + ":", Style::strong);
        say(fmt::format("  Least army of {} that wins: {}", map_.race(start), least_army()));
        say(fmt::format("  Races that win with {}: {}", counted(map_.village(start).inhabitants, "warrior"),
                        winners));
    }

private:
    static void say(const std::string& words, Style style = Style::plain) {
        print_line(styled(printable(words), style));
    }

    [[nodiscard]] std::string usual() const {
        return rules_.fastest ? "the fastest route" : "the shortest route";
    }

    [[nodiscard]] std::string cost() const {
        const std::int64_t extra = extra_days(plan_).value();
        const std::string against =
            fmt::format("{} {} {}", usual(),
                        plan_.usual && plan_.usual->outcome == Outcome::victory ? "takes" : "would take",
                        counted(plan_.usual_days, "day"));
        if (extra < 0) {
            return fmt::format("The plan saves {}: {}.", counted(-extra, "day"), against);
        }
        return fmt::format("The plan costs {}: {}.",
                           extra == 0 ? "no extra days" : counted(extra, "extra day"), against);
    }

    [[nodiscard]] std::string least_army() const {
        const LeastArmy& least = plan_.least_army;
        if (!least.decided) {
            return plan_.interrupted ? "undecided" : "undecided, as its trials passed a limit";
        }
        if (!least.size) {
            return "none, up to " + grouped(least.largest);
        }
        return grouped(*least.size) + (rules_.recruit && *least.size > 1 ? " (one fewer loses)" : "");
    }

    const Map& map_;
    const Rules& rules_;
    const Plan& plan_;
    const BestRoute& best_;
};

}  // namespace

Json plan_json(const Map& map, const Plan& plan, const MarchResult& winning) {
    return {{"status", name_of(plan.best.status)},
            {"route", ids_of(map, plan.best.route)},
            {"days", plan.best.days},
            {"survivors", plan.best.survivors},
            {"lower_bound", plan.best.lower_bound},
            {"extra_days", extra_days(plan)},
            {"least_army", plan.least_army.size},
            {"least_army_decided", plan.least_army.decided},
            {"winning_races", plan.winning_races.names},
            {"undecided_races", plan.winning_races.undecided},
            {"stops", march_json(map, winning).at("stops")},
            {"prediction", plan.usual ? march_json(map, *plan.usual) : Json()},
            {"work", plan.best.work},
            {"interrupted", plan.interrupted}};
}

void print_plan(const Campaign& campaign, const Plan& plan, const MarchResult& winning,
                const std::vector<std::string>& overrides) {
    const Map& map = campaign.map();
    Narrator(Detail::none(), overrides)
        .on_event(1, event::Muster{std::string(map.name(map.start())),
                                   std::string(map.name(map.destination())), map.race(map.start()),
                                   map.village(map.start()).inhabitants, describe(campaign.rules())});
    const PlanTeller teller(campaign, plan);
    teller.tell_marches(winning);
    teller.tell_route();
    teller.tell_proof();
    teller.tell_other_armies();
}

}  // namespace warcast::cli
