#include "commands/campaign/order_view.hpp"

#include <cmath>

#include <warcast/events/words.hpp>

#include "render/chance.hpp"

namespace warcast::app {
namespace {

Message ending_words(const OrderTrial& trial) {
    const Odds& odds = trial.odds;
    if (!trial.outcome) {
        return msg("{} to win, with {} survivors on average", win_words(odds),
                   mean_words(odds.expected_survivors));
    }
    const Message outcome = word_of(*trial.outcome);
    if (trial.outcome == Outcome::victory) {
        return msg("{}, with {} left", outcome, warriors_words(std::llround(odds.expected_survivors)));
    }
    const auto enemies = std::llround(odds.expected_enemy_survivors);
    return enemies == 0 ? outcome
                        : msg("{}, with {} left", outcome, plural("{} enemy", "{} enemies", enemies));
}

}  // namespace

Option best_order_option() {
    return {.name = "--best-order",
            .help = translatable("Try every order of our squads (at most 7), and answer for the best")};
}

void print_best_order(Sink& out, const std::optional<BestOrder>& found) {
    if (!found) {
        return;
    }
    const auto& [best, typed, orders, sampled] = *found;
    if (orders == 1) {
        out.line(msg("Our squads can form only one line, so the order typed stands."));
    } else if (best.order == typed.order && best.odds.win == 0) {
        out.line(
            msg("None of the {} different orders wins, and none does better than the order typed.", orders));
    } else if (best.order == typed.order) {
        out.line(msg("The order typed is the best of {} ({}).", orders, ending_words(best)));
    } else {
        out.line(
            msg("Best of {} different orders: {} ({})", orders, joined(best.order, ", "), ending_words(best)),
            Style::strong);
        out.line(msg("Order typed: {} ({})", joined(typed.order, ", "), ending_words(typed)));
    }
    if (sampled) {
        out.line(msg("Some odds were sampled, so an order that is nearly as good may really be better."),
                 Style::doubtful);
    }
    out.line();
}

void add_order(Json& json, const std::optional<BestOrder>& found) {
    if (found) {
        json["order"] = found->best.order;
    }
}

void add_order(MapRow& row, const std::optional<BestOrder>& found) {
    add_order(row.json, found);
    if (found) {
        row.cells.emplace(row.cells.end() - 1, joined(found->best.order, ", "));
    }
}

void add_order_column(MapTable& table) {
    table.text.columns.insert(table.text.columns.end() - 1, msg("Order"));
    table.csv_columns.emplace_back("order");
}

}  // namespace warcast::app
