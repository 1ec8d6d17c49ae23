#include "commands/campaign/plan_table.hpp"

#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"
#include "render/table.hpp"

namespace warcast::app {

void print_plans(Sink& out, const std::vector<PlanRow>& rows) {
    TextTable table{.columns = {msg("Map"), msg("Status"), msg("Survivors"), msg("Days"), msg("Extra days"),
                                msg("Least army"), msg("Route, or fault")}};
    for (const auto& [path, answer, fault] : rows) {
        if (!answer) {
            table.rows.push_back({path, msg("error"), {}, {}, {}, {}, fault});
            continue;
        }
        const BestRoute& best = answer->plan.best;
        const TextCell survivors =
            best.odds ? msg("{} to win", win_words(*best.odds)) : or_blank<TextCell>(best.survivors);
        table.rows.push_back({path, status_word(best.status), survivors, or_blank<TextCell>(best.days),
                              or_blank<TextCell>(answer->extra_days()),
                              or_blank<TextCell>(answer->plan.least_army.size),
                              route_words(answer->findings.best.route)});
    }
    print_table(out, table);
}

void print_plans_csv(Sink& out, const std::vector<PlanRow>& rows) {
    Table table{.columns = {"map", "status", "survivors", "days", "extra_days", "lower_bound", "win",
                            "expected_survivors", "least_army", "winning_races", "run", "route", "error",
                            "rules", "overrides", "warnings"}};
    for (const auto& [path, answer, fault] : rows) {
        if (!answer) {
            add_fault_row(table, path, fault);
            continue;
        }
        const Plan& plan = answer->plan;
        table.rows.push_back(
            {path, std::string(name_of(plan.best.status)), or_blank<Cell>(plan.best.survivors),
             or_blank<Cell>(plan.best.days), or_blank<Cell>(answer->extra_days()),
             or_blank<Cell>(plan.best.lower_bound), plan.best.odds ? Cell(plan.best.odds->win) : Cell(),
             plan.best.odds ? Cell(plan.best.odds->expected_survivors) : Cell(),
             or_blank<Cell>(plan.least_army.size), joined(plan.winning_races.names, " ").english(),
             or_blank<Cell>(answer->receipt.run), joined(answer->findings.best.route, " > ").english(), ""});
        std::ranges::move(premises_cells(answer->premises), std::back_inserter(table.rows.back()));
    }
    add_seed_column(table, rows);
    print_csv(out, table);
}

}  // namespace warcast::app
