// For a platform that has no processes, such as a web page.
#include <system_error>

#include <warcast/platform/process.hpp>

namespace warcast::platform {

ProcessEnd run_process(const Process& /*process*/) {
    throw std::system_error(std::make_error_code(std::errc::function_not_supported),
                            "cannot run a child process");
}

std::string crash_name(std::int64_t /*exit_code*/, int /*signal*/) { return ""; }

void prepare_to_crash() {}

}  // namespace warcast::platform
