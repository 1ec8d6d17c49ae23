#include <algorithm>

#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/map/fault.hpp>

namespace warcast {
namespace {

std::string sort_and_describe(const std::string& file, std::vector<Fault>& faults) {
    std::ranges::stable_sort(faults, {},
                             [](const Fault& fault) { return std::pair(fault.line == 0, fault.line); });
    const bool more = faults.size() > MapError::most_faults;
    faults.resize(std::min(faults.size(), MapError::most_faults));
    std::string text;
    for (const Fault& fault : faults) {
        text += (text.empty() ? "" : "\n") + fault.describe(file);
    }
    return more ? fmt::format("{}\n{}: more faults follow these {}", text, printable(file), faults.size())
                : text;
}

}  // namespace

std::string Fault::describe(const std::string& file) const {
    std::string words = line == 0 ? fmt::format("{}: {}", printable(file), cause)
                                  : fmt::format("{}:{}: {}", printable(file), line, cause);
    if (!text.empty()) {
        words += fmt::format("\n{:>5} | {}", line, text);
    }
    return mend.empty() ? words : fmt::format("{}\n      = {}", words, mend);
}

MapError::MapError(const std::string& file, std::vector<Fault> faults)
    : InputError(sort_and_describe(file, faults)), faults_(std::move(faults)) {}

}  // namespace warcast
