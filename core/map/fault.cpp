#include <algorithm>

#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/map/fault.hpp>

namespace warcast {
namespace {

Message sort_and_describe(const std::string& file, std::vector<Fault>& faults) {
    std::ranges::stable_sort(faults, {},
                             [](const Fault& fault) { return std::pair(fault.line == 0, fault.line); });
    const bool more = faults.size() > MapError::most_faults;
    faults.resize(std::min(faults.size(), MapError::most_faults));
    std::vector<Message> lines;
    lines.reserve(faults.size() + 1);
    for (const Fault& fault : faults) {
        lines.push_back(fault.in_full(file));
    }
    if (more) {
        lines.push_back(msg("{}: more faults follow these {}", printable(file), faults.size()));
    }
    return joined(lines, "\n");
}

/// A program may have made or changed the English text itself.
Message words_for(const std::string& english, const Message& words) {
    return words.english() == english ? words : Message(english);
}

}  // namespace

Fault fault_of(const Message& cause, const Message& mend) {
    return {0, cause.english(), mend.english(), "", cause, mend};
}

std::string Fault::describe(const std::string& file) const { return in_full(file).english(); }

Message Fault::in_full(const std::string& file) const {
    const std::string place = printable(file) + (line == 0 ? "" : fmt::format(":{}", line));
    std::vector<Message> lines{verbatim("{}: {}", place, words_for(cause, cause_words))};
    if (!text.empty()) {
        lines.emplace_back(fmt::format("{:>5} | {}", line, text));
    }
    if (!mend.empty()) {
        lines.push_back(verbatim("      = {}", words_for(mend, mend_words)));
    }
    return joined(lines, "\n");
}

Message Fault::brief() const {
    return line == 0 ? words_for(cause, cause_words)
                     : msg("line {}: {}", std::to_string(line), words_for(cause, cause_words));
}

MapError::MapError(const std::string& file, std::vector<Fault> faults)
    : InputError(sort_and_describe(file, faults)), file_(file), faults_(std::move(faults)) {}

}  // namespace warcast
