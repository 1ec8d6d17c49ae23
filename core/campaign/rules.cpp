#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/rules.hpp>

namespace warcast {

std::string describe(const Rules& rules, std::string_view route) {
    if (route.empty()) {
        route = rules.fastest ? "fastest route" : "shortest route";
    }
    return fmt::format(
        "{} roads {}, {}, {}, {}", rules.one_way ? "one-way" : "two-way",
        rules.km_per_day ? fmt::format("at {} km a day", grouped(*rules.km_per_day)) : "in days", route,
        rules.recruit ? "allies join" : "no recruits", describe(rules.distance));
}

}  // namespace warcast
