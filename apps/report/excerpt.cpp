#include "report/excerpt.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace warcast::report {

std::string clip(std::string_view text, std::size_t longest) {
    std::size_t end = 0;
    for (std::size_t characters = 0; characters < longest && end < text.size(); ++characters) {
        end += std::max<std::size_t>(character_length(text.substr(end)), 1);
    }
    return printable(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

Json exact(std::int64_t number) {
    constexpr std::int64_t largest = std::int64_t{1} << 53;
    return number > -largest && number < largest ? Json(number) : Json(std::to_string(number));
}

std::string embed(const Json& json) {
    std::string safe;
    for (const char c : dump(json)) {
        c == '<' ? safe += "\\u003c" : safe += c;
    }
    return safe;
}

std::string sample_note(std::size_t shown, std::int64_t all, std::string_view things) {
    const auto count = static_cast<std::int64_t>(shown);
    return count == all
               ? ""
               : fmt::format("Showing {} of {} {}, evenly spaced.", grouped(count), grouped(all), things);
}

}  // namespace warcast::report
