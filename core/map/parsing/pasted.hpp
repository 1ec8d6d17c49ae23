// What a line picks up from a chat, a word processor or a Markdown page.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warcast::parsing {

/// Neither // nor a Markdown fence is ever part of an id at the start of a line.
bool begins_with_comment_or_fence(std::string_view line);

/// A quick test for marks that tidied() might change. A road without any needs no tidying.
bool may_be_pasted(std::string_view line);

/// Where // begins a comment.
enum class Slashes : std::uint8_t { after_separator, anywhere };

/// The line without its fences, bullet and // comment, and with plain spaces and arrows. Excel's `sep=;`
/// becomes an empty line.
std::string tidied(std::string_view line, Slashes slashes);

}  // namespace warcast::parsing
