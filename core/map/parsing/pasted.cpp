#include <algorithm>
#include <array>

#include <warcast/base/unicode.hpp>
#include <warcast/map/parsing/fields.hpp>
#include <warcast/map/parsing/pasted.hpp>

namespace warcast::parsing {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Only arrows that point right count, since any other would leave the start in doubt.
bool is_right_arrow(char32_t code) {
    // The last two are in Wingdings, and Word makes them of --> and ==>.
    constexpr std::u32string_view scattered =
        U"→↝↠↣↦↪↬↳↷⇀⇁⇉⇒⇛⇝⇢⇥⇨⇰⇶⇾➔⟶⟹⟼⟾⟿⤀⤅⤇⤍⤏⤐⤑⤖⤞⤠⤳⤷⥤⭆⭢⭬⭲⮊⮕⮚⮞⮡⮩▶►￫👉\uF0E0\uF0E8";
    const bool dingbat = code >= U'➘' && code <= U'➾' && code != U'➰';
    const bool supplemental = code >= 0x1F800 && code <= 0x1F853
                                  ? code % 4 == 2
                                  : code >= 0x1F860 && code <= 0x1F887 && code % 8 == 2;
    return dingbat || supplemental || scattered.find(code) != nowhere;
}

/// Takes an arrow off the text, if one begins it: a drawn one, or dashes before > or a drawn one.
bool take_arrow(std::string_view& text) {
    std::string_view rest = text;
    char32_t code = take_character(rest);
    std::size_t dashes = 0;
    constexpr std::size_t longest_shaft = 16;
    for (; (is_dash(code) || code == '=') && !rest.empty() && dashes < longest_shaft; ++dashes) {
        code = take_character(rest);
    }
    if (dashes > 0 && code == ' ' && rest.starts_with('>')) {
        code = take_character(rest);
    }
    if (code < 0x80 ? code != '>' || dashes == 0 : !is_right_arrow(code)) {
        return false;
    }
    constexpr std::string_view as_emoji = "\uFE0F";
    text = rest.substr(rest.starts_with(as_emoji) ? as_emoji.size() : 0);
    return true;
}

std::string with_plain_marks(std::string_view line, Slashes slashes) {
    std::string plain;
    for (bool quoted = false; !line.empty();) {
        const bool after_separator =
            plain.empty() || std::string_view(" \t,;\"").find(plain.back()) != nowhere;
        if (!quoted && line.starts_with("//") && (after_separator || slashes == Slashes::anywhere)) {
            break;
        }
        if (take_arrow(line)) {
            plain += "->";
            continue;
        }
        const std::string_view rest = line;
        const char32_t code = take_character(line);
        quoted = quoted != (code == '"');
        plain +=
            !quoted && (is_space(code) || code == 0xFEFF) ? " " : rest.substr(0, rest.size() - line.size());
    }
    return plain;
}

/// The number of a numbered list counts as a bullet, as "1." or "1)".
std::string_view without_bullet(std::string_view line) {
    constexpr std::u32string_view bullets = U"*+>•◦▪▫■□●○‣∙·\uF0B7\uF0A7";
    std::string_view rest = line.substr(std::min(line.find_first_not_of("0123456789"), line.size()));
    if (rest.empty()) {
        return line;
    }
    const bool numbered = rest.size() < line.size();
    const char32_t code = take_character(rest);
    const bool bullet =
        numbered ? code == '.' || code == ')' : is_dash(code) || bullets.find(code) != nowhere;
    return bullet && (rest.empty() || rest[0] == ' ' || rest[0] == '\t') ? trimmed(rest) : line;
}

/// Whether the line is a Markdown fence, alone or with the name of a language.
bool is_fence(std::string_view line) {
    const std::string_view language = trimmed(line, "`~ \t,;");
    return (line.starts_with("```") || line.starts_with("~~~")) && std::ranges::all_of(language, [](char c) {
               return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
           });
}

bool declares_separator(std::string_view line) {
    return (line.starts_with("sep=") || line.starts_with("SEP=")) && trimmed(line.substr(4), " \t,;").empty();
}

}  // namespace

bool begins_with_comment_or_fence(std::string_view line) {
    line = trimmed(line);
    return line.starts_with("//") || line.starts_with("```");
}

bool may_be_pasted(std::string_view line) {
    static constexpr auto marks = [] {
        constexpr std::size_t first_symbol_lead = 0xE2;
        std::array<bool, 256> table{};
        std::fill(table.begin() + first_symbol_lead, table.end(), true);
        table['/'] = table['`'] = table['>'] = true;
        return table;
    }();
    return std::ranges::any_of(line, [](unsigned char byte) { return marks[byte]; });
}

std::string tidied(std::string_view line, Slashes slashes) {
    const std::string plain = with_plain_marks(line, slashes);
    const std::string_view text = without_bullet(trimmed(plain));
    return is_fence(text) || declares_separator(text) ? "" : std::string(trimmed(text, "` \t"));
}

}  // namespace warcast::parsing
