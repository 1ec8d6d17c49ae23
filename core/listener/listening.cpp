#include <cmath>
#include <set>
#include <sstream>
#include <utility>

#include <warcast/base/text.hpp>
#include <warcast/listener/listening.hpp>
#include <warcast/plugin/abi.hpp>

namespace warcast {
namespace {

constexpr std::size_t deepest_result = 100;

/// The listener has used the host's functions wrongly.
struct Misuse : Error {
    using Error::Error;
};

}  // namespace

/// Presents a member function as the C ABI wants it. No exception may cross back into the listener, so the
/// first is kept until the hook returns.
template <auto member, class Result, class... Arguments>
Result Listening::lend(warcast_listening* table, Arguments... arguments) noexcept {
    Listening& self = *static_cast<Listening*>(table->host);
    try {
        if (!self.exception_) {
            return (self.*member)(arguments...);
        }
    } catch (...) {
        self.exception_ = std::current_exception();
    }
    return Result();
}

template <class Hook, class... Arguments>
void Listening::call(const char* name, Hook hook, Arguments... arguments) {
    if (failed() || hook == nullptr) {
        return;
    }
    warcast_status status = WARCAST_FAILED;
    try {
        status = hook(&table_, arguments...);
    } catch (...) {
        return blame(name, 0, msg("it threw an exception across the C boundary"));
    }
    if (exception_) [[unlikely]] {
        try {
            std::rethrow_exception(std::exchange(exception_, nullptr));
        } catch (const Misuse& misuse) {
            blame(name, 0, misuse.message());
        }
    } else if (status != WARCAST_OK) [[unlikely]] {
        const auto [line, cause] = plugin_.library().locate(cause_);
        blame(name, line, cause_.empty() ? msg("it gave no cause") : cause);
    }
}

Listening::Listening(const ListenerPlugin& plugin, const ListenerHost& host)
    : plugin_(plugin),
      host_(host),
      table_{.size = sizeof table_,
             .host = this,
             .context = plugin.table().context,
             .say = lend<&Listening::say>,
             .fail = lend<&Listening::fail>,
             .translate = lend<&Listening::translate>,
             .put_boolean = lend<&Listening::put_boolean>,
             .put_integer = lend<&Listening::put_integer>,
             .put_number = lend<&Listening::put_number>,
             .put_text = lend<&Listening::put_text>,
             .open_list = lend<&Listening::open_list>,
             .open_table = lend<&Listening::open_table>,
             .close = lend<&Listening::close>},
      result_{.plugin = &plugin} {}

Listening::~Listening() {
    if (started_ && plugin_.table().stop != nullptr) {
        plugin_.table().stop(&table_);
    }
}

void Listening::start() {
    if (!std::exchange(started_, true)) {
        call("start", plugin_.table().start);
    }
}

void Listening::begin(const warcast_run& run) {
    start();
    call("on_run", plugin_.table().on_run, &run);
}

void Listening::hear(const warcast_event& event) {
    result_.heard_any = true;
    call("on_event", plugin_.table().on_event, &event);
}

ListenerResult Listening::finish() {
    start();
    const warcast_listener& hooks = plugin_.table();
    const bool shows = host_.wants_text && hooks.show != nullptr;
    const char* name = shows ? "show" : "finish";
    may_put_ = true;
    call(name, shows ? hooks.show : hooks.finish);
    if (!failed() && !open_.empty()) {
        blame(name, 0, msg("it left a list or a table open"));
    }
    may_put_ = false;
    open_.clear();
    if (failed()) {
        result_.value = nullptr;
    }
    return std::move(result_);
}

void Listening::blame(const char* hook, std::int64_t line, const Message& cause) {
    result_.failure = plugin_error(plugin_.library().path(), line,
                                   msg("the listener {} failed in {}: {}", plugin_.name(), hook, cause))
                          .message();
}

void Listening::say(const char* text) {
    std::istringstream lines(std::string(text_or_empty(text)) + '\n');
    for (std::string line; host_.say && std::getline(lines, line);) {
        host_.say(printable(line));
    }
}

void Listening::fail(const char* cause) { cause_ = text_or_empty(cause); }

const char* Listening::translate(const char* context, const char* text, const char* plural,
                                 std::int64_t count) {
    sdk::MessageKey key{text_or_empty(context), text_or_empty(text), text_or_empty(plural), count};
    key.context = key.context.empty() ? plugin_.catalogue() : key.context;
    translation_ = host_.translate ? std::string(host_.translate(key)) : key.english();
    return translation_.c_str();
}

Json& Listening::put(const char* name, Json value) {
    if (open_.empty()) {
        if (!std::exchange(may_put_, false)) {
            throw Misuse(msg("a result is one value, which only finish and show may put"));
        }
        return result_.value = std::move(value);
    }
    if (open_.size() > deepest_result) {
        throw Misuse(msg("its result passes the limit of {} levels", deepest_result));
    }
    if (open_.back()->is_array()) {
        return open_.back()->emplace_back(std::move(value));
    }
    // An ordered object would compare the name with every other, so close() looks for doubles instead.
    return open_.back()
        ->get_ref<Json::object_t&>()
        .emplace_back(text_or_empty(name), std::move(value))
        .second;
}

void Listening::put_number(const char* name, double value) {
    put(name, std::isfinite(value) ? Json(value) : Json());
}

void Listening::close() {
    if (open_.empty()) {
        throw Misuse(msg("it closed a list or a table that was not open"));
    }
    if (open_.back()->is_object()) {
        std::set<std::string_view> names;
        for (const auto& item : open_.back()->get_ref<const Json::object_t&>()) {
            if (!names.insert(item.first).second) {
                throw Misuse(msg("a table in its result has the name {} twice", quote(item.first)));
            }
        }
    }
    open_.pop_back();
}

}  // namespace warcast
