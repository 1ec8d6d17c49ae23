// A game whose values look like numbers and are not, and whose commands are not recorded.
#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

void say(const Session& session) {
    session.emit("say", "{}", std::string(session.value("TEXT").value_or("")));
}

void roll(const Session& session) { session.print(std::to_string(session.roll(1'000'000'000'000)) + "\n"); }

struct Walk {
    static constexpr const char* name = "walk";
    static constexpr const char* summary = "Wander about";

    static std::vector<Command> commands() {
        return {{.name = "say", .options = {{.name = "TEXT"}}, .run = say},
                {.name = "roll", .run = roll},
                {.name = "sow", .options = {{.name = "--seed", .value = "PLANT"}}, .run = roll}};
    }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Walk)
