// What the commands that take a map share.
#pragma once

#include <algorithm>

#include "commands/campaign/predict_view.hpp"
#include "engine/context.hpp"
#include "render/lines.hpp"

namespace warcast::app {

/// Reads a map, or standard input for "-", and has the host hold it until the next is loaded.
class LoadedMap {
public:
    /// Tells the map's warnings.
    LoadedMap(Context& context, const std::string& path, const Rules& rules);

    [[nodiscard]] service::MapInput input() const;

private:
    MapFile file_;
    const Map* map_ = nullptr;
    std::vector<Fault> warnings_;
};

/// For the exception being handled: tells it in full, and returns its cause in brief. Rethrows it unless it
/// is the fault of this map, or of one of its races.
Message report_fault_of(Context& context, const std::string& path);

/// Asks about each MAP in turn. A faulty map gets a row too.
template <class Answer>
std::vector<MapRow<Answer>> answer_each_map(Context& context,
                                            const std::function<Answer(const std::string&)>& answer) {
    context.roster();  // a bad --set is no fault of any map
    const std::vector<std::string> paths = context.arguments.values("MAP");
    std::vector<MapRow<Answer>> rows;
    for (const std::string& path : paths) {
        context.voice.show_progress(translatable("Going through the maps"),
                                    static_cast<double>(rows.size()) / static_cast<double>(paths.size()));
        try {
            rows.push_back({path, answer(path)});
        } catch (const Error&) {
            rows.push_back({path, std::nullopt, report_fault_of(context, path)});
        }
    }
    return rows;
}

template <class Answer>
struct MapViews {
    Json (*json)(const MapRow<Answer>&);
    void (*table)(Sink&, const std::vector<MapRow<Answer>>&);
    void (*csv)(Sink&, const std::vector<MapRow<Answer>>&);
};

/// As JSON, CSV or a table. A faulty map among them is bad input.
template <class Answer>
Exit print_rows(Context& context, const std::vector<MapRow<Answer>>& rows, const MapViews<Answer>& views,
                const Message& rules) {
    Sink& out = context.out();
    if (context.json()) {
        out.write_line(dump(json_array(rows, views.json)));
    } else if (context.csv()) {
        views.csv(out, rows);
    } else {
        views.table(out, rows);
        print_rules(out, rules, context.roster().overrides());
    }
    const bool all_sound =
        std::ranges::all_of(rows, [](const MapRow<Answer>& row) { return row.answer.has_value(); });
    return all_sound ? Exit::answered : Exit::bad_input;
}

}  // namespace warcast::app
