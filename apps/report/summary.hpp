// Sentences, and the figures, tables and series of which a game may leave any number, of any size.
#pragma once

#include <warcast/base/json.hpp>
#include <warcast/game/summary.hpp>

#include "render/table.hpp"
#include "report/wording.hpp"

namespace warcast::report {

/// The tone of a Sentence of page/report.d.ts, and a list of them.
const char* tone_of(app::Style style);
Json sentences_json(const std::vector<app::Sentence>& sentences, Wording& wording);

/// A figure beside the verdict, and the first few of a game's.
Json figure_json(const Message& name, const Message& value, Wording& wording);
Json figures_json(const std::vector<Figure>& figures, Wording& wording, const std::string& game);

/// Each gives an Excerpt of page/report.d.ts.
Json tables_json(const std::vector<app::TextTable>& tables, Wording& wording);
Json series_json(const std::vector<Series>& series, Wording& wording, const std::string& game);

}  // namespace warcast::report
