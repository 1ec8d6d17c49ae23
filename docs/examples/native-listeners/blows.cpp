// A listener in C++: the blows that each race has landed, and the hardest of them.
#include <algorithm>
#include <map>

#include <warcast/sdk/listener.hpp>

using namespace warcast::sdk;

struct Blows : Listener {
    static constexpr const char* name = "blows";
    static constexpr const char* summary = "The blows of each race";
    static constexpr std::array kinds{"strike"};

    struct Tally {
        std::int64_t blows = 0;
        std::int64_t hardest = 0;
    };
    std::map<std::string, Tally> races;

    void on_event(const Event& event) {
        Tally& tally = races[std::string(event.race)];
        tally.blows += event.times;
        tally.hardest = std::max(tally.hardest, event["damage"].integer());
    }

    [[nodiscard]] std::vector<Record> finish() const {
        std::vector<Record> rows;
        rows.reserve(races.size());
        for (const auto& [race, tally] : races) {
            rows.push_back({{"race", race}, {"blows", tally.blows}, {"hardest", tally.hardest}});
        }
        return rows;
    }
};

WARCAST_PLUGIN("1.0.0", Blows)
