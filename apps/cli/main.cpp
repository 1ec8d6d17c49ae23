#include <warcast/platform/signals.hpp>
#include <warcast/platform/system.hpp>

#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "engine/engine.hpp"

int main(int count, char** words) {
    using namespace warcast;
    // The prefix is the folder above the program's own, so that an installed tree can be moved.
    const app::Engine engine(app::all_commands(), platform::program_path().parent_path().parent_path());
    cli::Terminal terminal;
    terminal.executable = platform::program_path();
    const app::Exit exit = engine.run({words + 1, words + count}, terminal);
    platform::die_if_signalled();
    return static_cast<int>(exit);
}
