#include "report/excerpt.hpp"

#include <algorithm>

namespace warcast::report {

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
