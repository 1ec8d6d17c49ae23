#pragma once

#include <string>
#include <string_view>

#include <warcast/language/language.hpp>

namespace warcast::report {

/// These limits count characters. A character takes at most 7 bytes of the page.
inline constexpr std::size_t longest_name = 40;
inline constexpr std::size_t longest_cell = 80;
inline constexpr std::size_t longest_sentence = 300;
inline constexpr std::size_t longest_rules = 1000;

/// Makes the text of one page: translated, printable, and ended with an ellipsis if it is too long. It
/// remembers whether any was, since a name may have an ellipsis of its own.
class Wording {
public:
    explicit Wording(const Language& language) : language_(language) {}

    [[nodiscard]] const Language& language() const { return language_; }

    std::string operator()(const Message& words, std::size_t longest = longest_sentence) {
        return clip(language_(words), longest);
    }

    /// For text that is not to be translated, such as a name.
    std::string clip(std::string_view text, std::size_t longest = longest_name);

    /// For text that was cut short elsewhere.
    void note_cut() { has_cut_ = true; }
    [[nodiscard]] bool has_cut() const { return has_cut_; }

private:
    const Language& language_;
    bool has_cut_ = false;
};

}  // namespace warcast::report
