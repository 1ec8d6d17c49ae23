#include "report/page.hpp"

#include <fmt/format.h>

#include "report/campaign.hpp"
#include "report/excerpt.hpp"
#include "report/game.hpp"

namespace warcast::report {
namespace {

/// page/page.html, with its style and its script in place.
constexpr std::string_view blank_page =
#include "generated/page.inc"
    ;

std::string html_text(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        c == '<' ? safe += "&lt;" : c == '&' ? safe += "&amp;" : safe += c;
    }
    return safe;
}

/// Fills the blanks in the order given, and never looks for one in what it has filled in.
std::string fill_page(std::initializer_list<std::pair<std::string_view, std::string>> blanks) {
    std::string page;
    std::string_view rest = blank_page;
    for (const auto& [blank, content] : blanks) {
        const std::size_t place = rest.find(blank);
        page.append(rest.substr(0, place)).append(content);
        rest.remove_prefix(place + blank.size());
    }
    return page.append(rest);
}

/// Pages get passed around, and the folders above a map are nobody else's business.
std::string subject_of(const db::Run& run) {
    const std::string& subject = run.summary.subject;
    const bool is_path = std::holds_alternative<db::CampaignInput>(run.input);
    return clip(is_path ? std::filesystem::path(subject).filename().string() : subject, longest_sentence);
}

Json provenance_json(const db::Run& run) {
    std::vector<std::string> plugins;
    plugins.reserve(run.plugins.size());
    for (const db::PluginStamp& plugin : run.plugins) {
        plugins.push_back(plugin.name + " " + plugin.version);
    }
    return {{"run", run.id},
            {"command", clip(run.command)},
            {"subject", subject_of(run)},
            {"outcome", clip(run.summary.outcome)},
            {"headline", clip(run.summary.headline, longest_sentence)},
            {"time", clip(run.time)},
            {"version", clip(run.warcast_version)},
            {"plugins", clip(listed(plugins), longest_sentence)},
            {"overrides", clip(listed(run.overrides), longest_sentence)}};
}

}  // namespace

std::string page_of(const db::EventLog& log, const db::Run& run, const Progress& progress) {
    Json report = provenance_json(run);
    report.update(run.is_game() ? game_json(log, run) : campaign_json(log, run, progress));
    const std::string title =
        fmt::format("{} {}: warcast run {}", clip(run.command), subject_of(run), run.id);
    return fill_page({{"{{title}}", html_text(title)},
                      {"{{headline}}", html_text(report["headline"].get<std::string>())},
                      {"{{report}}", embed(report)}});
}

}  // namespace warcast::report
