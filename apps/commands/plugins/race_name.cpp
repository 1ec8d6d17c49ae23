#include "commands/plugins/race_name.hpp"

#include <algorithm>
#include <cctype>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>

namespace warcast::plugin_tools {
namespace {

/// A character takes up to 4 bytes, and a file's name has 255.
constexpr std::size_t longest_script_name = 60;
constexpr std::size_t longest_project_name = 64;

void require_length(const std::string& name, std::size_t length, std::size_t longest) {
    if (length > longest) {
        throw LimitError(msg("the name {} is past the limit of {} characters", quote(name), longest));
    }
}

void require_free_name(const std::string& name, const Roster& roster) {
    if (const Race* namesake = roster.find_race(name)) {
        throw InputError(msg("the name {} is taken by {}, from {}", quote(name), namesake->name(),
                             printable(namesake->library().path().string())));
    }
}

/// A letter, and then letters, digits, - and _, of any alphabet. So it needs no escape in Lua or in a path.
bool is_script_name(std::string_view name) {
    const auto fits = [](std::string_view character) {
        return character == "-" || character == "_" || !loose_key(character).empty();
    };
    if (name.empty() || name.find_first_of("0123456789-_") == 0 || !is_utf8(name)) {
        return false;
    }
    while (!name.empty() && fits(name.substr(0, character_length(name)))) {
        name.remove_prefix(character_length(name));
    }
    return name.empty();
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

}  // namespace

void require_project_name(const std::string& name, const Roster& roster) {
    require_free_name(name, roster);
    const auto fits = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) == 0 ||
        !std::ranges::all_of(name, fits)) {
        if (is_script_name(normalized(name))) {
            throw InputError(
                msg("{} is no name for a new race in C++, which takes only the letters A to Z: add --lua",
                    quote(name)));
        }
        throw InputError(msg(
            "{} is no name for a new race: begin with a letter from A to Z, then use those, digits, - and _",
            quote(name)));
    }
    require_length(name, name.size(), longest_project_name);
}

std::string script_name(const std::string& name, const Roster& roster) {
    const std::string composed = normalized(name);
    if (!is_script_name(composed)) {
        throw InputError(
            msg("{} is no name for a new race: begin with a letter, then use letters, digits, - and _",
                quote(name)));
    }
    require_length(composed, count_characters(composed), longest_script_name);
    require_free_name(composed, roster);
    return composed;
}

}  // namespace warcast::plugin_tools
