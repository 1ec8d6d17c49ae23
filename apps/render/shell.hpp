#pragma once

#include <string>
#include <vector>

#include <warcast/platform/shell.hpp>

namespace warcast::app {

using platform::shell_word;

/// The words as a shell would need them typed, with spaces between.
inline std::string shell_words(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += (line.empty() ? "" : " ") + shell_word(word);
    }
    return line;
}

/// The same for a file's name, which must not be taken for a flag.
inline std::string shell_path(const std::string& path) {
    return shell_word((path.size() > 1 && path.starts_with('-') ? "./" : "") + path);
}

}  // namespace warcast::app
