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

void require_printable(const std::vector<Fault>& faults) {
    for (const Fault& fault : faults) {
        const std::string words = fault.cause + fault.mend + fault.text;
        require(printable(words) == words);
    }
}

std::optional<Map> try_reading(const std::string& bytes) {
    try {
        ParsedMap parsed = read_map({"map.txt", bytes});
        require_printable(parsed.warnings);
        if (const auto& warning = parsed.map.kilometres_warning()) {
            require_printable({*warning});
        }
        return std::move(parsed.map);
    } catch (const MapError& error) {
        require(!error.faults().empty());
        require_printable(error.faults());
        return std::nullopt;
    }
}

void check_round_trip(const std::string& bytes) {
    if (const std::optional<Map> map = try_reading(bytes)) {
        const std::vector<std::string> lines = testing::content_of(*map);
        const std::optional<Map> again = try_reading(fmt::format("{}", fmt::join(lines, "\n")));
        require(again && testing::content_of(*again) == lines);
        require(ids_of(*map, choose_route(*map, {})) == ids_of(*again, choose_route(*again, {})));
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string text(bytes, size);
    check_round_trip(text);

    // Around a sound map, few bytes are enough to reach titles, headers and the other lenient readings.
    const std::string sound = "\n1 9 Wrives own\nSan Juan;3;Wrives;enemy\nLeón 0 Wrives ally\n1 -> León\n";
    check_round_trip(text + sound);
    check_round_trip(sound + text);
    return 0;
}
