#include <memory>

#include <sched.h>
#include <sys/mman.h>

#include <warcast/platform/system.hpp>

namespace warcast::platform {

std::size_t usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores)) : 1;
}

std::filesystem::path program_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

void advise_huge_pages(void* start, std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    if (bytes >= 2 * huge_page && std::align(huge_page, huge_page, start, bytes) != nullptr) {
        madvise(start, bytes / huge_page * huge_page, MADV_HUGEPAGE);
    }
}

}  // namespace warcast::platform
