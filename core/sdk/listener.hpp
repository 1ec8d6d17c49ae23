// The one header that a listener in C++ includes. A listener is a struct that derives from Listener: see
// docs/listeners.md. plugin.hpp leaves this header out, since a race or a game may use these names itself.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <exception>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "plugin.hpp"

namespace warcast::sdk {

/// A field of an event, or an item of one. A field that is missing reads as false, 0, "" and no items.
class Value {
public:
    explicit Value(const warcast_value* value) : value_(value == nullptr ? &missing : value) {}

    [[nodiscard]] bool is_null() const { return value_->type == WARCAST_VALUE_NULL; }
    [[nodiscard]] std::string_view name() const { return value_->name; }
    [[nodiscard]] bool boolean() const { return value_->integer != 0; }
    [[nodiscard]] std::int64_t integer() const { return value_->integer; }
    [[nodiscard]] double number() const { return value_->number; }
    [[nodiscard]] std::string_view text() const { return value_->text; }

    Value operator[](const char* name) const { return Value(warcast_find(value_->first, name)); }

    /// The items of a list or a table.
    [[nodiscard]] std::vector<Value> items() const {
        std::vector<Value> all;
        for (const warcast_value* item = value_->first; item != nullptr; item = item->next) {
            all.emplace_back(item);
        }
        return all;
    }

private:
    static constexpr warcast_value missing{
        sizeof(warcast_value), "", WARCAST_VALUE_NULL, 0, 0, "", nullptr, nullptr};

    const warcast_value* value_;
};

/// As warcast_run in listener.h. Its text lives for one call.
struct Run {
    std::int64_t id = 0;
    std::string_view command;
};

/// As warcast_event in listener.h. Its text and its values live for one call.
struct Event {
    Run run;
    std::int64_t seq = 0;
    std::string_view kind;
    std::int64_t times = 1;
    std::string_view race;
    const warcast_value* fields = nullptr;

    Value operator[](const char* name) const { return Value(warcast_find(fields, name)); }
};

/// Plain data for a result: a bool, a number, text, a Message, an optional, a range of pairs with text for
/// their keys, which is a table, or any other range, which is a list.
class Data {
public:
    template <class Type>
    Data(Type value)
        : put_([kept = std::move(value)](warcast_listening* self, const char* name) {
              put(self, name, kept);
          }) {}

    /// Internal.
    template <class Type>
    static void put(warcast_listening* self, const char* name, const Type& value) {
        if constexpr (std::same_as<Type, Data>) {
            value.put_(self, name);
        } else if constexpr (std::same_as<Type, bool>) {
            self->put_boolean(self, name, value ? 1 : 0);
        } else if constexpr (std::integral<Type>) {
            self->put_integer(self, name, static_cast<std::int64_t>(value));
        } else if constexpr (std::floating_point<Type>) {
            self->put_number(self, name, static_cast<double>(value));
        } else if constexpr (std::convertible_to<Type, std::string_view> || std::same_as<Type, Message>) {
            self->put_text(self, name, detail::translated(self, detail::message_value(value)).c_str());
        } else if constexpr (requires { value.has_value(); }) {
            value ? put(self, name, *value) : self->put_text(self, name, nullptr);
        } else if constexpr (requires { std::begin(value)->second; }) {
            self->open_table(self, name);
            for (const auto& [key, item] : value) {
                put(self, detail::translated(self, detail::message_value(key)).c_str(), item);
            }
            self->close(self);
        } else {
            self->open_list(self, name);
            for (const auto& item : value) {
                put(self, nullptr, item);
            }
            self->close(self);
        }
    }

private:
    std::function<void(warcast_listening*, const char*)> put_;
};

/// A table whose values differ in type, in the order written: Record{{"name", name}, {"waves", 7}}.
using Record = std::vector<std::pair<std::string, Data>>;

/// A listener gives its `name`, `void on_event(const Event&)` and `finish()`, which returns what Data takes.
/// It may add a `summary`, an array of `kinds`, `void on_run(const Run&)`, and `show()`, which stands in for
/// finish when the answer is text. One is default-constructed for each use.
class Listener {
public:
    static constexpr const char* summary = "";

    /// In the reader's language. Neither function may be called from a constructor.
    [[nodiscard]] std::string words(const Message& message) const {
        return detail::translated(listening_, message);
    }

    /// Shows one line now, from text or a Message.
    void say(const auto& line) const {
        listening_->say(listening_, words(detail::message_value(line)).c_str());
    }

private:
    template <class>
    friend class detail::ListenerTable;

    warcast_listening* listening_ = nullptr;
};

// Internal: all that this namespace holds.
namespace detail {

/// Presents L as the C ABI wants it.
template <class L>
class ListenerTable {
    static_assert(std::derived_from<L, Listener>,
                  "a part of a plugin derives from Warrior or from Listener, or has a game's commands()");
    static_assert(
        requires(L object, const Event event) { object.on_event(event); },
        "a listener needs a public `void on_event(const Event& event)`");
    static_assert(
        requires(L object) { requires !std::is_void_v<decltype(object.finish())>; },
        "a listener needs a public `finish()` that returns its result");

    static L& object(warcast_listening* self) { return *static_cast<L*>(self->state); }

    template <class Work>
    static warcast_status call(warcast_listening* self, Work work) noexcept {
        try {
            work();
            return WARCAST_OK;
        } catch (const std::exception& error) {
            self->fail(self, error.what());
        } catch (...) {
            self->fail(self, "it threw something that is no std::exception");
        }
        return WARCAST_FAILED;
    }

    static warcast_status start(warcast_listening* self) noexcept {
        return call(self, [self] {
            self->state = new L();  // NOLINT(bugprone-unhandled-exception-at-new): call() catches it
            object(self).listening_ = self;
        });
    }

    static warcast_status on_run(warcast_listening* self, [[maybe_unused]] const warcast_run* run) noexcept {
        return call(self, [&] {
            if constexpr (requires { &L::on_run; }) {
                object(self).on_run(Run{run->id, run->command});
            }
        });
    }

    static warcast_status on_event(warcast_listening* self, const warcast_event* e) noexcept {
        return call(self, [&] {
            object(self).on_event(
                Event{{e->run->id, e->run->command}, e->seq, e->kind, e->times, e->race, e->fields});
        });
    }

    static warcast_status finish(warcast_listening* self) noexcept {
        return call(self, [self] { Data::put(self, nullptr, object(self).finish()); });
    }

    static warcast_status show(warcast_listening* self) noexcept {
        if constexpr (requires { &L::show; }) {
            return call(self, [self] { Data::put(self, nullptr, object(self).show()); });
        } else {
            return finish(self);
        }
    }

    static void stop(warcast_listening* self) noexcept { delete static_cast<L*>(self->state); }

    static const char* const* kinds() {
        if constexpr (requires { L::kinds; }) {
            static std::array<const char*, std::size(L::kinds) + 1> list{};
            for (std::size_t place = 0; const char* kind : L::kinds) {
                list[place++] = kind;
            }
            return list.data();
        } else {
            return nullptr;
        }
    }

public:
    static const warcast_listener* table() {
        static const warcast_listener listener{sizeof listener, L::name,  L::summary, kinds(), nullptr, start,
                                               on_run,          on_event, finish,     show,    stop};
        return &listener;
    }
};

}  // namespace detail
}  // namespace warcast::sdk
