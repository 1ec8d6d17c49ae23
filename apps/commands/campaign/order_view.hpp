// What --best-order adds to an answer.
#pragma once

#include <optional>

#include <warcast/planner/best_order.hpp>

#include "commands/campaign/map_answers.hpp"

namespace warcast::app {

Option best_order_option();

/// These three do nothing without a best order.
void print_best_order(Sink& out, const std::optional<BestOrder>& found);
void add_order(Json& json, const std::optional<BestOrder>& found);
void add_order(MapRow& row, const std::optional<BestOrder>& found);

/// Gives the table the column that add_order fills.
void add_order_column(MapTable& table);

}  // namespace warcast::app
