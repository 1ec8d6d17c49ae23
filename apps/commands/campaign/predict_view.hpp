#pragma once

#include <warcast/base/json.hpp>

#include "commands/campaign/predict_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

/// One of several maps: its answer, or why it has none.
template <class Answer>
struct MapRow {
    std::string path;
    std::optional<Answer> answer;
    Message fault;
};

template <class Answer>
std::optional<std::uint64_t> seed_of_any(const std::vector<MapRow<Answer>>& rows) {
    const auto rolled =
        std::ranges::find_if(rows, [](const auto& row) { return row.answer && row.answer->seed; });
    return rolled == rows.end() ? std::nullopt : rolled->answer->seed;
}

/// If any race rolled.
template <class Answer>
void add_seed_column(Table& table, const std::vector<MapRow<Answer>>& rows) {
    if (!seed_of_any(rows)) {
        return;
    }
    table.columns.emplace_back("seed");
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto& answer = rows[row].answer;
        table.rows[row].emplace_back(answer && answer->seed ? std::to_string(*answer->seed) : "");
    }
}

using PredictionRow = MapRow<service::Prediction>;

inline constexpr const char* two_way_hint =
    translatable("Two-way roads would reach it: leave out --roads one-way.");

Json faults_json(const std::vector<Fault>& faults);

/// `outcome`, `survivors`, `days`, `route` and `stops`.
Json march_json(const service::MarchReport& march);

/// `rules`, `run`, and what else ends the answer about a map.
Json premises_json(const service::Premises& premises, const service::Receipt& receipt);

/// The columns `rules`, `overrides` and `warnings`.
std::vector<Cell> premises_cells(const service::Premises& premises);

Json prediction_json(const PredictionRow& row);

/// What follows the narrator's verdict. `plan_line` is the command that would look for a way to win.
void print_prediction_end(Sink& out, const service::Prediction& prediction, const std::string& plan_line);

void print_predictions(Sink& out, const std::vector<PredictionRow>& rows);
void print_predictions_csv(Sink& out, const std::vector<PredictionRow>& rows);

}  // namespace warcast::app
