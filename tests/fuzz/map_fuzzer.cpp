// Any bytes are either refused in printable words, or are a map that reads the same when saved cleanly.
#include <cstdlib>

#include <warcast/base/text.hpp>
#include <warcast/campaign/route.hpp>
#include <warcast/map/reader.hpp>

#include "support/map_content.hpp"

namespace {

using namespace warcast;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

std::optional<Map> try_reading(const std::string& bytes) {
    try {
        return read_map({"map.txt", bytes}).map;
    } catch (const MapError& error) {
        require(!error.faults().empty());
        for (const Fault& fault : error.faults()) {
            const std::string words = fault.cause + fault.mend + fault.text;
            require(printable(words) == words);
        }
        return std::nullopt;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    if (const std::optional<Map> map = try_reading({bytes, size})) {
        const std::vector<std::string> lines = testing::content_of(*map);
        const std::optional<Map> again = try_reading(fmt::format("{}", fmt::join(lines, "\n")));
        require(again && testing::content_of(*again) == lines);
        require(ids_of(*map, choose_route(*map, {})) == ids_of(*again, choose_route(*again, {})));
    }
    return 0;
}
