#include "race/memo.hpp"

namespace warcast::lua {
namespace {

constexpr std::size_t most_nodes = 1 << 16;  // about 14 MB
constexpr std::size_t most_variants = 1 << 10;
constexpr std::size_t deepest_tree = 256;

}  // namespace

void Memo::switch_to(const warcast_hook_in& in) {
    if (variants_.size() == most_variants) {
        variants_.clear();
        forget();
    }
    variant_.assign(1, in.facts->damage);
    variant_.insert(variant_.end(), in.settings, in.settings + settings_);
    variant_number_ = variants_.try_emplace(variant_, std::ssize(variants_)).first->second;
}

void Memo::remember(const State& state, const Dialogue& dialogue, const Answer& answer) {
    if (dialogue.exchanges().size() > deepest_tree) {
        return;
    }
    if (questions_.size() + answers_.size() + deepest_tree >= most_nodes) {
        forget();
    }
    Node node = roots_.find(state);
    if (node == 0) {
        node = add_node(dialogue, 0, answer);
        roots_.insert(state, node);
    }
    for (std::size_t depth = 0; const Dialogue::Exchange& exchange : dialogue.exchanges()) {
        const WordTable<2>::Key branch{node, exchange.reply};
        ++depth;
        node = branches_.find(branch);
        if (node == 0) {
            node = add_node(dialogue, depth, answer);
            branches_.insert(branch, node);
        }
    }
}

Memo::Node Memo::add_node(const Dialogue& dialogue, std::size_t depth, const Answer& answer) {
    if (depth == dialogue.exchanges().size()) {
        answers_.push_back(answer);
        return static_cast<Node>(2 * answers_.size());
    }
    questions_.push_back(dialogue.exchanges()[depth].question);
    return static_cast<Node>((2 * questions_.size()) - 1);
}

void Memo::forget() {
    roots_.clear();
    branches_.clear();
    questions_.clear();
    answers_.clear();
}

}  // namespace warcast::lua
