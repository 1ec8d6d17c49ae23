#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <utf8proc.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>

namespace warcast {
namespace {

bool steers_a_terminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// Removes the first character, and returns the columns that it takes.
std::size_t take_width(std::string_view& text) {
    const char32_t code = take_character(text);
    const bool ends_hangul_syllable = code >= 0x1160 && code <= 0x11FF;  // drawn within the letter before
    return ends_hangul_syllable
               ? 0
               : static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
}

}  // namespace

std::size_t character_length(std::string_view text) {
    std::string_view rest = text;
    const char32_t code = take_character(rest);
    const std::size_t length = text.size() - rest.size();
    return length == 1 && code >= 0x80 ? 0 : length;
}

std::string printable(std::string_view text) {
    // Most text is plain ASCII to its end.
    std::string shown(text.begin(), std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; }));
    text.remove_prefix(shown.size());
    while (!text.empty()) {
        const std::string_view rest = text;
        const char32_t code = take_character(text);
        const std::string_view character = rest.substr(0, rest.size() - text.size());
        if (character.size() == 1 && (code < 0x20 || code > 0x7F)) {  // a control, or a stray byte
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(character[0]));
        } else if (steers_a_terminal(code)) {  // JSON leaves these raw, and reads this form of escape
            shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
        } else {
            shown += character;
        }
    }
    return shown;
}

std::string abridged(std::string_view text, std::size_t bytes) {
    std::string_view rest = text;
    while (!rest.empty() && text.size() - rest.size() < bytes) {
        take_character(rest);
    }
    return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string quote(std::string_view text) { return '"' + abridged(text, 60) + '"'; }

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        width += take_width(text);
    }
    return width;
}

std::string_view cut_to_width(std::string_view text, std::size_t columns) {
    std::size_t width = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        width += take_width(rest);
        if (width > columns) {
            return text.substr(0, start);
        }
    }
    return text;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t columns) {
    std::vector<std::string> lines;
    do {
        std::size_t end = cut_to_width(text, columns).size();
        if (end < text.size()) {
            const std::size_t first_word = text.find_first_not_of(' ');
            const std::size_t space = text.rfind(' ', end);
            end = space != std::string_view::npos && space > first_word ? space : text.find(' ', first_word);
        }
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    } while (!text.empty());
    return lines;
}

bool same_word(std::string_view a, std::string_view b) {
    if (is_ascii(a) && is_ascii(b)) {
        return std::ranges::equal(a, b, {}, bundled::ascii_lower, bundled::ascii_lower);
    }
    return case_folded(normalized(a)) == case_folded(normalized(b));
}

std::int64_t parse_integer(std::string_view text, const Message& what, std::int64_t least,
                           std::int64_t limit) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
        const bool grouped = end != text.data() && text.find_first_not_of("0123456789., ") == text.npos;
        throw InputError(grouped ? msg("{} must be a whole number in digits alone, not {}", what, quote(text))
                                 : msg("{} must be a whole number, not {}", what, quote(text)));
    }
    const bool too_long = error == std::errc::result_out_of_range;
    if (too_long ? text.starts_with('-') : number < least) {
        throw InputError(msg("{} must be at least {}, not {}", what, std::to_string(least), quote(text)));
    }
    if (too_long || number > limit) {
        throw LimitError(msg("{} {} is past the limit of {}", what, quote(text), limit));
    }
    return number;
}

}  // namespace warcast
