// Characters beyond ASCII: how they are composed, and which of them count as the same.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace warcast {

inline bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_utf8(std::string_view text);

/// Takes the first character off the text. A stray byte gives U+FFFD.
char32_t take_character(std::string_view& text);

bool is_space(char32_t code);
bool is_dash(char32_t code);

/// False if normalized() leaves this UTF-8 character alone wherever it stands.
bool may_need_normalizing(std::string_view character);

/// With its accents composed (NFC) and no invisible characters.
std::string normalized(std::string_view text);

/// In lower case, with its accents composed.
std::string case_folded(std::string_view text);

/// The runs of letters and digits, in lower case and without accents.
std::vector<std::string> loose_words(std::string_view text);

/// Those words joined, so that "San  José" and "san-jose" are equal.
std::string loose_key(std::string_view text);

}  // namespace warcast
