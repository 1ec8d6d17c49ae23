// Runs the built program in a folder of its own, which is also its home, with the log at log.db.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <sys/types.h>

namespace warcast::testing {

using Words = std::vector<std::string>;

struct Launch {
    std::string input;
    std::map<std::string, std::string> environment;
    bool terminal = false;           ///< standard output and error both go to one, and come back as `out`
    std::function<void()> in_child;  ///< runs just before the program does
    std::string program = WARCAST_PROGRAM;

    /// Whether it asks for anything that only a process has. Only the terminal's host reads stdin and
    /// COLUMNS.
    [[nodiscard]] bool needs_process() const {
        return terminal || !input.empty() || in_child || program != WARCAST_PROGRAM ||
               environment.contains("COLUMNS");
    }
};

/// For a process that may be cut short as it exits, which would tear a coverage build's counters.
Launch doomed();

/// No file may grow past `bytes`, as on a full disk.
Launch with_quota(std::size_t bytes);

struct Finished {
    int code = 0;  ///< 128 + the signal, if one ended it
    std::string out;
    std::string err;
    double peak_megabytes = 0;
    int signal = 0;  ///< the one that ended it, if any
};

class Process {
public:
    Process(const std::filesystem::path& folder, const Words& words, const Launch& launch);

    void signal(int number) const;
    [[nodiscard]] bool running() const;
    /// What it has written to standard error so far.
    [[nodiscard]] std::string errors() const;
    Finished wait() const;

private:
    std::filesystem::path streams_;
    int terminal_ = -1;
    pid_t id_ = 0;
};

class Sandbox {
public:
    /// The width of the output. Were it narrow, a table's layout would depend on the checkout's path.
    static constexpr std::size_t columns = 300;

    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::filesystem::path path(const std::string& name = "") const { return folder_ / name; }
    void write(const std::string& name, const std::string& content) const;
    [[nodiscard]] std::string read(const std::string& name) const;

    [[nodiscard]] Process start(const Words& words, const Launch& launch = {}) const {
        return {folder_, words, launch};
    }
    Finished run(const Words& words, const Launch& launch = {}) const { return start(words, launch).wait(); }

private:
    std::filesystem::path folder_;
};

/// The path of one of docs/examples.
std::string example(const std::string& name);

}  // namespace warcast::testing
