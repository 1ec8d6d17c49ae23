#include <algorithm>
#include <charconv>
#include <tuple>

#include <xxhash.h>

#include <warcast/base/memory.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/map/names.hpp>

namespace warcast {
namespace {

std::uint32_t hash_of_id(std::string_view id) {
    return static_cast<std::uint32_t>(XXH3_64bits(id.data(), id.size()));
}

bool is_integer(std::string_view id) {
    id.remove_prefix(id.starts_with('-') ? 1 : 0);
    return !id.empty() && std::ranges::all_of(id, [](char c) { return c >= '0' && c <= '9'; });
}

/// Orders the sizes of integers of any length.
std::tuple<std::size_t, std::string_view> magnitude(std::string_view id) {
    id.remove_prefix(std::min(id.find_first_not_of("-0"), id.size()));
    return {id.size(), id};
}

}  // namespace

graph::Node Names::intern(std::string_view id) {
    if (const auto number = direct_number(id)) {
        if (*number >= by_number_.size()) {
            const std::size_t size = std::min(direct_, std::max(2 * by_number_.size(), *number + 1));
            reserve_large(by_number_, size);
            by_number_.resize(size);
        }
        std::uint32_t& entry = by_number_[*number];
        entry = entry == 0 ? append(id) : entry;
        return entry - 1;
    }
    if (2 * hashed_ >= slots_.size()) {
        grow();
    }
    const std::uint32_t hash = hash_of_id(id);
    Slot& slot = slots_[place_of(id, hash)];
    if (slot.entry == 0) {
        slot = {hash, append(id)};
        ++hashed_;
        all_numbers_ = all_numbers_ && is_integer(id);
    }
    return slot.entry - 1;
}

std::optional<graph::Node> Names::find(std::string_view id) const {
    const auto found = find_bytes(id);
    return found || is_ascii(id) ? found : find_bytes(normalized(id));
}

std::optional<graph::Node> Names::find_bytes(std::string_view id) const {
    std::uint32_t entry = 0;
    if (const auto number = direct_number(id)) {
        entry = *number < by_number_.size() ? by_number_[*number] : 0;
    } else {
        entry = slots_[place_of(id, hash_of_id(id))].entry;
    }
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

bool Names::precedes(graph::Node a, graph::Node b) const {
    const std::string_view first = (*this)[a];
    const std::string_view second = (*this)[b];
    if (!all_numbers_ || magnitude(first) == magnitude(second) ||
        first.starts_with('-') != second.starts_with('-')) {
        return first < second;  // '-' sorts before every digit
    }
    return (magnitude(first) < magnitude(second)) != first.starts_with('-');
}

std::optional<std::size_t> Names::direct_number(std::string_view id) const {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(id.data(), id.data() + id.size(), number);
    const bool plain =
        error == std::errc() && end == id.data() + id.size() && (id[0] != '0' || id.size() == 1);
    return plain && number < direct_ ? std::optional(number) : std::nullopt;
}

std::size_t Names::place_of(std::string_view id, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = hash & mask;
    while (slots_[place].entry != 0 &&
           (slots_[place].hash != hash || (*this)[slots_[place].entry - 1] != id)) {
        place = (place + 1) & mask;
    }
    return place;
}

std::uint32_t Names::append(std::string_view id) {
    text_ += id;
    ends_.push_back(text_.size());
    return static_cast<std::uint32_t>(size());
}

void Names::grow() {
    std::vector<Slot> larger;
    reserve_large(larger, 2 * slots_.size());
    larger.resize(2 * slots_.size());
    const std::size_t mask = larger.size() - 1;
    for (const Slot& slot : slots_) {
        std::size_t place = slot.hash & mask;
        while (slot.entry != 0 && larger[place].entry != 0) {
            place = (place + 1) & mask;
        }
        if (slot.entry != 0) {
            larger[place] = slot;
        }
    }
    slots_ = std::move(larger);
}

}  // namespace warcast
