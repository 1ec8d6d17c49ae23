// Runs code that may crash or hang in a process of its own.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <warcast/language/language.hpp>

namespace warcast::plugin_tools {

/// Memory that a child writes, and that its parent can read however the child ends.
class ChildReport {
public:
    explicit ChildReport(const Language& language) : language_(language) {}

    /// Only text reaches the parent, so the child words its messages itself.
    [[nodiscard]] const Language& language() const { return language_; }

    /// Names the step that begins, such as "Trolls's rest". Cheap enough to call before every hook.
    void begin_step(std::string_view step);
    [[nodiscard]] std::string step() const { return {step_.data(), step_size_}; }

    /// Adds to the text. Throws std::length_error if the report is full.
    void write(std::string_view more);
    [[nodiscard]] std::string text() const { return {text_.data(), text_size_}; }

    void finish() { finished_ = true; }
    [[nodiscard]] bool finished() const { return finished_; }

private:
    const Language& language_;
    std::array<char, 256> step_{};
    std::size_t step_size_ = 0;
    std::array<char, 1 << 20> text_{};
    std::size_t text_size_ = 0;
    bool finished_ = false;
};

struct ChildResult {
    std::string text;                ///< what the child wrote in its report
    std::optional<Message> failure;  ///< if it crashed, hung or quit: which, and in what step
};

/// The child has no standard input or output, and is killed when `timeout` runs out.
ChildResult run_in_child(const std::function<void(ChildReport&)>& work, std::chrono::seconds timeout,
                         const Language& language);

}  // namespace warcast::plugin_tools
