#pragma once

#include <map>
#include <string>
#include <vector>

#include "report/wording.hpp"

namespace warcast::report {

/// Numbers the races, the notes and the captions, which a battle's frames would otherwise repeat.
class Glossary {
public:
    explicit Glossary(Wording& wording) : wording_(wording) {}

    std::size_t race_number(const std::string& race) { return number(wording_.clip(race)); }

    /// Once the glossary is full, a new text gets the number of an ellipsis.
    std::size_t number(const std::string& text);
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    Wording& wording_;
    std::vector<std::string> words_{"", "…"};
    std::map<std::string, std::size_t> numbers_{{"", 0}};
    std::size_t bytes_ = 0;
};

}  // namespace warcast::report
