#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include <iconv.h>

#include <warcast/platform/code_pages.hpp>

namespace warcast::platform {

std::optional<std::string> to_utf8(std::string_view bytes, CodePage from) {
    constexpr std::array names{"UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
    const char* const name = names.at(static_cast<std::size_t>(from));
    iconv_t converter = iconv_open("UTF-8", name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
    std::string text;
    std::array<char, 1 << 12> piece{};
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = piece.data();
        std::size_t room = piece.size();
        if (iconv(converter, &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG) {
            return std::nullopt;
        }
        text.append(piece.data(), out);
    }
    return text;
}

}  // namespace warcast::platform
