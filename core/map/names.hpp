#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/graph/graph.hpp>

namespace warcast {

/// Numbers the ids of a map's villages from 0, in the order first met. Ids match by their bytes.
class Names {
public:
    /// Ids that are plain numbers below `direct` are looked up in an array, and the others are hashed.
    explicit Names(std::size_t direct = 0) : direct_(direct) {}

    graph::Node intern(std::string_view id);

    /// As above, for an id known to spell `number` with no sign and no leading zero.
    /// Internal: the map reader's fast path.
    graph::Node intern(std::string_view id, std::uint64_t number) {
        const std::uint32_t entry =
            number < by_number_.size() ? by_number_[static_cast<std::size_t>(number)] : 0;
        return entry != 0 ? entry - 1 : intern(id);
    }

    /// Also finds an id with composed accents, as a map has them, by its decomposed spelling.
    [[nodiscard]] std::optional<graph::Node> find(std::string_view id) const;
    [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }

    [[nodiscard]] std::string_view operator[](graph::Node node) const {
        return {text_.data() + ends_[node], ends_[node + 1] - ends_[node]};
    }

    /// Compares two ids as numbers if all ids are numbers, and otherwise by their bytes.
    [[nodiscard]] bool precedes(graph::Node a, graph::Node b) const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = 0;  // one past the node, or 0
    };

    [[nodiscard]] std::optional<graph::Node> find_bytes(std::string_view id) const;
    [[nodiscard]] std::optional<std::size_t> direct_number(std::string_view id) const;
    [[nodiscard]] std::size_t place_of(std::string_view id, std::uint32_t hash) const;
    std::uint32_t append(std::string_view id);
    void grow();

    std::size_t direct_;
    std::string text_;
    std::vector<std::size_t> ends_{0};
    std::vector<std::uint32_t> by_number_;  // one past the node, or 0
    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t hashed_ = 0;
    bool all_numbers_ = true;
};

}  // namespace warcast
