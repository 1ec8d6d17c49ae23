#pragma once

#include <limits>
#include <utility>
#include <vector>

#include <warcast/base/memory.hpp>
#include <warcast/graph/graph.hpp>

namespace warcast::graph {

/// A Graph in two flat arrays. Each arc is stored once, in the order given, and is threaded on a list at each
/// of its ends. That needs no sorting, which on millions of arcs would cost more than a search does.
template <class W, class Stored = W>
class Digraph {
public:
    using Weight = W;

    class Arc {
    public:
        Arc(Node from, Node to, Stored weight) : from_(from), to_(to), weight_(weight) {}

    private:
        friend Digraph;
        Node from_;
        Node to_;
        Stored weight_;
        std::uint32_t next_from_ = none;
        std::uint32_t next_into_ = none;
    };

    Digraph() = default;

    /// Both ends of every arc are below `nodes`.
    Digraph(std::size_t nodes, std::vector<Arc> arcs) : arcs_(std::move(arcs)) {
        reserve_large(heads_, nodes);
        heads_.resize(nodes);
        for (std::uint32_t index = 0; index < arcs_.size(); ++index) {
            Arc& arc = arcs_[index];
            arc.next_from_ = std::exchange(heads_[arc.from_].from, index);
            arc.next_into_ = std::exchange(heads_[arc.to_].into, index);
        }
    }

    [[nodiscard]] std::size_t size() const { return heads_.size(); }
    [[nodiscard]] std::size_t arc_count() const { return arcs_.size(); }

    template <class Visit>
    void arcs_from(Node node, Visit&& visit) const {
        for (std::uint32_t index = heads_[node].from; index != none; index = arcs_[index].next_from_) {
            visit(arcs_[index].to_, Weight{arcs_[index].weight_});
        }
    }

    template <class Visit>
    void arcs_into(Node node, Visit&& visit) const {
        for (std::uint32_t index = heads_[node].into; index != none; index = arcs_[index].next_into_) {
            visit(arcs_[index].from_, Weight{arcs_[index].weight_});
        }
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Heads {
        std::uint32_t from = none;
        std::uint32_t into = none;
    };

    std::vector<Arc> arcs_;
    std::vector<Heads> heads_;
};

}  // namespace warcast::graph
