// With this header, a Lineup converts to and from the JSON `[{race, count}]`.
#pragma once

#include <warcast/army/lineup.hpp>
#include <warcast/base/json.hpp>

namespace warcast {

inline void to_json(Json& json, const NamedSquad& squad) {
    json = {{"race", squad.race}, {"count", squad.count}};
}

inline void from_json(const Json& json, NamedSquad& squad) { squad = {json.at("race"), json.at("count")}; }

/// Logs have such a field only where a line is mixed. Read it with `json.value(name, Lineup())`.
inline void add_unless_empty(Json& json, const char* name, const Lineup& lineup) {
    if (!lineup.empty()) {
        json[name] = lineup;
    }
}

}  // namespace warcast
