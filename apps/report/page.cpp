#include "report/page.hpp"

#include <algorithm>

#include "render/run_words.hpp"
#include "report/campaign.hpp"
#include "report/excerpt.hpp"
#include "report/game.hpp"
#include "report/plan.hpp"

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
std::string subject_of(const db::Run& run, Wording& wording) {
    const std::string subject = wording.language()(app::subject_words(run, wording.language()));
    const bool is_path = std::holds_alternative<db::CampaignInput>(run.input);
    return wording.clip(is_path ? std::filesystem::path(subject).filename().string() : subject,
                        longest_sentence);
}

/// Which form a plural takes for each count below 200. Plural rules look no further than that.
std::vector<std::ptrdiff_t> forms_by_count(const Translation& plural, const Language& language) {
    std::vector<std::ptrdiff_t> forms;
    for (sdk::MessageKey key{plural.context, plural.one, plural.many, 0}; key.count < 200; ++key.count) {
        forms.push_back(std::ranges::find(plural.forms, language.translate(key)) - plural.forms.begin());
    }
    return forms;
}

/// HTML writes pt_BR as pt-BR.
std::string language_tag(std::string code) {
    std::ranges::replace(code, '_', '-');
    return code;
}

Json provenance_json(const db::EventLog& log, const db::Run& run, Wording& wording) {
    std::vector<std::string> plugins;
    plugins.reserve(run.plugins.size());
    for (const db::PluginStamp& plugin : run.plugins) {
        plugins.push_back(plugin.version.empty() ? plugin.name : plugin.name + " " + plugin.version);
    }
    return {{"run", run.id},
            {"command", wording.clip(run.command)},
            {"subject", subject_of(run, wording)},
            {"outcome", wording.clip(run.summary.outcome)},
            {"headline", wording(app::headline_words(log, run, wording.language()))},
            {"time", wording.clip(run.time)},
            {"version", wording.clip(run.warcast_version)},
            {"plugins", wording(and_list(plugins))},
            {"seed", run.any_seed() ? std::to_string(*run.any_seed()) : ""}};
}

}  // namespace

Json language_json(const Language& language, std::initializer_list<const char*> contexts) {
    Json translations = Json::object();
    for (const char* context : contexts) {
        for (const Translation& text : language.translations(context)) {
            translations[text.one] = {{"forms", text.forms},
                                      {"formByCount", text.many.empty() ? std::vector<std::ptrdiff_t>()
                                                                        : forms_by_count(text, language)}};
        }
    }
    return {{"thousands", language(numeral(std::string(",")))},
            {"decimal", language(numeral(std::string(".")))},
            {"translations", std::move(translations)}};
}

Json report_json(const db::EventLog& log, const db::Run& run, const Language& language,
                 const Progress& progress) {
    Wording wording(language);
    Json report = provenance_json(log, run, wording);
    report.update(run.is_game() ? game_json(log, run, wording) : campaign_json(log, run, wording, progress));
    if (run.command == "plan") {
        report.update(plan_part(run, wording));
    }
    report["cutNote"] = wording.has_cut() ? language(msg("Text that ends in … was cut short.")) : "";
    return report;
}

std::string page_of(const db::EventLog& log, const db::Run& run, const Language& language,
                    const Progress& progress) {
    Json report = report_json(log, run, language, progress);
    report["language"] = language_json(language, {"page"});
    Wording wording(language);
    const Message title = msg("{} {}: warcast run {}", wording.clip(run.command), subject_of(run, wording),
                              std::to_string(run.id));
    const Message noscript = msg("The rest of this report is drawn by JavaScript, which is turned off.");
    return fill_page({{"{{lang}}", language_tag(language.code())},
                      {"{{title}}", html_text(language(title))},
                      {"{{headline}}", html_text(report["headline"].get<std::string>())},
                      {"{{noscript}}", html_text(language(noscript))},
                      {"{{report}}", embed(report)}});
}

}  // namespace warcast::report
