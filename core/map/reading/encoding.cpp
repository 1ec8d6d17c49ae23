#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <system_error>

#include <iconv.h>

#include <warcast/base/text.hpp>
#include <warcast/map/reading/encoding.hpp>

namespace warcast::reading {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(),
                                std::string("cannot convert from ") + encoding);
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
    std::string text;
    std::array<char, 1 << 16> piece{};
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

/// Where the next byte outside ASCII stands, or the text's size.
std::size_t skip_ascii(std::string_view text, std::size_t at) {
    for (std::array<std::uint64_t, 4> words{}; at + sizeof words <= text.size(); at += sizeof words) {
        std::memcpy(words.data(), text.data() + at, sizeof words);
        if (((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (at < text.size() && static_cast<unsigned char>(text[at]) < 0x80) {
        ++at;
    }
    return at;
}

bool ends_a_line(std::string_view character) {
    return character == "\u0085" || character == "\u2028" || character == "\u2029";
}

struct Survey {
    bool utf8 = true;
    bool rare_line_endings = false;
};

Survey survey(std::string_view text) {
    Survey found;
    for (std::size_t at = skip_ascii(text, 0); found.utf8 && at < text.size();) {
        const std::size_t length = character_length(text.substr(at));
        found.utf8 = length > 0;
        found.rare_line_endings = found.rare_line_endings || ends_a_line(text.substr(at, length));
        at = skip_ascii(text, at + length);
    }
    return found;
}

std::string with_plain_line_endings(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, character_length(text));
        plain += ends_a_line(character) ? "\n" : character;
        text.remove_prefix(character.size());
    }
    return plain;
}

bool looks_binary(std::string_view text) {
    const std::string_view head = text.substr(0, 512);
    const auto controls =
        std::ranges::count_if(head, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); });
    return 32 * controls > std::ssize(head) || text.find('\0') != std::string_view::npos;
}

[[noreturn]] void refuse_encoding(const MapFile& file, std::string cause) {
    const bool zipped = file.bytes.starts_with("PK\x03\x04");
    throw MapError(file.name, {{.cause = std::move(cause),
                                .mend = zipped ? "save the spreadsheet as CSV, or the document as plain text"
                                               : "save it as plain text in UTF-8"}});
}

}  // namespace

std::string_view decode(const MapFile& file, std::string& storage) {
    std::string_view text = file.bytes;
    const auto convert_from = [&](const char* encoding, const char* otherwise) {
        std::optional<std::string> converted = convert(text, encoding);
        if (!converted) {
            refuse_encoding(file, otherwise);
        }
        text = storage = std::move(*converted);
    };
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        convert_from("UTF-16", "the file begins as UTF-16, but is cut short or binary");
    }
    if (looks_binary(text)) {
        refuse_encoding(file, "the file is binary, or is UTF-16 without a byte order mark");
    }
    const bool marked = text.starts_with(utf8_mark);
    text.remove_prefix(marked ? utf8_mark.size() : 0);
    const Survey found = survey(text);
    if (!found.utf8 && marked) {
        refuse_encoding(file, "the file begins as UTF-8, but goes on in another encoding");
    } else if (!found.utf8) {
        convert_from("WINDOWS-1252", "the file is binary, or is not in UTF-8, UTF-16 or Windows-1252");
    } else if (found.rare_line_endings) {
        text = storage = with_plain_line_endings(text);
    }
    return text;
}

}  // namespace warcast::reading
