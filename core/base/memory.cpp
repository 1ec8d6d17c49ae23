#include <warcast/base/memory.hpp>
#include <warcast/platform/system.hpp>

namespace warcast {

void prefer_huge_pages(void* start, std::size_t bytes) { platform::advise_huge_pages(start, bytes); }

}  // namespace warcast
