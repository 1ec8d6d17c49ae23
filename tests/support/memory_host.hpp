// Runs commands inside the test's own process. A test that includes this links test_host.
#pragma once

#include <atomic>
#include <map>
#include <sstream>

#include "commands/commands.hpp"
#include "engine/engine.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {

/// One engine serves every test, with the plugins and translations that this build made.
inline const app::Engine& engine() {
    static const app::Engine shared(app::all_commands(),
                                    std::filesystem::path(WARCAST_PROGRAM).parent_path().parent_path());
    return shared;
}

/// Keeps all that a command says. Each host serves one thread.
class MemoryHost : public app::Host {
public:
    explicit MemoryHost(const std::filesystem::path& log) : settings{{"WARCAST_DB", log.string()}} {
        executable = WARCAST_PROGRAM;
    }

    /// Forgets what the last command said, and runs another.
    app::Exit run(const Words& words) {
        answer.clear();
        asides.clear();
        screen.clear();
        diagnostics.clear();
        return engine().run(words, *this);
    }

    void write(std::string_view text) override {
        answer += text;
        screen += text;
    }

    void tell(const app::Diagnostic& diagnostic) override {
        diagnostics.push_back(diagnostic);
        write_aside(diagnostic.label + (diagnostic.label.empty() ? "" : " ") + diagnostic.text);
    }

    std::optional<std::string> ask(std::string_view question) override {
        write_aside(question);
        std::string line;
        return std::getline(input, line) ? std::optional(line) : std::nullopt;
    }

    std::string read_input() override { return input.str(); }

    [[nodiscard]] std::string setting(const std::string& name) const override {
        return settings.contains(name) ? settings.at(name) : "";
    }

    [[nodiscard]] bool interrupted() const override { return stop; }

    std::map<std::string, std::string> settings;
    std::istringstream input;
    std::atomic<bool> stop = false;

    std::string answer;
    std::vector<app::Diagnostic> diagnostics;
    std::string asides;  ///< the diagnostics and the questions, as a terminal writes them to standard error
    std::string screen;  ///< the answer and the asides, in the order that they came

private:
    void write_aside(std::string_view text) {
        asides.append(text).append("\n");
        screen.append(text).append("\n");
    }
};

/// Makes a folder the process's working directory, for as long as this lives.
class WorkingIn {
public:
    explicit WorkingIn(const std::filesystem::path& folder) { std::filesystem::current_path(folder); }
    ~WorkingIn() { std::filesystem::current_path(before_); }
    WorkingIn(const WorkingIn&) = delete;
    WorkingIn& operator=(const WorkingIn&) = delete;

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

/// Gives what Sandbox::run would, and sooner, for a launch that needs no process.
inline Finished run_in_memory(const Sandbox& sandbox, const Words& words, const Launch& launch) {
    const WorkingIn folder(sandbox.path());
    MemoryHost host("log.db");
    host.settings["HOME"] = std::filesystem::current_path().string();
    for (const auto& [name, value] : launch.environment) {
        host.settings[name] = value;
    }
    host.display.width = Sandbox::columns;
    host.threads = 2;
    const app::Exit exit = host.run(words);
    return {static_cast<int>(exit), host.answer, host.asides};
}

}  // namespace warcast::testing
