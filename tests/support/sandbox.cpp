#include "support/sandbox.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <warcast/base/file.hpp>

namespace warcast::testing {
namespace {

namespace fs = std::filesystem;

fs::path new_folder(const fs::path& parent) {
    std::string name = parent / "warcast-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    return name;
}

[[noreturn]] void become(const fs::path& folder, Words words, const Launch& launch) {
    for (const char* name : {"XDG_DATA_HOME", "WARCAST_PLUGIN_PATH", "WARCAST_RISK_RULES", "NO_COLOR",
                             "COLUMNS", "WARCAST_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        unsetenv(name);
    }
    auto environment = launch.environment;
    environment.insert({{"HOME", folder}, {"WARCAST_DB", "log.db"}, {"TERM", "xterm"}});
    if (launch.program == WARCAST_PROGRAM) {
        environment.insert({"COLUMNS", std::to_string(Sandbox::columns)});
    }
    for (const auto& [name, value] : environment) {
        setenv(name.c_str(), value.c_str(), 1);
    }
    std::signal(SIGINT, SIG_DFL);  // a shell's background job ignores it
    fs::current_path(folder);
    if (launch.in_child) {
        launch.in_child();
    }
    words.insert(words.begin(), launch.program);
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

}  // namespace

Launch doomed() { return {.environment = {{"LLVM_PROFILE_FILE", "/dev/null"}}}; }

Launch with_quota(std::size_t bytes) {
    Launch launch = doomed();
    launch.in_child = [limit = rlimit{bytes, bytes}] { setrlimit(RLIMIT_FSIZE, &limit); };
    return launch;
}

Process::Process(const fs::path& folder, const Words& words, const Launch& launch)
    : streams_(new_folder(folder.parent_path())) {
    std::ofstream(streams_ / "in") << launch.input;
    std::ofstream(streams_ / "out").close();
    std::ofstream(streams_ / "err").close();
    if (launch.terminal) {
        terminal_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        unlockpt(terminal_);
    }
    const auto output = [&](const char* name) {
        return open(launch.terminal ? ptsname(terminal_) : (streams_ / name).c_str(),
                    O_WRONLY | O_NOCTTY | O_CLOEXEC);
    };
    const std::array streams{open((streams_ / "in").c_str(), O_RDONLY | O_CLOEXEC), output("out"),
                             output("err")};
    id_ = fork();
    for (int stream = 0; stream < 3; ++stream) {
        const int opened = streams.at(static_cast<std::size_t>(stream));
        id_ == 0 ? dup2(opened, stream) : close(opened);
    }
    if (id_ == 0) {
        become(folder, words, launch);
    }
}

void Process::signal(int number) const { kill(id_, number); }

bool Process::running() const {
    siginfo_t state{};
    waitid(P_PID, static_cast<id_t>(id_), &state, WEXITED | WNOHANG | WNOWAIT);
    return state.si_pid == 0;
}

std::string Process::errors() const { return read_file(streams_ / "err"); }

Finished Process::wait() const {
    Finished finished;
    if (terminal_ >= 0) {
        std::array<char, 4096> piece{};
        for (ssize_t size = 0; (size = read(terminal_, piece.data(), piece.size())) > 0;) {
            finished.out.append(piece.data(), static_cast<std::size_t>(size));
        }
        close(terminal_);
    }
    int status = 0;
    rusage usage{};
    wait4(id_, &status, 0, &usage);
    finished.code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    finished.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    finished.out += read_file(streams_ / "out");
    finished.err = errors();
    finished.peak_megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    return finished;
}

// The processes' streams lie beside the folder, so that a test sees only what the program made.
Sandbox::Sandbox() : folder_(new_folder(fs::temp_directory_path()) / "home") {
    fs::create_directory(folder_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_.parent_path(), ignored);
}

void Sandbox::write(const std::string& name, const std::string& content) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

std::string example(const std::string& name) { return WARCAST_SOURCE "/docs/examples/" + name; }

}  // namespace warcast::testing
