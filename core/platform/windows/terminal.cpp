#include <algorithm>
#include <array>
#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <shlwapi.h>
#include <windows.h>

#include <warcast/platform/terminal.hpp>

namespace warcast::platform {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return GetStdHandle(stream == stdin    ? STD_INPUT_HANDLE
                        : stream == stdout ? STD_OUTPUT_HANDLE
                                           : STD_ERROR_HANDLE);
}

/// A console belongs to the shell too, so its code page is put back at the end.
struct ConsoleInUtf8 {
    UINT before = GetConsoleOutputCP();

    ConsoleInUtf8() { SetConsoleOutputCP(CP_UTF8); }
    ~ConsoleInUtf8() {
        std::fflush(stdout);
        SetConsoleOutputCP(before);
    }
};

}  // namespace

// Binary mode keeps "\n" as it is, so that redirected output has the same bytes as on Linux.
void prepare_streams() {
    static const ConsoleInUtf8 console;
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0) {
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    if (!is_terminal(stdin)) {  // at a console, text mode is what makes Ctrl-Z end the input
        _setmode(_fileno(stdin), O_BINARY);
    }
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 &&
           (stream == stdin || (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

int terminal_columns(std::FILE* stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    const bool known = GetConsoleScreenBufferInfo(handle_of(stream), &screen) != 0;
    return known ? screen.srWindow.Right - screen.srWindow.Left + 1 : 0;
}

bool is_same_file(std::FILE* stream, const std::string& name) {
    std::wstring opened(UNICODE_STRING_MAX_CHARS, L'\0');
    opened.resize(GetFinalPathNameByHandleW(handle_of(stream), opened.data(), UNICODE_STRING_MAX_CHARS, 0));
    std::error_code ignored;
    return std::filesystem::equivalent(opened, name, ignored);
}

std::string users_language() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), static_cast<int>(name.size()), 0);
    return std::filesystem::path(name.data()).string();
}

// No file's name can hold * or ?, so a word is expanded whether or not it was in quotes.
std::vector<std::string> expand_wildcards(const std::string& word) {
    const std::size_t name_start = word.find_last_of("/\\:") + 1;
    if (word.find_first_of("*?", name_start) == std::string::npos) {
        return {word};
    }
    const std::string folder = word.substr(0, name_start);
    const std::filesystem::path pattern = word.substr(name_start);
    std::vector<std::string> matches;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder + ".", ignored)) {
        if (const auto name = entry.path().filename(); PathMatchSpecW(name.c_str(), pattern.c_str()) != 0) {
            matches.push_back(folder + name.string());
        }
    }
    std::ranges::sort(matches);
    return matches.empty() ? std::vector{word} : matches;
}

}  // namespace warcast::platform
