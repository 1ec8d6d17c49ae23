// What `plugins check` finds, and how a finding gets from the child process to its parent.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <warcast/base/error.hpp>

#include "engine/context.hpp"

namespace warcast::app {

enum class Grade : std::uint8_t { ok, warning, fault };

struct Finding {
    Grade grade = Grade::ok;
    Message subject;  ///< a race, a game, a listener, "library" or "script"
    Message check;
    Message detail;
    std::string fingerprint;  ///< a hash of the plugin's answers, which another process must get too
};

/// The cause of an error, with the script's line but without the file, which the user has just named.
Message cause_and_line(const Error& error);

/// The child's side. It sends each record to the parent at once, so that a later crash loses nothing.
class ChildReport {
public:
    explicit ChildReport(Sink& out) : out_(out) {}

    /// Only text reaches the parent, so the child translates its own messages.
    [[nodiscard]] const Language& language() const { return out_.language(); }

    /// Names the step that begins, such as "Trolls's rest". The parent blames a crash on the last step.
    void begin_step(const std::string& step);
    void add(const Finding& finding);
    void finish();

private:
    void send(const std::vector<std::string>& fields);

    Sink& out_;
    std::string step_;
};

struct ChildResult {
    std::vector<Finding> findings;
    std::optional<Message> failure;  ///< says how the child crashed, hung or quit, and in what step
};

/// The parent's side. Runs `plugins check` on the same file in a child process, with this hidden flag.
ChildResult check_in_child(const Context& context, const std::string& flag, std::chrono::seconds timeout);

}  // namespace warcast::app
