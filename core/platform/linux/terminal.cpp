#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <warcast/platform/terminal.hpp>

namespace warcast::platform {

void prepare_streams() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

int terminal_columns(std::FILE* stream) {
    winsize size{};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool is_same_file(std::FILE* stream, const std::string& name) {
    struct stat named{};
    struct stat opened{};
    return stat(name.c_str(), &named) == 0 && fstat(fileno(stream), &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

std::string users_language() { return ""; }

std::vector<std::string> expand_wildcards(const std::string& word) { return {word}; }

}  // namespace warcast::platform
