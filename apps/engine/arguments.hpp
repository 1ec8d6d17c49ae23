#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/plugin/game.hpp>

namespace warcast::app {

/// What the user gave, under each option's name. Readers throw InputError, which quotes the bad value.
/// They note what was asked for, so only one thread may use them.
class Arguments {
public:
    void add(std::string name, std::string value) { given_.push_back({std::move(name), std::move(value)}); }

    /// Takes the other's place, and remembers what has been asked for so far.
    void replace_with(Arguments other) { given_ = std::move(other.given_); }

    [[nodiscard]] Arguments without(const Argument& unwanted) const;

    /// The arguments that were given, but that the command never asked for.
    [[nodiscard]] std::vector<Argument> unread() const;

    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> values(std::string_view name) const;

    /// The last one given.
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                                      std::int64_t limit) const;

    /// "1,2,4". Spaces around an item do not count, and one with a comma in it goes in double quotes.
    [[nodiscard]] std::optional<std::vector<std::string>> list(std::string_view name) const;

    /// One of `choices`, of which the first is the default.
    [[nodiscard]] std::string choice(std::string_view name, const std::vector<std::string>& choices) const;

private:
    std::vector<Argument> given_;
    mutable std::set<std::string, std::less<>> asked_for_;
};

}  // namespace warcast::app
