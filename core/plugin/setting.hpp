#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace warcast {

/// Something that a user may choose: a whole number, or one of several choices.
struct Setting {
    struct Choice {
        std::string name;
        std::string help;
    };

    std::string name;
    std::string help;             ///< in English; may be empty, as a choice's may
    std::vector<Choice> choices;  ///< none for a number; the first is the default
    std::int64_t value = 0;       ///< in force: the number, or the place of the choice

    /// Takes a value as a user types it, or throws InputError that calls the setting `title`.
    void set(std::string_view typed, const std::string& title);

    /// The value as a user would type it.
    [[nodiscard]] std::string typed() const {
        return choices.empty() ? std::to_string(value) : choices.at(static_cast<std::size_t>(value)).name;
    }
};

}  // namespace warcast
