// Small numbers for large values, so that a search stores each value once and compares it in one step.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <warcast/base/memory.hpp>

namespace warcast::graph {

/// Numbers keys from 0, in the order first met. It uses open addressing, since an allocation for each of
/// millions of keys would cost more than the search itself.
class Numbering {
public:
    struct Numbered {
        std::uint32_t number;
        bool fresh;
    };

    Numbered intern(std::uint64_t key) {
        Slot& slot = slots_[place_of(key)];
        if (slot.entry != 0) {
            return {slot.entry - 1, false};
        }
        slot = {key, ++size_};
        if (size_ > slots_.size() / 3 * 2) {
            grow();
        }
        return {size_ - 1, true};
    }

    [[nodiscard]] std::optional<std::uint32_t> find(std::uint64_t key) const {
        const Slot& slot = slots_[place_of(key)];
        return slot.entry == 0 ? std::nullopt : std::optional(slot.entry - 1);
    }

    static constexpr std::uint64_t scramble(std::uint64_t key) {
        key = (key ^ (key >> 32)) * 0x9E3779B97F4A7C15;
        return key ^ (key >> 29);
    }

private:
    struct [[gnu::packed]] Slot {
        std::uint64_t key = 0;
        std::uint32_t entry = 0;  // the key's number plus 1, or 0 in an empty slot
    };

    [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = scramble(scramble(key)) & mask;
        while (slots_[place].entry != 0 && slots_[place].key != key) {
            place = (place + 1) & mask;
        }
        return place;
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, {});
        reserve_large(slots_, 2 * old.size());
        slots_.resize(2 * old.size());
        for (const Slot& slot : old) {
            if (slot.entry != 0) {
                slots_[place_of(slot.key)] = slot;
            }
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::uint32_t size_ = 0;
};

/// Numbers sequences in the same way, and keeps them.
template <std::integral T>
class Sequences {
public:
    Numbering::Numbered intern(std::span<const T> sequence) {
        std::uint64_t hash = sequence.size();
        for (const T item : sequence) {
            hash = Numbering::scramble(hash + static_cast<std::uint64_t>(item));
        }
        // If another sequence already has this hash, try the next hash.
        for (;; ++hash) {
            const Numbering::Numbered found = hashes_.intern(hash);
            if (found.fresh) {
                items_.insert(items_.end(), sequence.begin(), sequence.end());
                ends_.push_back(items_.size());
            }
            if (found.fresh || std::ranges::equal((*this)[found.number], sequence)) {
                return found;
            }
        }
    }

    /// The span is valid until the next call of intern().
    [[nodiscard]] std::span<const T> operator[](std::uint32_t number) const {
        return {items_.data() + ends_[number], items_.data() + ends_[number + 1]};
    }

private:
    Numbering hashes_;
    std::vector<T> items_;
    std::vector<std::size_t> ends_{0};
};

}  // namespace warcast::graph
