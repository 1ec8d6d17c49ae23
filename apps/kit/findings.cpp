#include "kit/findings.hpp"

#include <sstream>

#include <fmt/format.h>

#include <warcast/base/text.hpp>

namespace warcast::kit {

// One field a line, since printable text has no line break.
void write_finding(Slate& slate, const Finding& finding) {
    slate.write(fmt::format("{}\n{}\n{}\n{}\n{}\n", static_cast<int>(finding.grade), finding.subject,
                            finding.check, printable(finding.detail), finding.fingerprint));
}

std::vector<Finding> read_findings(const std::string& text) {
    std::vector<Finding> findings;
    std::istringstream lines(text);
    for (std::string grade; std::getline(lines, grade);) {
        Finding& finding = findings.emplace_back(Finding{.grade = static_cast<Grade>(std::stoi(grade))});
        for (std::string* field : {&finding.subject, &finding.check, &finding.detail, &finding.fingerprint}) {
            std::getline(lines, *field);
        }
    }
    return findings;
}

}  // namespace warcast::kit
