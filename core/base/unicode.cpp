#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>

namespace warcast {
namespace {

const utf8proc_property_t& property_of(char32_t code) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Text that is not UTF-8 stays as it is.
std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto size =
        utf8proc_map(bytes_of(text), std::ssize(text), &result, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    return size < 0 ? std::string(text) : std::string(result, result + size);
}

/// A byte order mark is left for Fields, where it separates two fields.
bool is_invisible(char32_t code) {
    return code >= 0x80 && code != 0xFEFF && property_of(code).ignorable != 0;
}

/// Joiners and variation selectors change how Arabic, Indic scripts and emoji are drawn.
bool shapes_previous(char32_t code, char32_t previous) {
    const bool shaper = code == 0x200C || code == 0x200D || code == 0xFE0F;
    return shaper && previous >= 0x600 && !is_space(previous) && previous != 0xFEFF;
}

bool is_letter_or_digit(char32_t code) {
    const auto category = property_of(code).category;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

}  // namespace

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        // Most text is ASCII, which needs no call to the decoder.
        const std::size_t length = static_cast<unsigned char>(text[0]) < 0x80 ? 1 : character_length(text);
        if (length == 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(code) : U'\uFFFD';
}

bool is_space(char32_t code) { return property_of(code).category == UTF8PROC_CATEGORY_ZS; }

bool is_dash(char32_t code) {
    return property_of(code).category == UTF8PROC_CATEGORY_PD || code == U'−' || code == U'─' || code == U'⁃';
}

bool may_need_normalizing(std::string_view character) {
    constexpr unsigned char first_combining_lead = 0xCC;
    return static_cast<unsigned char>(character[0]) >= first_combining_lead || character == "\u00AD";
}

std::string normalized(std::string_view text) {
    std::string visible;
    for (char32_t previous = 0; !text.empty();) {
        const std::string_view before = text;
        if (const char32_t code = take_character(text);
            !is_invisible(code) || shapes_previous(code, previous)) {
            visible.append(before, 0, before.size() - text.size());
            previous = code;
        }
    }
    return mapped(visible, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string case_folded(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::vector<std::string> loose_words(std::string_view text) {
    std::string folded(text);
    if (is_ascii(text)) {
        std::ranges::transform(folded, folded.begin(),
                               [](char c) { return static_cast<char>(utf8proc_tolower(c)); });
    } else {
        folded = mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    }
    std::vector<std::string> words;
    bool in_word = false;
    for (std::string_view rest = folded; !rest.empty();) {
        const std::string_view before = rest;
        const bool letter = is_letter_or_digit(take_character(rest));
        if (letter) {
            (in_word ? words.back() : words.emplace_back()).append(before, 0, before.size() - rest.size());
        }
        in_word = letter;
    }
    return words;
}

std::string loose_key(std::string_view text) {
    std::string key;
    for (const std::string& word : loose_words(text)) {
        key += word;
    }
    return key;
}

}  // namespace warcast
