// The machine and the running program.
#pragma once

#include <cstddef>
#include <filesystem>

namespace warcast::platform {

/// The cores that this process may use, which `taskset` can make fewer than the machine's.
std::size_t usable_cores();

/// The running program's own file. Throws std::system_error.
std::filesystem::path program_path();

/// Asks for this memory to be backed by huge pages. The system is free to ignore it.
void advise_huge_pages(void* start, std::size_t bytes);

}  // namespace warcast::platform
