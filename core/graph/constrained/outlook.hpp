// Bounds on what is still to come, for a traveller that has few states and never gains stock.
#pragma once

#include <vector>

#include <warcast/graph/constrained/atlas.hpp>

namespace warcast::graph {

/// No way on costs less than `cost`, and none ends with more than `stock`.
struct Prospect {
    std::int64_t cost = 0;
    std::int64_t stock = 0;
};

/// At first it knows nothing. It is sound at every moment of a survey, so one cut short still helps.
///
/// Put a price on stock. No way on can cost less than the cheapest at that price does, less the price of all
/// that the traveller can spare: a Lagrangian bound, which holds at any price.
class Outlook {
public:
    void survey(Atlas atlas, std::int64_t stock, Budget& budget);

    /// For any place of the atlas but its end. The cost is `boundless` if the stock cannot last.
    [[nodiscard]] Prospect from(Node node, State state, std::int64_t stock) const;

private:
    /// A move weighs its cost times 2 to the `shift`, plus `price` for each unit spent.
    struct Tariff {
        int shift = 0;
        std::int64_t price = 0;
        std::vector<std::int64_t> least;  // by place: the lightest way to the end
    };

    Numbering places_;
    std::vector<std::int64_t> least_spent_;  // by place
    std::vector<Tariff> tariffs_;
};

}  // namespace warcast::graph
