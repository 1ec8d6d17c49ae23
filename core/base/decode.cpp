#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include <warcast/base/decode.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/platform/code_pages.hpp>

namespace warcast {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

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

/// Whether the text is UTF-8 that needs no change, as far as a quick look can tell.
bool is_clean_utf8(std::string_view text) {
    for (std::size_t at = skip_ascii(text, 0); at < text.size();) {
        const std::string_view character = text.substr(at, character_length(text.substr(at)));
        // The accented letters of Spanish begin with C3, and never need normalizing.
        if (character.empty() ||
            (character[0] != '\xC3' && (ends_a_line(character) || may_need_normalizing(character)))) {
            return false;
        }
        at = skip_ascii(text, at + character.size());
    }
    return true;
}

/// Takes a line, with its CR or LF, off the text.
std::string_view take_raw_line(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = text.substr(0, static_cast<std::size_t>(end - text.begin()) + 1);
    text.remove_prefix(line.size());
    return line;
}

/// Whether some line is UTF-8 beyond ASCII, which Windows-1252 almost never is by chance.
bool has_utf8_line(std::string_view text) {
    while (!text.empty()) {
        if (const std::string_view line = take_raw_line(text); !is_ascii(line) && is_utf8(line)) {
            return true;
        }
    }
    return false;
}

/// The result is empty for the five bytes that Windows-1252 leaves undefined.
const std::string& from_windows_1252(char byte) {
    static const auto table = [] {
        std::array<std::string, 256> characters;
        for (std::size_t code = 0; code < characters.size(); ++code) {
            characters.at(code) =
                platform::to_utf8(std::string(1, static_cast<char>(code)), platform::CodePage::windows_1252)
                    .value_or("");
        }
        return characters;
    }();
    return table.at(static_cast<unsigned char>(byte));
}

[[noreturn]] void refuse_encoding(const Message& cause) {
    throw NotText(cause, msg("save it as plain text in UTF-8"));
}

/// In a UTF-8 file only the stray bytes are Windows-1252. In any other, every byte is.
std::string line_to_utf8(std::string_view line, bool utf8_file) {
    std::string converted;
    while (!line.empty()) {
        const std::size_t length = utf8_file ? character_length(line) : 0;
        const std::string_view character = length > 0 ? line.substr(0, length) : from_windows_1252(line[0]);
        if (character.empty()) {
            refuse_encoding(msg("the file is binary, or is not in UTF-8, UTF-16 or Windows-1252"));
        }
        converted += ends_a_line(character) ? "\n" : character;
        line.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return converted;
}

std::string to_clean_utf8(std::string_view text, bool utf8_file) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const std::size_t ascii = skip_ascii(text, 0);
        const std::size_t whole_lines = text.substr(0, ascii).find_last_of("\r\n") + 1;
        clean += text.substr(0, whole_lines);
        text.remove_prefix(whole_lines);
        const std::string line = line_to_utf8(take_raw_line(text), utf8_file);
        clean += is_clean_utf8(line) ? line : normalized(line);
    }
    return clean;
}

std::string from_utf16(std::string_view marked) {
    using platform::CodePage;
    const CodePage order = marked[0] == '\xFF' ? CodePage::utf16_little_endian : CodePage::utf16_big_endian;
    std::optional<std::string> text = platform::to_utf8(marked.substr(2), order);
    if (!text) {
        refuse_encoding(msg("the file begins as UTF-16, but is cut short or binary"));
    }
    TextCheck()(*text);
    return std::move(*text);
}

}  // namespace

std::string_view decode_text(std::string_view bytes, Encodings encodings, std::string& storage) {
    const bool converts = encodings == Encodings::any_usual;
    std::string_view text = bytes;
    if (converts) {
        TextCheck()(bytes);
        if (has_utf16_mark(bytes)) {
            text = storage = from_utf16(bytes);
        }
    }
    const bool marked = text.starts_with(utf8_mark);
    text.remove_prefix(marked ? utf8_mark.size() : 0);
    if (converts && !is_clean_utf8(text)) {
        text = storage = to_clean_utf8(text, marked || has_utf8_line(text));
    }
    return text;
}

}  // namespace warcast
