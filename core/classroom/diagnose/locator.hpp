// Where a number stands in a program's output, and how that is learnt from a few runs.
#pragma once

#include <functional>

#include <warcast/classroom/diagnose/printout.hpp>

namespace warcast::classroom {

/// A run on a map whose answer is roughly known, whatever the reading and despite most bugs.
struct Lesson {
    enum class Kind : std::uint8_t { peaceful, easy_fight, hopeless_fight, no_route };

    Kind kind;
    Printout printout;
    std::int64_t army = 0;
    std::int64_t cost = 0;  ///< of the route's roads
    std::int64_t stops = 0;
    bool answered = true;  ///< the program neither crashed nor hung

    [[nodiscard]] bool is_won() const { return answered && kind <= Kind::easy_fight; }
};

struct FoundNumber {
    std::int64_t value = 0;
    std::size_t offset = 0;  ///< in the printout's text
};

/// Finds one number of the answer in a printout. It is empty if the program never prints that number.
using Locator = std::function<std::optional<FoundNumber>(const Printout&)>;

Locator learn_survivors(const std::vector<Lesson>& lessons);

/// `pace` is the kilometres a day in force. The days are never the number that `survivors` finds.
Locator learn_days(const std::vector<Lesson>& lessons, std::int64_t pace, const Locator& survivors);

/// Takes the last match of a regular expression with one group, and is empty if there is no pattern. Throws
/// InputError, which names the flag.
Locator locator_from(const std::optional<std::string>& pattern, std::string_view flag);

}  // namespace warcast::classroom
