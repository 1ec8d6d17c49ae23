// Reads a program's answers in its own words.
#pragma once

#include <set>

#include <warcast/classroom/diagnose/locator.hpp>

namespace warcast::classroom {

/// A locator that the user gave takes the place of the one that would be learnt.
struct Locators {
    Locator survivors = {};
    Locator days = {};
};

/// Its members may be called from several threads at once.
class AnswerReader {
public:
    /// The lessons that are won come first, and the first two of those have one road on their route.
    AnswerReader(std::vector<Lesson> lessons, Locators given, std::int64_t pace);

    [[nodiscard]] bool finds_survivors() const { return static_cast<bool>(find_.survivors); }
    [[nodiscard]] bool finds_days() const { return static_cast<bool>(find_.days); }

    [[nodiscard]] ProgramAnswer read(const Printout& printout) const;

private:
    using Phrases = std::vector<std::uint64_t>;

    void learn_outcomes(const std::vector<Lesson>& lessons);
    [[nodiscard]] bool has_survivors(const Printout& printout) const;
    [[nodiscard]] bool claims_victory(const Printout& printout) const;
    [[nodiscard]] bool says_victory(const Printout& printout) const;
    [[nodiscard]] bool crashed(const Printout& printout) const;

    Locators find_;
    Phrases victory_;               // in every victory, and in no other answer
    std::vector<Phrases> failure_;  // for defeats and for missing routes, the phrases that only they have
    std::set<std::string> harmless_exceptions_;  // such as a menu's, when its input ends after the answer
};

}  // namespace warcast::classroom
