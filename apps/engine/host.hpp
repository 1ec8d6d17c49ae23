// What the engine borrows from the program that runs it: a terminal, a web page or a test.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/map/map.hpp>

#include "render/sink.hpp"

namespace warcast::app {

/// An error, a warning or a note. All of its text is in the reader's language, and safe for a terminal.
struct Diagnostic {
    enum class Level : std::uint8_t { debug, note, warning, error };

    /// Something wrong in a map or a script.
    struct Fault {
        std::string file;
        std::int64_t line = 0;  ///< from 1; 0 if no line is at fault
        std::string cause;
        std::string mend;  ///< may be empty
    };

    Level level = Level::error;
    std::string label;  ///< such as "warning:"; empty if the text should stand alone
    std::string text;   ///< tells of all the faults too
    std::vector<Fault> faults;
};

/// What a command needs from a host that could end it at any moment, as a signal ends a process.
enum class Care : std::uint8_t {
    ask_first,       ///< Set interrupted(), and let the command end by itself.
    ask_briefly,     ///< The same, but for a second only: the command may be stuck in a plugin.
    unwind,          ///< End it only by throwing Interrupted, so that its destructors run.
    outlive_reader,  ///< Let it finish though nobody reads its output any more.
};

/// A host serves one command at a time, and the engine calls it only from the thread that called run().
class Host {
public:
    virtual ~Host() = default;

    /// Takes the next piece of the answer.
    virtual void write(std::string_view text) = 0;
    virtual void flush() {}
    virtual void tell(const Diagnostic& diagnostic) = 0;

    /// The line that the user types, or nothing if there will be none.
    virtual std::optional<std::string> ask(std::string_view question) = 0;

    /// The bytes of the file named "-".
    virtual std::string read_input() = 0;

    /// The value of a variable such as WARCAST_DB or LANG. It is empty if the variable is not set.
    [[nodiscard]] virtual std::string setting(const std::string& name) const = 0;

    /// Hears, many times a second, what long work is doing and how much of it is done, from 0 to 1. The task
    /// is empty when there is nothing to show.
    virtual void progress(std::string_view /*task*/, double /*done*/) {}

    /// Whether the user has asked for this command to stop.
    [[nodiscard]] virtual bool interrupted() const { return false; }

    /// The host takes that care for at least as long as the result lives.
    virtual std::shared_ptr<void> take_care(Care /*care*/) { return nullptr; }

    /// Whether writing to this file would write to the answer, as /dev/stdout does.
    [[nodiscard]] virtual bool is_output(const std::string& /*file*/) const { return false; }

    /// Holds the map that the command works on, until drop_map().
    virtual const Map& hold_map(Map map) { return map_.emplace(std::move(map)); }
    virtual void drop_map() { map_.reset(); }

    Display display;
    std::size_t threads = 1;  ///< how many the command may use, its own included

    /// The warcast program, which `plugins check` starts as its child and `plugins new` names in its advice.
    std::filesystem::path executable;

private:
    std::optional<Map> map_;
};

}  // namespace warcast::app
