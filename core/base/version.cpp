#include <warcast/base/version.hpp>

namespace warcast {

std::string_view version() { return WARCAST_VERSION; }

}  // namespace warcast
