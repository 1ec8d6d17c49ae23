#include "commands/classroom/generate_view.hpp"

#include <array>

#include "render/lines.hpp"

namespace warcast::app {
namespace {

/// The maps', and then the key's.
std::vector<std::string> exam_paths(const service::Exam& exam, const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    for (const std::string& name : service::exam_file_names(exam.maps.size())) {
        paths.push_back((folder / name).string());
    }
    return paths;
}

Message promise_of_exam(const service::Exam& exam) {
    const std::array promises{msg("Each map is a victory, with a rest and a battle."),
                              msg("On each map, no route reaches the destination."),
                              msg("Each map is a defeat, but another route wins."),
                              msg("Each map is a defeat, and no route wins."),
                              msg("Other readings of a rule that change some answer: {} of {}.",
                                  exam.departures - exam.unshown.size(), exam.departures)};
    return promises.at(static_cast<std::size_t>(exam.kind));
}

}  // namespace

void print_exam(Sink& out, const service::Exam& exam, const std::filesystem::path& folder) {
    out.line(
        plural("Wrote {} map in {}, with its answer in {}.", "Wrote {} maps in {}, with their answers in {}.",
               exam.maps.size(), folder.string(), exam_paths(exam, folder).back()),
        Style::strong);
    out.line(promise_of_exam(exam));
    if (exam.kind == service::MapKind::victory) {
        print_hanging(out, "",
                      msg("These maps do not test every rule, such as a road's direction. To mark programs, "
                          "use --want telling."));
    }
    if (!exam.unshown.empty()) {
        out.line(msg("Not shown:"));
    }
    for (const auto& [flags, reason] : exam.unshown) {
        out.line(verbatim("  {}: {}", joined(flags, " "), reason));
    }
    if (!exam.left_to_chance.empty()) {
        out.line(msg("Left out for using chance: {}", and_list(exam.left_to_chance)));
    }
    print_rules(out, exam.rules, exam.overrides);
    print_seed(out, exam.seed);
}

Json exam_json(const service::Exam& exam, const std::filesystem::path& folder) {
    const std::vector<std::string> paths = exam_paths(exam, folder);
    return {{"maps", std::vector(paths.begin(), paths.end() - 1)},
            {"key", paths.back()},
            {"seed", exam.seed},
            {"rules", exam.rules.english()},
            {"overrides", exam.overrides},
            {"left_out", exam.left_to_chance},
            {"unshown", json_array(exam.unshown, [](const service::Unshown& unshown) {
                 return Json{{"flags", unshown.flags}, {"reason", unshown.reason.english()}};
             })}};
}

}  // namespace warcast::app
