// From the command line to a command and its arguments.
#pragma once

#include <string>
#include <vector>

#include "engine/arguments.hpp"
#include "engine/command.hpp"
#include "engine/settings.hpp"

namespace warcast::app {

/// The options that every command takes, before or after its name.
const std::vector<Option>& global_options();

/// What can be told before the games are loaded.
struct Glance {
    Arguments globals;
    std::string first_word;  ///< empty if there is none
};

Glance glance_at(const std::vector<std::string>& words);

struct Request {
    const Command* command = nullptr;
    std::string path;  ///< as in "warcast risk odds"
    Arguments arguments;
    bool wants_help = false;
};

/// `program` groups all commands. Throws InputError.
Request parse(const Command& program, const std::vector<std::string>& words, const Settings& settings);

}  // namespace warcast::app
