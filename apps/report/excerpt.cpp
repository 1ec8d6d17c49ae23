#include "report/excerpt.hpp"

#include <algorithm>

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

Message paragraph(std::vector<Message> sentences) {
    std::erase_if(sentences, [](const Message& sentence) { return sentence.empty(); });
    return joined(sentences, " ");
}

}  // namespace warcast::report
