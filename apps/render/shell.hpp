#pragma once

#include <string>
#include <vector>

namespace warcast::app {

/// The word as a shell would need it typed.
std::string shell_word(const std::string& word);

/// The same for several, with spaces between.
std::string shell_words(const std::vector<std::string>& words);

/// The same for a file's name, which must not be taken for a flag.
inline std::string shell_path(const std::string& path) {
    return shell_word((path.size() > 1 && path.starts_with('-') ? "./" : "") + path);
}

}  // namespace warcast::app
