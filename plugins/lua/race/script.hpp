#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include <warcast/sdk/plugin.h>

#include "race/interpreter.hpp"
#include "race/memo.hpp"

namespace warcast::lua {

/// A race file, as the plugin that the host sees. Each thread gets an interpreter and a memo of its own.
class Script : public warcast_plugin {
public:
    /// Throws ScriptError.
    explicit Script(std::string source);

private:
    struct Worker {
        Worker(std::string_view source, Notes& notes)
            : interpreter(source, notes), memo(interpreter.race().settings.size()) {}

        Interpreter interpreter;
        Memo memo;
        Dialogue dialogue;
    };

    template <Hook Which>
    static warcast_status call(const warcast_hook_in* in, warcast_hook_out* out) noexcept;

    Worker& worker() const;
    Worker& find_worker() const;
    const char* const* c_list(const Names& names);
    void publish(const Description& race);

    std::string source_;
    std::uint64_t serial_;  ///< unlike its address, never that of an earlier script
    mutable Notes notes_;
    mutable std::mutex mutex_;
    mutable std::map<std::thread::id, Worker> workers_;

    // What the host's pointers lead to.
    std::deque<std::vector<const char*>> lists_;
    std::deque<warcast_setting> settings_;
    std::vector<const warcast_setting*> setting_list_;
    warcast_facts facts_{};
    warcast_race race_{};
    std::array<const warcast_race*, 2> race_list_{&race_, nullptr};
};

/// The exception's text, valid until the thread's next call.
const char* keep_error(const std::exception& error) noexcept;

}  // namespace warcast::lua
