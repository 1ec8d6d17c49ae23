#pragma once

#include <ostream>
#include <utility>

#include "apps/cli_test.hpp"

namespace warcast::testing {

/// The examples' listeners and races, the native listeners, and whatever the sandbox's folder holds are in
/// reach.
class Listen : public Cli {
protected:
    static Words in_reach(Words words) {
        for (const std::string& folder : {std::string("."), example("listeners"), example("races"),
                                          std::string(WARCAST_NATIVE_LISTENERS)}) {
            words.insert(words.end(), {"--plugins", folder});
        }
        return words;
    }

    Finished heard(Words words) const { return run(in_reach(std::move(words))); }
    Json answer(Words words) const { return json(in_reach(std::move(words))); }

    /// Writes the listener x, whose fields after its name begin on line 3.
    void write_listener(const std::string& fields) const {
        write("x.lua", "local outer, shared = 0, {}\nreturn {listener = 'x',\n" + fields + "}");
    }

    static Words battle(Words more) {
        more.insert(more.begin(), {"battle", "10", "Wrives", "9", "Reralopes"});
        return more;
    }
};

/// JSON whose objects are equal in any order of their keys.
inline nlohmann::json unordered(const Json& json) { return nlohmann::json::parse(json.dump()); }

}  // namespace warcast::testing
