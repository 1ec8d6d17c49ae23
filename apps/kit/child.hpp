// Runs code that may crash or hang in a process of its own.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace warcast::kit {

/// Memory that a child writes, and that its parent can read however the child ends.
class Slate {
public:
    /// Names the step that begins, such as "Trolls's rest". Cheap enough to call before every hook.
    void doing(std::string_view step);
    [[nodiscard]] std::string step() const { return {step_.data(), step_size_}; }

    /// Adds to the text. Throws std::length_error if the slate is full.
    void write(std::string_view more);
    [[nodiscard]] std::string text() const { return {text_.data(), text_size_}; }

    void finish() { finished_ = true; }
    [[nodiscard]] bool finished() const { return finished_; }

private:
    std::array<char, 256> step_{};
    std::size_t step_size_ = 0;
    std::array<char, 1 << 20> text_{};
    std::size_t text_size_ = 0;
    bool finished_ = false;
};

struct Ending {
    std::string text;                   ///< what the child wrote on its slate
    std::optional<std::string> mishap;  ///< if it crashed, hung or quit: which, and in what step
};

/// The child has no standard input or output, and is killed when `patience` runs out.
Ending run_in_child(const std::function<void(Slate&)>& work, std::chrono::seconds patience);

}  // namespace warcast::kit
