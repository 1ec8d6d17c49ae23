#include "sandbox/pattern_cost.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace warcast::lua {
namespace {

struct Item {
    enum class Kind : std::uint8_t { single, frontier, balance, back_reference, end };

    Kind kind;
    std::string_view text;  ///< a byte or a class; for %b, the byte that opens
    char repeat = ' ';
};

/// The length of the byte, escape or [set] that the pattern begins with.
std::size_t class_length(std::string_view pattern) {
    if (!pattern.starts_with('[')) {
        return std::min<std::size_t>(pattern.starts_with('%') ? 2 : 1, pattern.size());
    }
    std::size_t at = pattern.starts_with("[^") ? 2 : 1;
    do {
        at += at < pattern.size() && pattern[at] == '%' ? 2U : 1U;
    } while (at < pattern.size() && pattern[at] != ']');
    return std::min(at + 1, pattern.size());
}

/// Captures change no match, so they are left out. Lua itself reports a pattern that is malformed.
std::vector<Item> items_of(std::string_view pattern) {
    const auto take = [&pattern](std::size_t length) {
        const std::string_view taken = pattern.substr(0, length);
        pattern.remove_prefix(taken.size());
        return taken;
    };
    std::vector<Item> items;
    while (!pattern.empty()) {
        const std::string_view text = take(class_length(pattern));
        if (text == "$" && pattern.empty()) {
            items.push_back({Item::Kind::end, text});
        } else if (text == "%f") {
            items.push_back({Item::Kind::frontier, take(class_length(pattern))});
        } else if (text == "%b") {
            items.push_back({Item::Kind::balance, take(2).substr(0, 1)});
        } else if (text.size() == 2 && text[0] == '%' && text[1] >= '0' && text[1] <= '9') {
            items.push_back({Item::Kind::back_reference, text});
        } else if (text != "(" && text != ")") {
            const bool repeats = pattern.substr(0, 1).find_first_of("*+-?") == 0;
            items.push_back({Item::Kind::single, text, repeats ? take(1).front() : ' '});
        }
    }
    return items;
}

/// Whether a byte fits an item's text. Lua is asked once about each byte.
class ByteClass {
public:
    ByteClass(lua_State* state, std::string_view text) : state_(state), text_(text) {}

    bool holds(char byte) {
        if (text_.size() <= 1) {
            return text_ == "." || text_.starts_with(byte);
        }
        std::optional<bool>& known = known_.at(static_cast<unsigned char>(byte));
        known = known ? *known : ask_lua(byte);
        return *known;
    }

private:
    bool ask_lua(char byte) const {
        lua_getfield(state_, LUA_REGISTRYINDEX, unguarded_find);
        lua_pushlstring(state_, &byte, 1);
        lua_pushlstring(state_, text_.data(), text_.size());
        lua_call(state_, 2, 1);
        const bool found = lua_toboolean(state_, -1) != 0;
        lua_pop(state_, 1);
        return found;
    }

    lua_State* state_;
    std::string_view text_;
    std::array<std::optional<bool>, 256> known_{};
};

/// A try at the rest of a pattern from one place in the subject.
struct Attempt {
    double steps = 0;
    std::optional<std::size_t> end;  ///< only if it is sure to match

    [[nodiscard]] Attempt or_else(const Attempt& other) const {
        return end ? *this : Attempt{steps + other.steps, other.end};
    }
};

/// One for each place in the subject, and one for its end.
using Attempts = std::vector<Attempt>;

/// Each function below turns the attempts at what follows an item into those that begin with it.
void prepend_single(Attempts& attempts, const Item& item, ByteClass& bytes, std::string_view subject) {
    Attempt rest_after;  // both from the next place: without this item, and with any number of it
    Attempt repeated;
    for (std::size_t at = attempts.size(); at-- > 0;) {
        const bool fits = at < subject.size() && bytes.holds(subject[at]);
        const Attempt rest = attempts[at];
        const bool once = item.repeat == ' ' || item.repeat == '?';
        Attempt taking = !fits ? Attempt() : once ? rest_after : repeated;
        taking.steps += static_cast<double>(item.text.size());
        repeated = item.repeat == '-' ? rest.or_else(taking) : taking.or_else(rest);
        attempts[at] = item.repeat == ' ' || item.repeat == '+' ? taking : repeated;
        rest_after = rest;
    }
}

/// The places before and after the subject hold a zero byte.
void prepend_test(Attempts& attempts, const Item& item, ByteClass& bytes, std::string_view subject) {
    const auto inside = [&](std::size_t at) { return bytes.holds(at < subject.size() ? subject[at] : '\0'); };
    for (std::size_t at = 0; at < attempts.size(); ++at) {
        const bool passes =
            item.kind == Item::Kind::end ? at == subject.size() : inside(at) && !inside(at - 1);
        attempts[at] = passes ? attempts[at] : Attempt();
        attempts[at].steps += static_cast<double>(item.text.size());
    }
}

/// Where a scan stops is not worked out: it is taken to read to the end, go on in the worst place, and fail.
void prepend_scan(Attempts& attempts, const Item& item, std::string_view subject) {
    double worst = 0;
    for (std::size_t at = attempts.size(); at-- > 0;) {
        worst = std::max(worst, attempts[at].steps);
        const bool scans = item.kind == Item::Kind::back_reference || subject.substr(at, 1) == item.text;
        attempts[at] = {.steps = 1 + (scans ? static_cast<double>(subject.size() - at) + worst : 0)};
    }
}

Attempts attempts_at(lua_State* state, std::string_view pattern, std::string_view subject) {
    Attempts attempts(subject.size() + 1);
    for (std::size_t at = 0; at < attempts.size(); ++at) {
        attempts[at].end = at;
    }
    std::vector<Item> items = items_of(pattern);
    std::ranges::reverse(items);
    for (const Item& item : items) {
        ByteClass bytes(state, item.text);
        if (item.kind == Item::Kind::single) {
            prepend_single(attempts, item, bytes, subject);
        } else if (item.kind == Item::Kind::frontier || item.kind == Item::Kind::end) {
            prepend_test(attempts, item, bytes, subject);
        } else {
            prepend_scan(attempts, item, subject);
        }
    }
    return attempts;
}

}  // namespace

double matching_steps(lua_State* state, const Search& search) {
    const Attempts attempts = attempts_at(state, search.pattern, search.subject);
    double steps = 0;
    for (std::size_t at = search.start; at < attempts.size();) {
        const auto& [cost, end] = attempts[at];
        steps += cost;
        if (search.anchored || (end && !search.every_match)) {
            break;
        }
        at = std::max(at + 1, end.value_or(0));
    }
    return steps;
}

}  // namespace warcast::lua
