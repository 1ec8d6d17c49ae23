// What a line picks up from a chat, a word processor or a Markdown page.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warcast::reading {

/// Whether the line begins with // or a Markdown fence, neither of which is ever part of an id there.
bool begins_as_no_data(std::string_view line);

/// False if a line that reads as a road is surely that road. It is quick.
bool may_be_pasted(std::string_view line);

/// Where // begins a comment.
enum class Slashes : std::uint8_t { after_separator, anywhere };

/// The line without its fences, bullet and // comment, and with plain spaces and arrows. Excel's `sep=;`
/// becomes an empty line.
std::string tidied(std::string_view line, Slashes slashes);

}  // namespace warcast::reading
