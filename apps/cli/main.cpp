#include <algorithm>
#include <span>

#include <warcast/platform/signals.hpp>
#include <warcast/platform/system.hpp>
#include <warcast/platform/terminal.hpp>

#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "engine/engine.hpp"

int main(int count, char** words) {
    using namespace warcast;
    const std::filesystem::path program = platform::program_path();
    // The prefix is the folder above the program's own, so that an installed tree can be moved.
    const app::Engine engine(app::all_commands(), program.parent_path().parent_path());
    cli::Terminal terminal;
    terminal.executable = program;
    std::vector<std::string> expanded;
    for (const char* word : std::span(words + 1, words + count)) {
        std::ranges::move(platform::expand_wildcards(word), std::back_inserter(expanded));
    }
    const app::Exit exit = engine.run(expanded, terminal);
    platform::die_if_signalled();
    return static_cast<int>(exit);
}
