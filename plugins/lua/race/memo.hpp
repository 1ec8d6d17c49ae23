#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "race/call.hpp"

namespace warcast::lua {

/// A hash table with linear probing, from an array of integers to a number that is not 0.
template <std::size_t Words>
class WordTable {
public:
    using Key = std::array<std::int64_t, Words>;

    /// 0 if the key is absent.
    [[nodiscard]] std::uint32_t find(const Key& key) const {
        const std::uint32_t place = slots_[slot_of(key)];
        return place == 0 ? 0 : entries_[place - 1].value;
    }

    /// The key must not be in the table yet.
    void insert(const Key& key, std::uint32_t value) {
        entries_.push_back({key, value});
        if (4 * entries_.size() <= slots_.size()) {
            slots_[slot_of(key)] = static_cast<std::uint32_t>(entries_.size());
            return;
        }
        slots_.assign(2 * slots_.size(), 0);
        for (std::uint32_t place = 0; const Entry& entry : entries_) {
            slots_[slot_of(entry.key)] = ++place;
        }
    }

    void clear() {
        entries_.clear();
        std::ranges::fill(slots_, 0);
    }

private:
    struct Entry {
        Key key;
        std::uint32_t value;
    };

    [[nodiscard]] std::size_t slot_of(const Key& key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = hash(key, std::make_index_sequence<Words>()) & mask;
        while (slots_[slot] != 0 &&
               !same(entries_[slots_[slot] - 1].key, key, std::make_index_sequence<Words>())) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    template <std::size_t... Place>
    static std::size_t hash(const Key& key, std::index_sequence<Place...> /*places*/) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        const std::uint64_t sum = (std::rotl(static_cast<std::uint64_t>(key[Place]), 13 * Place) + ...);
        return static_cast<std::size_t>(((sum ^ (sum >> 31)) * golden_ratio) >> 40);
    }

    template <std::size_t... Place>
    static bool same(const Key& a, const Key& b, std::index_sequence<Place...> /*places*/) {
        return ((a[Place] ^ b[Place]) | ...) == 0;
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64);  ///< places in entries_, from 1
};

/// The answers that a script's hooks have given. Each state leads to a decision tree, whose branches are the
/// host's replies and whose leaves are answers. When it is full, it forgets everything.
class Memo {
public:
    using State = WordTable<10>::Key;

    explicit Memo(std::size_t settings) : settings_(settings) {}

    State state_of(Hook hook, const warcast_hook_in& in, const warcast_unit& unit) {
        if (!is_current(in)) [[unlikely]] {
            switch_to(in);
        }
        const auto& own = unit.own;
        return {unit.health, unit.max_health,
                own[0],      own[1],
                own[2],      own[3],
                own[4],      own[5],
                in.blow,     (variant_number_ * std::ssize(hook_names)) + static_cast<std::int64_t>(hook)};
    }

    /// Walks the state's tree, asking the host what the hook would ask. Returns null if it reaches no answer.
    const Answer* recall(const State& state, Dialogue& dialogue) const {
        Node node = roots_.find(state);
        while (is_question(node)) {
            node = branches_.find({node, dialogue.ask(questions_[node / 2])});
        }
        return node == 0 ? nullptr : &answers_[(node / 2) - 1];
    }

    /// Adds the answer of a call for which recall() returned null.
    void remember(const State& state, const Dialogue& dialogue, const Answer& answer);

private:
    /// 0 for none; an odd number for a question, and an even one for an answer.
    using Node = std::uint32_t;
    using Variant = std::vector<std::int64_t>;  ///< the damage, and then the settings

    static bool is_question(Node node) { return node % 2 == 1; }

    [[nodiscard]] bool is_current(const warcast_hook_in& in) const {
        bool current = !variant_.empty() && variant_[0] == in.facts->damage;
        for (std::size_t place = 0; current && place < settings_; ++place) {
            current = variant_[place + 1] == in.settings[place];
        }
        return current;
    }

    void switch_to(const warcast_hook_in& in);
    Node add_node(const Dialogue& dialogue, std::size_t depth, const Answer& answer);
    void forget();

    std::size_t settings_;
    Variant variant_;
    std::int64_t variant_number_ = 0;
    std::map<Variant, std::int64_t> variants_;
    WordTable<10> roots_;
    WordTable<2> branches_;
    std::vector<Question> questions_;
    std::vector<Answer> answers_;
};

}  // namespace warcast::lua
