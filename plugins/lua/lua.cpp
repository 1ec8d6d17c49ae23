// The loader of races and listeners that are written in Lua.
#include <atomic>
#include <cstdio>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include <warcast/sdk/plugin.h>

#include "listener/listener.hpp"
#include "race/interpreter.hpp"
#include "race/memo.hpp"

namespace warcast::lua {
namespace {

std::atomic<std::uint64_t> scripts_loaded = 0;

warcast_status take_whole_blow(const warcast_hook_in* in, warcast_hook_out* out) {
    out->damage = in->blow;
    return WARCAST_OK;
}

warcast_status rest_unchanged(const warcast_hook_in* /*in*/, warcast_hook_out* /*out*/) { return WARCAST_OK; }

template <Hook Which>
void deliver(const Answer& answer, warcast_hook_out& out) {
    const HookResult& result = answer.result;
    *out.unit = answer.unit;
    if constexpr (Which == Hook::take_turn) {
        out.action = result.action;
        out.blow = result.amount;
        out.note = result.note;
        out.poison = result.poison;
        out.recoil = result.recoil;
        out.again = result.again ? 1 : 0;
    } else if constexpr (Which == Hook::receive_blow) {
        out.damage = result.amount;
        out.damage_note = result.note;
        out.reflect = result.reflect;
    }
}

/// A race file, as the plugin that the host sees. Each thread gets an interpreter and a memo of its own.
class RaceScript : public Script {
public:
    /// Throws ScriptError.
    explicit RaceScript(std::string source);

private:
    struct Worker {
        Worker(std::string_view source, Notes& notes)
            : interpreter(source, notes), memo(interpreter.race().settings.size()) {}

        Interpreter interpreter;
        Memo memo;
        Dialogue dialogue;
    };

    template <Hook Which>
    static warcast_status call(const warcast_hook_in* in, warcast_hook_out* out) noexcept;

    Worker& worker() const;
    Worker& find_worker() const;
    const char* const* c_list(const Names& names);
    void publish(const Description& race);

    std::string source_;
    std::uint64_t serial_;  ///< identifies it, since a later script may reuse its address
    mutable Notes notes_;
    mutable std::mutex mutex_;
    mutable std::map<std::thread::id, Worker> workers_;

    // The host holds pointers into these.
    std::deque<std::vector<const char*>> lists_;
    std::deque<warcast_setting> settings_;
    std::vector<const warcast_setting*> setting_list_;
    warcast_facts facts_{};
    warcast_race race_{};
    std::array<const warcast_race*, 2> race_list_{&race_, nullptr};
};

/// Gives the exception's text, which is valid until the thread's next call.
const char* keep_error(const std::exception& error) noexcept {
    // An array, since a thread_local with a destructor would keep the library from being unloaded.
    thread_local std::array<char, 2048> text;
    std::snprintf(text.data(), text.size(), "%s", error.what());
    return text.data();
}

RaceScript::RaceScript(std::string source) : source_(std::move(source)), serial_(++scripts_loaded) {
    publish(worker().interpreter.race());
}

inline RaceScript::Worker& RaceScript::worker() const {
    struct Recent {
        std::uint64_t serial;
        Worker* worker;
    };
    thread_local std::array<Recent, 64> recent{};
    Recent& slot = recent[serial_ % recent.size()];
    if (slot.serial != serial_) [[unlikely]] {
        slot = {serial_, &find_worker()};
    }
    return *slot.worker;
}

[[gnu::noinline]] RaceScript::Worker& RaceScript::find_worker() const {
    const std::scoped_lock lock(mutex_);
    return workers_.try_emplace(std::this_thread::get_id(), source_, notes_).first->second;
}

/// Everything but running Lua is inlined here, so that a memoised answer costs no further call.
template <Hook Which>
[[gnu::flatten]] warcast_status RaceScript::call(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
    try {
        auto& [interpreter, memo, dialogue] = static_cast<const RaceScript*>(in->context)->worker();
        const Memo::State state = memo.state_of(Which, *in, *out->unit);
        dialogue.begin(*in);
        if (const Answer* known = memo.recall(state, dialogue)) [[likely]] {
            deliver<Which>(*known, *out);
            return WARCAST_OK;
        }
        const Answer answer = interpreter.call(Which, *out->unit, dialogue);
        memo.remember(state, dialogue, answer);
        deliver<Which>(answer, *out);
        return WARCAST_OK;
    } catch (const std::exception& error) {
        out->error = keep_error(error);
        return WARCAST_FAILED;
    }
}

const char* const* RaceScript::c_list(const Names& names) {
    std::vector<const char*>& list = lists_.emplace_back(names.size() + 1);
    std::ranges::transform(names, list.begin(), &std::string::c_str);
    return names.empty() ? nullptr : list.data();
}

void RaceScript::publish(const Description& race) {
    for (const Setting& setting : race.settings) {
        settings_.push_back({sizeof(warcast_setting), setting.name.c_str(), setting.help.c_str(),
                             setting.value, c_list(setting.choices), c_list(setting.choices_help)});
        setting_list_.push_back(&settings_.back());
    }
    setting_list_.push_back(nullptr);
    facts_ = {sizeof facts_, race.name.c_str(), c_list(race.aliases), race.weapon.c_str(),
              race.health,   race.damage,       race.min_range,       race.max_range};
    race_ = {.size = sizeof race_,
             .facts = &facts_,
             .take_turn = call<Hook::take_turn>,
             .receive_blow = race.receives_blows ? call<Hook::receive_blow> : take_whole_blow,
             .rest = race.rests ? call<Hook::rest> : rest_unchanged,
             .context = this,
             .settings = setting_list_.data()};
    version = race.version.c_str();
    races = race_list_.data();
}

const warcast_plugin* load(const char* /*name*/, const char* source, std::size_t bytes, const char** error) {
    try {
        std::string text(source, bytes);
        return is_listener(text) ? load_listener(std::move(text)) : new RaceScript(std::move(text));
    } catch (const std::exception& fault) {
        *error = keep_error(fault);
        return nullptr;
    }
}

void unload(const warcast_plugin* script) { delete static_cast<const Script*>(script); }

constexpr warcast_loader loader{sizeof loader, load, unload};
constexpr warcast_plugin plugin{
    .size = sizeof plugin, .abi_version = WARCAST_ABI_VERSION, .version = "1.0.0", .loader = &loader};

}  // namespace
}  // namespace warcast::lua

const warcast_plugin* warcast_plugin_entry() { return &warcast::lua::plugin; }
