#include "engine/arguments.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

namespace warcast::app {

Arguments Arguments::without(const Argument& unwanted) const {
    Arguments rest = *this;
    std::erase_if(rest.given_, [&unwanted](const Argument& argument) {
        return argument.name == unwanted.name && argument.value == unwanted.value;
    });
    return rest;
}

std::vector<Argument> Arguments::unread() const {
    std::vector<Argument> rest = given_;
    std::erase_if(rest, [this](const Argument& argument) { return asked_for_.contains(argument.name); });
    return rest;
}

bool Arguments::has(std::string_view name) const { return !values(name).empty(); }

std::vector<std::string> Arguments::values(std::string_view name) const {
    asked_for_.emplace(name);
    std::vector<std::string> found;
    for (const Argument& argument : given_) {
        if (argument.name == name) {
            found.push_back(argument.value);
        }
    }
    return found;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    std::vector<std::string> found = values(name);
    return found.empty() ? std::nullopt : std::optional(std::move(found.back()));
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t limit) const {
    const auto text = value(name);
    return text ? std::optional(parse_integer(*text, looked_up(name), least, limit)) : std::nullopt;
}

std::optional<std::vector<std::string>> Arguments::list(std::string_view name) const {
    const auto text = value(name);
    if (!text) {
        return std::nullopt;
    }
    std::vector<std::string> items;
    std::istringstream stream(*text);
    while (!(stream >> std::ws).eof()) {
        std::string& item = items.emplace_back();
        std::string rest;
        if (stream.peek() == '"') {
            stream >> std::quoted(item, '"', '\0');
        }
        std::getline(stream, rest, ',');
        item += rest.substr(0, rest.find_last_not_of(' ') + 1);
    }
    return items;
}

std::string Arguments::choice(std::string_view name, const std::vector<std::string>& choices) const {
    std::string chosen = value(name).value_or(choices.front());
    if (std::ranges::find(choices, chosen) == choices.end()) {
        throw InputError(msg("{} must be {}, not {}", name, or_list(choices), quote(chosen)));
    }
    return chosen;
}

}  // namespace warcast::app
