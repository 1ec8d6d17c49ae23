// A game whose event has every type of field, and listeners that use the whole SDK or break its contract.
#include <map>
#include <stdexcept>

#include <warcast/sdk/listener.hpp>

namespace {

using namespace warcast::sdk;

void deal(const Session& session) {
    session.emit("deal",
                 R"({"times":3,"run":"home","hand":[1,2.5,true,"x",{"run":[7]}],"none":null,)"
                 R"("big":18446744073709551615,"low":-4})",
                 "A hand is dealt");
}

struct Cards {
    static constexpr const char* name = "cards";
    static constexpr const char* summary = "";

    static std::vector<Command> commands() {
        return {
            {.name = "deal", .run = deal},
            {.name = "own",
             .options = {{.name = "--listen", .value = "TUNE"}},
             .run = [](const Session& session) { session.print(std::string(*session.value("--listen"))); }}};
    }
};

struct Reader : Listener {
    static constexpr const char* name = "reader";
    static constexpr std::array kinds{"deal"};

    Record seen;

    void on_run(const Run& run) { say(msg("{} is run {}", run.command, run.id)); }

    void on_event(const Event& event) {
        const std::vector<Value> hand = event["hand"].items();
        seen = {{"times", std::vector{event.times, event["data_times"].integer()}},
                {"number", hand.at(1).number()},
                {"boolean", hand.at(2).boolean()},
                {"text", std::string(hand.at(3).text())},
                {"inner", hand.at(4)["run"].items().at(0).integer()},
                {"missing", event["none"].is_null() && event["absent"]["too"].is_null()},
                {"optional", std::optional<int>()},
                {"map", std::map<std::string, int>{{"a", 1}}}};
    }

    [[nodiscard]] Record finish() const { return seen; }
    [[nodiscard]] Message show() const { return plural("{} field", "{} fields", seen.size()); }
};

struct Thrower : Listener {
    static constexpr const char* name = "thrower";

    static void on_event(const Event& /*event*/) { throw std::runtime_error("it slipped"); }
    static int finish() { return 1; }
};

warcast_status do_nothing(warcast_listening* /*self*/, const warcast_event* /*event*/) { return WARCAST_OK; }

constexpr warcast_listener unclosed{.size = sizeof unclosed,
                                    .name = "unclosed",
                                    .on_event = do_nothing,
                                    .finish = [](warcast_listening* self) -> warcast_status {
                                        self->open_list(self, nullptr);
                                        return WARCAST_OK;
                                    }};

constexpr warcast_listener hasty{
    .size = sizeof hasty,
    .name = "hasty",
    .on_event = [](warcast_listening* self, const warcast_event* /*event*/) -> warcast_status {
        self->put_integer(self, nullptr, 1);
        return WARCAST_OK;
    },
    .finish = unclosed.finish};

constexpr warcast_listener mute{
    .size = sizeof mute,
    .name = "mute",
    .on_event = do_nothing,
    .finish = [](warcast_listening* /*self*/) -> warcast_status { return WARCAST_FAILED; }};

}  // namespace

const warcast_plugin* warcast_plugin_entry() {
    static const detail::PluginTable<Cards, Reader, Thrower> table("1");
    static warcast_plugin plugin = *table.plugin();
    static const std::array<const warcast_listener*, 6> listeners{
        table.plugin()->listeners[0], table.plugin()->listeners[1], &unclosed, &hasty, &mute, nullptr};
    plugin.listeners = listeners.data();
    return &plugin;
}
