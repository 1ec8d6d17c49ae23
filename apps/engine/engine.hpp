#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <warcast/plugin/library_cache.hpp>

#include "engine/command.hpp"
#include "engine/host.hpp"

namespace warcast::app {

/// Runs any command for any host, again and again, and on several threads at once.
class Engine {
public:
    /// `program` groups the commands. The bundled plugins and translations lie under `prefix`.
    Engine(Command program, std::filesystem::path prefix);

    /// `words` are those after "warcast" on a command line. Whatever goes wrong reaches the host as a
    /// diagnostic.
    Exit run(const std::vector<std::string>& words, Host& host) const;

    [[nodiscard]] const Command& program() const { return program_; }
    [[nodiscard]] const std::filesystem::path& prefix() const { return prefix_; }

    /// Shared libraries stay loaded between calls. Scripts do not, since users edit them between calls.
    [[nodiscard]] LibraryCache& libraries() const { return *libraries_; }

private:
    Command program_;
    std::filesystem::path prefix_;
    std::shared_ptr<LibraryCache> libraries_ = std::make_shared<LibraryCache>();
};

}  // namespace warcast::app
