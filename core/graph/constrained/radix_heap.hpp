#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <queue>

namespace warcast::graph {

/// Gives out the item with the least `key()` and, of those, the greatest. No key may be pushed that is below
/// the last one popped. In return, items with far larger keys cost almost nothing to hold.
template <class Item>
class RadixHeap {
public:
    [[nodiscard]] bool empty() const { return size_ == 0; }

    void push(const Item& item) {
        ++size_;
        file(item);
    }

    Item pop() {
        if (due_.empty()) {
            advance();
        }
        const Item item = due_.top();
        due_.pop();
        --size_;
        return item;
    }

private:
    void file(const Item& item) {
        if (const auto difference = static_cast<std::uint64_t>(item.key() ^ now_); difference == 0) {
            due_.push(item);
        } else {
            later_[std::bit_width(difference >> 1)].push_back(item);
        }
    }

    void advance() {
        std::deque<Item>& nearest =
            *std::ranges::find_if(later_, [](const auto& items) { return !items.empty(); });
        now_ = std::ranges::min(nearest, {}, &Item::key).key();
        for (; !nearest.empty(); nearest.pop_front()) {
            file(nearest.front());
        }
    }

    std::int64_t now_ = 0;
    std::size_t size_ = 0;
    std::priority_queue<Item> due_;           // the items whose key is now_
    std::array<std::deque<Item>, 64> later_;  // by the highest bit in which the key differs from now_
};

}  // namespace warcast::graph
