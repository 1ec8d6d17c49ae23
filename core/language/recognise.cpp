// From finished English text back to the message that gave it.
#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <vector>

#include <warcast/language/language.hpp>

namespace warcast {
namespace {

/// A placeholder that is a word, such as {attacker}, stands for a name, which is never translated.
struct TypedName {
    std::string_view placeholder;
    std::string_view text;
};

/// What stood for each placeholder, and how much of the text was the form's own.
struct FormMatch {
    std::array<std::string_view, 10> values{};
    std::array<bool, 10> quoted{};  ///< such a value is what a user typed
    std::vector<TypedName> names{};
    std::size_t own_bytes = 0;
};

bool match_form(std::string_view form, std::string_view text, FormMatch& match, std::size_t next = 0);

/// Takes the name, unless its placeholder already stands for another, and matches what follows it.
bool match_after_name(TypedName name, std::string_view form, std::string_view text, FormMatch& match,
                      std::size_t next) {
    const auto known = std::ranges::find(match.names, name.placeholder, &TypedName::placeholder);
    if (known != match.names.end() && known->text != name.text) {
        return false;
    }
    match.names.push_back(name);
    if (match_form(form, text, match, next)) {
        return true;
    }
    match.names.pop_back();
    return false;
}

/// Each placeholder takes as little as it can, but something. Only a short text is matched, so backtracking
/// is cheap.
bool match_form(std::string_view form, std::string_view text, FormMatch& match, std::size_t next) {
    const std::size_t open = form.find('{');
    const std::size_t close = form.find('}', open);
    if (close == std::string_view::npos) {
        match.own_bytes = form.size();
        return form == text;
    }
    const std::string_view placeholder = form.substr(open, close + 1 - open);
    const bool is_name = placeholder[1] >= 'a' && placeholder[1] <= 'z';
    const std::size_t index =
        close == open + 1 || is_name ? next : static_cast<std::size_t>(placeholder[1] - '0');
    if (!text.starts_with(form.substr(0, open)) || index >= match.values.size()) {
        return false;
    }
    match.quoted.at(index) = form.substr(0, open).ends_with('"');
    text.remove_prefix(open);
    form.remove_prefix(close + 1);
    const std::string_view after = form.substr(0, form.find('{'));
    for (std::size_t end = form.empty() ? text.size() : text.find(after, 1); end > 0 && end <= text.size();
         end = text.find(after, end + 1)) {
        const std::string_view value = text.substr(0, end);
        if (is_name ? match_after_name({placeholder, value}, form, text.substr(end), match, next)
                    : match_form(form, text.substr(end), match, index + 1)) {
            if (!is_name) {
                match.values.at(index) = value;
            }
            match.own_bytes += open;
            return true;
        }
    }
    return false;
}

/// Puts the names into a translated sentence. It never reads a name again, whatever braces that holds.
std::string with_names(std::string_view text, const FormMatch& match) {
    std::string named;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            match.names, [text](const TypedName& name) { return text.starts_with(name.placeholder); });
        named += found == match.names.end() ? text.substr(0, 1) : found->text;
        text.remove_prefix(found == match.names.end() ? 1 : found->placeholder.size());
    }
    return named;
}

/// A form that opens with a value, such as "{} against {}", would fit a whole list that has it as one item.
bool takes_in_a_list(std::string_view form, const FormMatch& match) {
    return form.starts_with('{') && std::ranges::any_of(match.values, [](std::string_view value) {
               return value.find(", ") != std::string_view::npos;
           });
}

/// Rules out most forms by their first byte.
bool may_fit(std::string_view form, std::string_view text) {
    return !form.empty() && (form.front() == '{' || text.starts_with(form.front()));
}

bool is_numeral(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_not_of("0123456789,.+-e<=>% ") == std::string_view::npos &&
           text.find(", ") == std::string_view::npos && !text.ends_with('.');
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::string digits(text);
    std::erase(digits, ',');
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && *end == '\0' ? std::optional(number) : std::nullopt;
}

struct BestForm {
    sdk::MessageKey key;
    FormMatch match;
};

/// Of the forms that fit, the one with the most words of its own is the one that was used.
void keep_if_better(const Translation& translation, std::string_view form, std::string_view text,
                    BestForm& best) {
    if (form.size() <= best.match.own_bytes || !may_fit(form, text)) {
        return;
    }
    FormMatch match;
    if (!match_form(form, text, match) || match.own_bytes <= best.match.own_bytes ||
        takes_in_a_list(form, match)) {
        return;
    }
    const bool counted = !translation.many.empty() && !match.values[0].empty();
    const std::int64_t uncounted = form == translation.one ? 1 : 2;
    if (const auto count = counted ? whole_number(match.values[0]) : uncounted) {
        best = {{.one = translation.one, .many = translation.many, .count = *count}, match};
    }
}

}  // namespace

Message Language::recognise(std::string_view english, const std::string& game) const {
    return recognise(english, game, !plugin_contexts_.contains(game));
}

Message Language::recognise(std::string_view english, const std::string& game, bool may_be_number) const {
    constexpr std::size_t longest_sentence = 500;
    const auto known = translations(game);
    if (known.empty() || english.size() > longest_sentence) {
        return english;
    }
    if (is_numeral(english)) {
        return may_be_number ? numeral(std::string(english)) : english;
    }
    BestForm best;
    for (const Translation& translation : known) {
        keep_if_better(translation, translation.one, english, best);
        keep_if_better(translation, translation.many, english, best);
    }
    if (best.match.own_bytes > 0) {
        std::vector<Message> values;
        for (const std::string_view value : best.match.values) {
            const bool typed = best.match.quoted.at(values.size());
            values.push_back(typed || value.empty() ? value : recognise(value, game));
        }
        if (const Message count = numeral(best.key.count);
            !best.key.many.empty() && count.english() == best.match.values[0]) {
            values[0] = count;
        }
        best.key.context = game;
        const Message sentence{Message::Kind::translated, std::move(best.key), std::move(values)};
        return best.match.names.empty() ? sentence : with_names((*this)(sentence), best.match);
    }
    // It may be several sentences, or a list.
    if (const std::size_t stop = english.find(". "); stop != std::string_view::npos) {
        return verbatim("{} {}", recognise(english.substr(0, stop + 1), game, may_be_number),
                        recognise(english.substr(stop + 2), game, may_be_number));
    }
    if (const std::size_t comma = english.find(", "); comma != std::string_view::npos) {
        return verbatim("{}, {}", recognise(english.substr(0, comma), game, may_be_number),
                        recognise(english.substr(comma + 2), game, may_be_number));
    }
    return english;
}

}  // namespace warcast
