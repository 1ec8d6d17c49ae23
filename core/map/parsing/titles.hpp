// Lines that may be skipped: titles and a spreadsheet's headers. A line that may be a mistyped road never is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <warcast/map/parsing/draft.hpp>

namespace warcast::parsing {

/// Whether the line has words and no number, and is not a village with its number spelt out.
bool is_words_alone(const Fields& fields, const Races& races);

/// Compares lines with the map's villages, whatever their letter case, accents and spaces. Ask it only once
/// the villages are all declared.
class Titles {
public:
    explicit Titles(const Draft& draft) : draft_(draft) {}

    /// For a line above the first line of data.
    bool is_title(const Fields& fields);

    bool names_a_village(const Fields& fields);

private:
    void gather_keys();
    bool is_village(std::string_view key);
    bool is_near_village(std::string_view key);
    bool are_two_ends(const std::vector<std::string>& words, std::size_t count);
    bool ends_as_a_road(const std::vector<std::string>& words);
    bool ends_as_a_numbered_road(const Fields& fields, const std::vector<std::string>& words);
    bool is_date(const Fields& fields, const std::vector<std::string>& words);
    bool has_an_end_in_place(const Fields& fields);

    const Draft& draft_;
    bool gathered_ = false;
    Names keys_;                          // the loose keys that differ from their ids
    std::vector<std::string> some_keys_;  // few enough to measure a misspelling against
};

}  // namespace warcast::parsing
