#include "commands/plugins/findings.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include <fmt/format.h>

#include <warcast/base/text.hpp>

namespace warcast::plugin_tools {

std::int64_t count_faults(const std::vector<Finding>& findings) {
    return std::ranges::count(findings, Grade::fault, &Finding::grade);
}

Message cause_and_line(const PluginError& error) {
    const std::string place(error.what(), error.cause() - std::strlen(": "));
    const std::size_t colon = place.find_last_not_of("0123456789");
    const bool has_line = colon != std::string::npos && place[colon] == ':' && colon + 1 < place.size();
    return has_line ? msg("line {}: {}", place.substr(colon + 1), error.cause_words()) : error.cause_words();
}

// One field a line, since printable text has no line break.
void write_finding(ChildReport& report, const Finding& finding) {
    const auto words = [&](const Message& message) { return printable(report.language()(message)); };
    report.write(fmt::format("{}\n{}\n{}\n{}\n{}\n", static_cast<int>(finding.grade), words(finding.subject),
                             words(finding.check), words(finding.detail), finding.fingerprint));
}

std::vector<Finding> read_findings(const std::string& text) {
    std::vector<Finding> findings;
    std::istringstream lines(text);
    for (std::string grade; std::getline(lines, grade);) {
        Finding& finding = findings.emplace_back(Finding{.grade = static_cast<Grade>(std::stoi(grade))});
        for (Message* field : {&finding.subject, &finding.check, &finding.detail}) {
            std::string line;
            std::getline(lines, line);
            *field = line;
        }
        std::getline(lines, finding.fingerprint);
    }
    return findings;
}

}  // namespace warcast::plugin_tools
