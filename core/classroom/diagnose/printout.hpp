// What a program printed in one run, as a sequence of words and numbers.
#pragma once

#include <string_view>
#include <vector>

#include <warcast/classroom/diagnose/program.hpp>

namespace warcast::classroom {

/// The first letters of a word, in lower case, so that "Queda" and "quedan" are the same.
using Stem = std::uint64_t;

Stem stem_of(std::string_view word);

/// How a program's output is split into words.
struct Spelling {
    std::vector<Stem> races = {};  ///< all of these count as one word
    bool decimal_comma = true;     ///< whether "20,2" is one number
};

class Printout {
public:
    // No word has these stems.
    static constexpr Stem number = 1;
    static constexpr Stem line_end = 2;
    static constexpr Stem race = 3;

    struct Token {
        Stem stem = line_end;
        std::size_t offset = 0;  ///< in the text
        std::int64_t value = 0;  ///< of a number, rounded up
    };

    /// Standard error comes before standard output, so that the latter's end is the end of the text. Only the
    /// two ends of a very long output are kept.
    Printout(const ProgramRun& run, const Spelling& spelling);

    [[nodiscard]] const std::string& text() const { return text_; }

    /// Punctuation and blank lines are left out. The first token and the last are the ends of lines.
    [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }

    /// The line that holds this place of the text.
    [[nodiscard]] std::string line_at(std::size_t offset) const;

    /// Each word, and each pair of neighbouring words, once and in order.
    [[nodiscard]] std::vector<std::uint64_t> phrases() const;

    /// The line that names the exception, if the program left a stack trace.
    [[nodiscard]] const std::string& exception() const { return exception_; }

    /// Whether the program hung, was killed, or failed in silence.
    [[nodiscard]] bool broke_off() const { return broke_off_; }

    /// How the run ended and its last lines, with no answer read yet.
    [[nodiscard]] const ProgramAnswer& ending() const { return ending_; }

private:
    std::string text_;
    std::vector<Token> tokens_;
    std::string exception_;
    bool broke_off_ = false;
    ProgramAnswer ending_;
};

}  // namespace warcast::classroom
