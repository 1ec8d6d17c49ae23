#include <system_error>

#include <warcast/platform/system.hpp>

namespace warcast::platform {

// Threads need shared memory, which a page that is opened from a file is not given.
std::size_t usable_cores() { return 1; }

std::filesystem::path program_path() {
    throw std::system_error(std::make_error_code(std::errc::function_not_supported));
}

void advise_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace warcast::platform
