#include <algorithm>

#include <windows.h>

#include <warcast/platform/code_pages.hpp>

namespace warcast::platform {
namespace {

std::optional<std::wstring> to_utf16(std::string_view bytes, CodePage from) {
    if (from == CodePage::windows_1252) {
        // Windows takes these five unassigned bytes for control characters, where other systems refuse them.
        if (bytes.find_first_of("\x81\x8d\x8f\x90\x9d") != std::string_view::npos) {
            return std::nullopt;
        }
        std::wstring wide(bytes.size(), L'\0');
        MultiByteToWideChar(1252, 0, bytes.data(), static_cast<int>(bytes.size()), wide.data(),
                            static_cast<int>(wide.size()));
        return wide;
    }
    if (bytes.size() % 2 != 0) {
        return std::nullopt;
    }
    std::wstring wide(bytes.size() / 2, L'\0');
    bytes.copy(reinterpret_cast<char*>(wide.data()), bytes.size());
    if (from == CodePage::utf16_big_endian) {
        std::ranges::transform(wide, wide.begin(), _byteswap_ushort);
    }
    return wide;
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, CodePage from) {
    const auto wide = to_utf16(bytes, from);
    if (!wide) {
        return std::nullopt;
    }
    std::string text;
    const auto convert = [&] {
        return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide->data(),
                                   static_cast<int>(wide->size()), text.data(), static_cast<int>(text.size()),
                                   nullptr, nullptr);
    };
    text.resize(static_cast<std::size_t>(convert()));  // with no room, it only measures
    return wide->empty() || convert() > 0 ? std::optional(text) : std::nullopt;
}

}  // namespace warcast::platform
