// gettext's .po files. They are read here since glibc's gettext translates nothing unless the user's locale
// has been generated.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace warcast {

struct Translation {
    std::string context;
    std::string one;
    std::string many;
    std::vector<std::string> forms;  ///< one, or one for each plural form
    std::string plural_rule{};       ///< of its own catalogue, if it is a plural and that has a rule
};

/// By context, and then by English text.
struct TranslationOrder {
    using is_transparent = void;
    using Key = std::pair<std::string_view, std::string_view>;

    static Key key_of(const Key& key) { return key; }
    static Key key_of(const Translation& translation) { return {translation.context, translation.one}; }

    bool operator()(const auto& a, const auto& b) const { return key_of(a) < key_of(b); }
};

using Translations = std::set<Translation, TranslationOrder>;

struct Catalogue {
    std::string plural_rule;    ///< a C expression in n; empty for that of English
    Translations translations;  ///< without the empty and the fuzzy ones
};

/// Throws InputError, as "FILE:LINE: cause".
Catalogue parse_catalogue(std::string_view text, const std::string& file);

/// The form that a plural rule chooses for a count.
std::size_t plural_form(std::string_view rule, std::int64_t count);

}  // namespace warcast
