#include <warcast/campaign/rules_words.hpp>

namespace warcast {
namespace {

Message roads_words(const Rules& rules) {
    if (!rules.km_per_day) {
        return rules.one_way ? msg("one-way roads in days") : msg("two-way roads in days");
    }
    return rules.one_way ? msg("one-way roads at {} km a day", *rules.km_per_day)
                         : msg("two-way roads at {} km a day", *rules.km_per_day);
}

}  // namespace

Message rules_words(const Rules& rules, std::string_view route) {
    const Message chosen = rules.fastest ? msg("fastest route") : msg("shortest route");
    const Message line =
        joined({roads_words(rules), route.empty() ? chosen : looked_up(route),
                rules.recruit ? msg("allies join") : msg("no recruits"), distance_words(rules.distance)},
               ", ");
    std::vector<std::string> others = departures(rules);
    std::erase(others, "recruits=half");  // which "allies join" says
    return with_departures(line, others);
}

std::string describe(const Rules& rules, std::string_view route) {
    return rules_words(rules, route).english();
}

}  // namespace warcast
