#include "report/glossary.hpp"

#include "report/excerpt.hpp"

namespace warcast::report {

std::size_t Glossary::number(const std::string& text) {
    constexpr std::size_t most_bytes = 60'000;
    if (const auto known = numbers_.find(text); known != numbers_.end()) {
        return known->second;
    }
    if (bytes_ >= most_bytes) {
        wording_.note_cut();
        return 1;
    }
    bytes_ += embed(text).size() + 1;
    words_.push_back(text);
    return numbers_[text] = words_.size() - 1;
}

}  // namespace warcast::report
