#include <algorithm>
#include <cctype>
#include <cstring>

#include <warcast/platform/shell.hpp>

namespace warcast::platform {

std::string shell_word(const std::string& word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 || std::strchr("_-./=,+", c);
    };
    if (!word.empty() && std::ranges::all_of(word, plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    }
    return quoted + "'";
}

std::string program_extension() { return ""; }

}  // namespace warcast::platform
