#include "listener/listener.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "listener/interpreter.hpp"
#include "sandbox/table_reader.hpp"

namespace warcast::lua {
namespace {

/// A listener's file. Each use of it gets an interpreter of its own.
class ListenerScript : public Script {
public:
    explicit ListenerScript(std::string source)
        : source_(std::move(source)), about_(ListenerInterpreter(source_, nullptr).about()) {
        if (about_.kinds) {
            std::ranges::transform(*about_.kinds, std::back_inserter(kinds_), &std::string::c_str);
            kinds_.push_back(nullptr);
        }
        const decltype(listener_.show) show = call<&ListenerInterpreter::show>;
        listener_ = {
            .size = sizeof listener_,
            .name = about_.name.c_str(),
            .summary = about_.summary.c_str(),
            .kinds = about_.kinds ? kinds_.data() : nullptr,
            .context = this,
            .start = start,
            .on_run = call<&ListenerInterpreter::on_run>,
            .on_event = call<&ListenerInterpreter::on_event>,
            .finish = call<&ListenerInterpreter::finish>,
            .show = about_.shows ? show : nullptr,
            .stop = [](warcast_listening* self) { delete static_cast<ListenerInterpreter*>(self->state); }};
        version = about_.version.c_str();
        listeners = list_.data();
    }

private:
    template <class Work>
    static warcast_status attempt(warcast_listening* self, Work work) noexcept {
        try {
            work();
            return WARCAST_OK;
        } catch (const std::exception& error) {
            self->fail(self, error.what());
            return WARCAST_FAILED;
        }
    }

    static warcast_status start(warcast_listening* self) noexcept {
        return attempt(self, [self] {
            const std::string& source = static_cast<const ListenerScript*>(self->context)->source_;
            self->state = std::make_unique<ListenerInterpreter>(source, self).release();
            static_cast<ListenerInterpreter*>(self->state)->start();
        });
    }

    template <auto hook, class... Arguments>
    static warcast_status call(warcast_listening* self, Arguments... arguments) noexcept {
        return attempt(self, [&] { (static_cast<ListenerInterpreter*>(self->state)->*hook)(*arguments...); });
    }

    std::string source_;

    // The host holds pointers into these.
    AboutListener about_;
    std::vector<const char*> kinds_;
    warcast_listener listener_{};
    std::array<const warcast_listener*, 2> list_{&listener_, nullptr};
};

}  // namespace

bool is_listener(std::string_view source) {
    const auto sets = [source](std::string_view key) {
        return find_key(source, key) != std::string_view::npos;
    };
    return (sets("listener") || sets("on_event")) && !sets("take_turn");
}

const Script* load_listener(std::string source) { return new ListenerScript(std::move(source)); }

}  // namespace warcast::lua
