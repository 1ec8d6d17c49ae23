#include <algorithm>
#include <array>

#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/map/parsing/titles.hpp>

namespace warcast::parsing {
namespace {

constexpr std::size_t most_words_in_a_name = 8;

bool is_year(std::string_view word) {
    return word.size() == 4 && is_numeric(word) && (word.starts_with("19") || word.starts_with("20"));
}

std::vector<std::string> words_in(const Fields& fields) {
    std::string text;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        text.append(fields[index]).push_back(' ');
    }
    return loose_words(text);
}

std::string key_of(const std::vector<std::string>& words, std::size_t first, std::size_t end) {
    std::string key;
    for (std::size_t index = first; index < end; ++index) {
        key += words[index];
    }
    return key;
}

/// In `Le#n Toledo 4` a slip has made a comment of most of a road.
bool has_comment_inside_a_word(std::string_view line) {
    const std::size_t at = line.find('#');
    return at != std::string_view::npos && at > 0 && !loose_key(line.substr(at - 1, 1)).empty();
}

/// `San Juan 10 Wrives propio` ends as a village does, though its id lacks quotes.
bool ends_as_a_village(const Fields& fields, const Races& races) {
    const std::size_t size = fields.size();
    return size > 3 && is_numeric(fields[size - 3]) && races.is_loaded(fields[size - 2]) &&
           read_side(fields[size - 1]);
}

}  // namespace

bool is_words_alone(const Fields& fields, const Races& races) {
    const std::vector<std::string> words = words_in(fields);
    return !words.empty() && std::ranges::none_of(words, has_digit) && fields.error_cell().empty() &&
           !has_comment_inside_a_word(fields.line()) && !fields.has_open_quote() && !fields.has_arrow() &&
           (fields.size() < 3 || !resembles_village(fields, races));
}

bool Titles::is_title(const Fields& fields) {
    if (!fields.error_cell().empty() || ends_as_a_village(fields, draft_.races()) ||
        has_an_end_in_place(fields)) {
        return false;
    }
    if (fields.has_arrow() && !draft_.has_mission()) {
        return false;
    }
    const std::vector<std::string> words = words_in(fields);
    if (words.empty() || is_date(fields, words)) {
        return true;
    }
    if (words.size() > 1 && std::ranges::all_of(words, is_numeric)) {
        return false;
    }
    if (ends_as_a_road(words) || ends_as_a_numbered_road(fields, words)) {
        return false;
    }
    // The two ends come before a cost, or are the whole of a road that lacks its cost.
    for (std::size_t count = 1; count <= std::min(words.size(), 2 * most_words_in_a_name); ++count) {
        const bool cost_follows =
            count < words.size() && (has_digit(words[count]) || count + 1 == words.size());
        if ((cost_follows || (count == words.size() && count > 1)) && are_two_ends(words, count)) {
            return false;
        }
    }
    return true;
}

bool Titles::names_a_village(const Fields& fields) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (draft_.mentions(fields[index])) {
            return true;
        }
    }
    const std::vector<std::string> words = words_in(fields);
    for (std::size_t first = 0; first < words.size(); ++first) {
        for (std::size_t end = first + 1; end <= std::min(words.size(), first + most_words_in_a_name);
             ++end) {
            if (is_village(key_of(words, first, end))) {
                return true;
            }
        }
    }
    return false;
}

/// Whether the line begins with a number and has a year, where that is not a road's cost, as in `1-2 2000`.
bool Titles::is_date(const Fields& fields, const std::vector<std::string>& words) {
    if (!is_numeric(words[0]) || std::ranges::none_of(words, is_year)) {
        return false;
    }
    if (words.size() == 1 || std::ranges::count(fields[0], '/') == 2 ||
        std::ranges::count(fields[0], '.') == 2) {
        return true;
    }
    const bool cost_stands_apart = words.size() == 3 && fields.size() > 1;
    return cost_stands_apart ? !is_village(words[0]) && !is_village(words[1])
                             : !is_village(words[0]) || !is_village(words[1]);
}

/// Whether two villages and a cost end the line, as in `Camino 1-2 10`. In `Tarea 1.2 2024` there is one
/// number before the last, not two villages.
bool Titles::ends_as_a_numbered_road(const Fields& fields, const std::vector<std::string>& words) {
    const std::size_t size = words.size();
    const std::string_view before_cost = fields[fields.size() - 2];
    return size > 2 && is_numeric(words[size - 1]) && fields[fields.size() - 1] == words[size - 1] &&
           before_cost.find_first_of("./") == std::string_view::npos && is_village(words[size - 2]) &&
           is_village(words[size - 3]);
}

/// Whether the first or second field is a village, and the rest leaves room for a road.
bool Titles::has_an_end_in_place(const Fields& fields) {
    // A village that is mentioned and never declared most likely has its own line here, gone wrong.
    if (draft_.mentions(fields[0])) {
        return true;
    }
    const std::string from = loose_key(fields[0]);
    const std::string to = loose_key(fields[1]);
    const bool has_cost = fields.size() == 3 && (has_digit(fields[2]) || mistyped_number(fields[2]));
    if (has_cost && (is_village(from) || (is_village(to) && !is_numeric(to)) ||
                     (is_near_village(from) && is_near_village(to)))) {
        return true;
    }
    // In `Grupo 2` the number is not village 2.
    return draft_.declares(fields[1]) &&
           (!is_numeric(fields[1]) || mistyped_number(fields[0]) || has_cost || is_numeric(fields[2]));
}

/// Whether a named village and a number end the line, unless a preposition leads to them, as in `Mapa de León
/// 2`.
bool Titles::ends_as_a_road(const std::vector<std::string>& words) {
    static constexpr std::array<std::string_view, 12> prepositions{"de",    "del",   "a",  "al", "en", "por",
                                                                   "hacia", "hasta", "of", "to", "in", "for"};
    const std::size_t cost = words.size() - 1;
    for (std::size_t length = 1; length < cost && length <= most_words_in_a_name; ++length) {
        const std::string to = key_of(words, cost - length, cost);
        if (is_numeric(words[cost]) && !is_numeric(to) && is_village(to)) {
            return std::ranges::find(prepositions, words[cost - length - 1]) == prepositions.end();
        }
    }
    return false;
}

/// Whether the first words spell two villages, of which one may be misspelt, or both if a cost follows.
bool Titles::are_two_ends(const std::vector<std::string>& words, std::size_t count) {
    for (std::size_t middle = 1; middle < count; ++middle) {
        const std::string from = key_of(words, 0, middle);
        const std::string to = key_of(words, middle, count);
        const bool has_cost = count < words.size() && has_digit(words[count]);
        if (is_village(from) ? (has_cost && middle > 1) || is_near_village(to)
                             : is_near_village(from) && (has_cost ? is_near_village(to) : is_village(to))) {
            return true;
        }
    }
    // The space between them may be missing.
    constexpr std::size_t longest_key = 128;
    constexpr std::size_t shortest_key = 3;
    const std::string both = key_of(words, 0, count);
    for (std::size_t at = shortest_key; at + shortest_key <= std::min(both.size(), longest_key); ++at) {
        if (is_village(both.substr(0, at)) && is_village(both.substr(at))) {
            return true;
        }
    }
    return false;
}

void Titles::gather_keys() {
    constexpr std::size_t most_compared = 1000;
    const Names& names = draft_.names();
    for (VillageIndex index = 0; !gathered_ && index < names.size(); ++index) {
        if (is_numeric(names[index])) {
            continue;
        }
        const std::string key = loose_key(names[index]);
        if (key != names[index]) {
            keys_.intern(key);
        }
        if (some_keys_.size() < most_compared) {
            some_keys_.push_back(key);
        }
    }
    gathered_ = true;
}

bool Titles::is_village(std::string_view key) {
    gather_keys();
    return !key.empty() && (draft_.mentions(key) || keys_.find(key));
}

bool Titles::is_near_village(std::string_view key) {
    return is_village(key) || (!key.empty() && closest(key, some_keys_));
}

}  // namespace warcast::parsing
