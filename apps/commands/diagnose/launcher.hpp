// Gives a student's program a map, in the way that the program expects one.
#pragma once

#include <atomic>
#include <chrono>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <warcast/classroom/diagnose/program.hpp>

#include "commands/diagnose/folder_copy.hpp"

namespace warcast::app {

/// How to run a program. In the command and the typed text, "{}" stands for the map's path.
struct Invocation {
    std::vector<std::string> command;
    std::string typed;             ///< whole lines, or nothing
    std::filesystem::path map_at;  ///< inside the program's folder; empty if the program reads no fixed path
    std::chrono::milliseconds timeout{};

    /// Whether the program is given no file, and so gets the map on its standard input.
    [[nodiscard]] bool types_map() const;
};

class Launcher {
public:
    /// The invocation must outlive it. Throws FolderError.
    Launcher(const Invocation& invocation, std::filesystem::path folder, const Progress& progress);

    /// Several threads may call this at once. Throws FolderError.
    classroom::ProgramRun run(const std::string& map, const Progress& progress);

    [[nodiscard]] bool left_children() const { return left_children_; }

    bool waits_for_prompts = false;  ///< as in platform::Process

private:
    /// Each run in progress has a temporary folder to itself, which holds its map, or its copy of the folder.
    using Places = std::list<TemporaryFolder>;

    [[nodiscard]] std::filesystem::path working_folder(const TemporaryFolder& place) const;
    Places take_place(const Progress& progress);
    classroom::ProgramRun run_in(const TemporaryFolder& place, const std::string& map,
                                 const Progress& progress);

    const Invocation& invocation_;
    std::filesystem::path folder_;
    std::optional<FolderContents> contents_;  // only for a fixed path
    std::mutex places_lock_;
    Places free_places_;
    std::atomic<bool> left_children_ = false;
};

}  // namespace warcast::app
