// Calls one listener's hooks, and lends it the host's services (see sdk/listener.h).
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <vector>

#include <warcast/base/json.hpp>
#include <warcast/plugin/listener.hpp>

namespace warcast {

/// What a listener is told of its user. By default nothing that it says is shown, and it gives plain data.
struct ListenerHost {
    std::function<void(const std::string& line)> say;  ///< The line is printable.
    sdk::Translate translate;                          ///< into the user's language; English if it is empty
    bool wants_text = false;                           ///< whether `show` stands in for `finish`
};

struct ListenerResult {
    const ListenerPlugin* plugin = nullptr;
    Json value;       ///< null if the listener failed
    Message failure;  ///< names the listener, its file and line, and the cause
    bool heard_any = false;
};

/// One use of a listener. Once a hook has failed, no other is called. If a function of the ListenerHost
/// throws, the exception is thrown again when the hook has returned.
class Listening {
public:
    /// The plugin and the host must outlive it. It calls no hook before the first run or finish().
    Listening(const ListenerPlugin& plugin, const ListenerHost& host);
    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;
    ~Listening();

    [[nodiscard]] bool failed() const { return !result_.failure.empty(); }
    [[nodiscard]] bool wants(std::string_view kind) const { return !failed() && plugin_.wants(kind); }

    void begin(const warcast_run& run);
    void hear(const warcast_event& event);
    ListenerResult finish();

private:
    template <auto member, class Result, class... Arguments>
    static Result lend(warcast_listening* table, Arguments... arguments) noexcept;

    template <class Hook, class... Arguments>
    void call(const char* name, Hook hook, Arguments... arguments);
    void start();
    void blame(const char* hook, std::int64_t line, const Message& cause);

    void say(const char* text);
    void fail(const char* cause);
    const char* translate(const char* context, const char* text, const char* plural, std::int64_t count);

    Json& put(const char* name, Json value);
    void put_boolean(const char* name, std::int32_t value) { put(name, value != 0); }
    void put_integer(const char* name, std::int64_t value) { put(name, value); }
    void put_number(const char* name, double value);
    void put_text(const char* name, const char* text) { put(name, text == nullptr ? Json() : Json(text)); }
    void open_list(const char* name) { open_.push_back(&put(name, Json::array())); }
    void open_table(const char* name) { open_.push_back(&put(name, Json::object())); }
    void close();

    const ListenerPlugin& plugin_;
    const ListenerHost& host_;
    warcast_listening table_;
    bool started_ = false;
    std::string cause_;
    std::exception_ptr exception_;
    std::string translation_;

    ListenerResult result_;
    bool may_put_ = false;     ///< whether the result's outermost value may come now
    std::vector<Json*> open_;  ///< the lists and tables of the result that are not closed yet
};

}  // namespace warcast
