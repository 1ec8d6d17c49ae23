// A host that runs the plugin through its C entry, and keeps all that it is told.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include <warcast/sdk/plugin.h>

namespace risk::testing {

struct Event {
    std::string kind;
    std::string data;
    std::string text;

    bool operator==(const Event&) const = default;
};

struct Transcript {
    warcast_status status = WARCAST_OK;
    std::string printed;  ///< the text of events too
    std::string prompts;
    std::string warnings;
    std::string failure;
    std::string answer_text;
    std::string summary_text;
    std::vector<Event> events;
    std::vector<double> progress;

    [[nodiscard]] nlohmann::json answer() const { return nlohmann::json::parse(answer_text); }
    [[nodiscard]] nlohmann::json summary() const { return nlohmann::json::parse(summary_text); }
    [[nodiscard]] std::vector<nlohmann::json> data_of(const std::string& kind) const;
};

struct FakeHost {
    bool json = false;
    bool colour = false;
    int columns = 0;
    std::uint64_t seed = 1;
    std::vector<std::string> typed;
    bool interrupted = false;
    bool recorded = false;  ///< flags keep the names in the line, as when a stored run is played again

    /// `line` is what follows `warcast risk`, split at spaces. A flag's value follows it after "=".
    [[nodiscard]] Transcript run(const std::string& line) const;
};

inline nlohmann::json answer_to(const std::string& line) { return FakeHost{.json = true}.run(line).answer(); }
inline std::string text_of(const std::string& line) { return FakeHost{}.run(line).printed; }

}  // namespace risk::testing
