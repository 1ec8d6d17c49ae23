// Only the terminal asks for the cores and the program's file, so those two functions have no body here.
#include <warcast/platform/system.hpp>

namespace warcast::platform {

void advise_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace warcast::platform
