// Words and numbers for messages.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/base/message.hpp>
#include <warcast/sdk/bundled/spelling.hpp>

namespace warcast {

/// The length of the valid UTF-8 character that `text` begins with, or 0.
std::size_t character_length(std::string_view text);

/// Safe to show on a terminal: control characters, direction overrides and stray bytes become escapes.
std::string printable(std::string_view text);

/// Printable, and cut with "..." at the first character that begins after so many bytes.
std::string abridged(std::string_view text, std::size_t bytes);

/// Printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

/// The columns that printable text takes on a terminal: none for a combining accent, two for a wide
/// character.
std::size_t display_width(std::string_view text);

/// As much of the text as fits so many columns.
std::string_view cut_to_width(std::string_view text, std::size_t columns);

/// At least one line, broken at spaces to fit so many columns. A longer word stays whole.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns);

/// Ignores letter case, invisible characters, and whether accents are composed.
bool same_word(std::string_view a, std::string_view b);

using bundled::closest;

/// Reads a whole number typed for `what`. Throws InputError unless it lies from `least` to `limit`.
std::int64_t parse_integer(std::string_view text, const Message& what, std::int64_t least,
                           std::int64_t limit);

}  // namespace warcast
