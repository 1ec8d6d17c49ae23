#include <algorithm>

#include <warcast/graph/constrained/outlook.hpp>
#include <warcast/graph/dijkstra.hpp>

namespace warcast::graph {
namespace {

/// What a unit of cost and a unit of stock each weigh.
struct Rates {
    std::int64_t cost = 0;
    std::int64_t spent = 0;

    /// Too great a weight is cut down, which leaves every bound true.
    [[nodiscard]] std::int64_t weigh(Atlas::Move move) const {
        const __int128 weight = (__int128{cost} * move.cost) + (__int128{spent} * move.spent);
        return static_cast<std::int64_t>(std::min<__int128>(weight, boundless));
    }
};

/// The atlas as a Graph, at one set of rates.
struct PricedAtlas {
    struct Weight {
        std::int64_t weight = 0;
        Atlas::Move total;

        friend Weight operator+(const Weight& a, const Weight& b) {
            const Atlas::Move total = a.total + b.total;
            return {std::min(a.weight + b.weight, boundless),
                    {std::min(total.cost, boundless), std::min(total.spent, boundless)}};
        }
        friend auto operator<=>(const Weight&, const Weight&) = default;
    };

    [[nodiscard]] std::size_t size() const { return moves.size(); }

    void arcs_from(Node place, auto&& visit) const { moves.arcs_from(place, priced(visit)); }
    void arcs_into(Node place, auto&& visit) const { moves.arcs_into(place, priced(visit)); }

    auto priced(auto& visit) const {
        return [this, &visit](Node place, Atlas::Move move) {
            budget.charge(1);
            visit(place, Weight{rates.weigh(move), move});
        };
    }

    const Digraph<Atlas::Move>& moves;
    Rates rates;
    Budget& budget;
};

struct LightestWays {
    std::vector<std::int64_t> weights;  // by place; boundless without a way
    Atlas::Move from_start;
};

LightestWays lightest_ways(const PricedAtlas& atlas) {
    LightestWays ways{std::vector(atlas.size(), boundless), {boundless, boundless}};
    for (Dijkstra<PricedAtlas, Direction::backward> back(atlas, Atlas::end); !back.done(); back.settle()) {
        atlas.budget.charge(4);
        const auto& [distance, place] = back.next();
        ways.weights[place] = distance.weight.weight;
        if (place == Atlas::start) {
            ways.from_start = distance.weight.total;
        }
    }
    return ways;
}

}  // namespace

void Outlook::survey(Atlas atlas, std::int64_t stock, Budget& budget) {
    places_ = std::move(atlas.places);
    LightestWays thriftiest = lightest_ways({atlas.moves, {.spent = 1}, budget});
    least_spent_ = std::move(thriftiest.weights);

    // The best price for the start is that at which a way that lasts ties with one that does not. The prices
    // tried on the way to it serve travellers that have spent more, or less.
    Atlas::Move lasting = thriftiest.from_start;
    Atlas::Move failing;
    Tariff tariff;
    constexpr std::size_t most_tariffs = 6;
    while (lasting.spent < stock && tariffs_.size() < most_tariffs) {
        const Rates rates{std::int64_t{1} << tariff.shift, tariff.price};
        auto [weights, way] = lightest_ways({atlas.moves, rates, budget});
        tariffs_.push_back({tariff.shift, tariff.price, std::move(weights)});
        if (way == lasting || way == failing || (way.spent < stock && tariff.price == 0)) {
            return;
        }
        (way.spent < stock ? lasting : failing) = way;

        constexpr std::int64_t fine_enough = 256;
        constexpr int most_shift = 48;
        const __int128 dearer = std::max<std::int64_t>(lasting.cost - failing.cost, 0);
        for (tariff.shift = 0;; ++tariff.shift) {
            tariff.price =
                static_cast<std::int64_t>((dearer << tariff.shift) / (failing.spent - lasting.spent));
            if (tariff.price >= fine_enough || tariff.shift == most_shift) {
                break;
            }
        }
    }
}

Prospect Outlook::from(Node node, State state, std::int64_t stock) const {
    if (least_spent_.empty()) {
        return {0, stock};
    }
    const Node place = places_.find(paired(node, state)).value();
    if (least_spent_[place] >= stock) {
        return {boundless, 0};
    }
    Prospect prospect{0, stock - least_spent_[place]};
    for (const Tariff& tariff : tariffs_) {
        const std::int64_t spare = Rates{.spent = tariff.price}.weigh({.spent = stock - 1});
        // Shifting the negative rounds the cost up.
        prospect.cost = std::max(prospect.cost, -((spare - tariff.least[place]) >> tariff.shift));
    }
    return prospect;
}

}  // namespace warcast::graph
