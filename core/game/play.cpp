#include <warcast/base/json.hpp>
#include <warcast/base/text.hpp>
#include <warcast/game/play.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/dice.hpp>

namespace warcast {
namespace {

/// The host's side of one command. No exception may cross back into the game, so the first is kept for later,
/// and the game is asked to stop.
class Host {
public:
    Host(const Game& game, std::uint64_t seed, Player& player, EventBus& bus)
        : game_(game), player_(player), bus_(bus), dice_(seed) {}

    PlayResult run(const GameCommand& command, const warcast_argument* const* arguments) && {
        const warcast_host table = this->table();
        warcast_status status = WARCAST_FAILED;
        try {
            status = command.table->run(command.table, arguments, &table);
        } catch (...) {
            cause_ = msg("it threw an exception across the C boundary");
        }
        if (exception_) {
            std::rethrow_exception(exception_);
        }
        if (status == WARCAST_INTERRUPTED || player_.interrupted()) {
            throw Interrupted();
        }
        if (status == WARCAST_REFUSED) {
            throw InputError(cause_);
        }
        if (status != WARCAST_OK) {
            blame(msg("{} {} failed: {}", game_.name(), command.name, cause_));
        }
        return std::move(result_);
    }

private:
    /// Presents a member function as the C ABI wants it.
    template <auto member, class Result, class... Arguments>
    static Result lend(const warcast_host* table, Arguments... arguments) noexcept {
        Host& host = *static_cast<Host*>(table->context);
        try {
            return (host.*member)(arguments...);
        } catch (...) {
            host.exception_ = host.exception_ ? host.exception_ : std::current_exception();
            return static_cast<Result>(0);
        }
    }

    warcast_host table() {
        return {.size = sizeof(warcast_host),
                .context = this,
                .wants_json = player_.wants_json ? 1 : 0,
                .colour = player_.colour ? 1 : 0,
                .columns = player_.columns,
                .roll = lend<&Host::roll>,
                .ask = lend<&Host::ask>,
                .emit = lend<&Host::emit>,
                .print = lend<&Host::print>,
                .answer = lend<&Host::answer>,
                .summarise = lend<&Host::summarise>,
                .fail = lend<&Host::fail>,
                .progress = lend<&Host::progress>,
                .translate = lend<&Host::translate>,
                .warn = lend<&Host::warn>};
    }

    std::uint64_t roll(std::uint64_t sides) {
        if (sides == 0) {
            blame(msg("it rolled a die with no sides"));
        }
        result_.rolled = true;
        return dice_.draw(sides);
    }

    const char* ask(const char* prompt) {
        auto line = exception_ ? std::nullopt : player_.ask(text_or_empty(prompt));
        return line ? result_.typed.emplace_back(std::move(*line)).c_str() : nullptr;
    }

    void emit(const char* kind, const char* data, const char* text) {
        if (exception_) {
            return;
        }
        event::OfGame event{game_.library().require_name(kind, "kind of event"),
                            object(data, translatable("an event's data is not a JSON object: {}")),
                            text_or_empty(text)};
        bus_.publish(std::move(event));
    }

    void print(const char* text) {
        if (!player_.wants_json) {
            player_.print(text_or_empty(text));
        }
    }

    void answer(const char* json) {
        result_.answer = object(json, translatable("its answer is not a JSON object: {}"));
    }

    void summarise(const char* json) {
        try {
            result_.summary = parse_summary(text_or_empty(json));
        } catch (const std::exception& error) {
            blame(msg("its summary is malformed: {}", message_of(error)));
        }
    }

    void warn(const char* message) { player_.warn(printable(text_or_empty(message))); }

    void fail(const char* message) { cause_ = printable(text_or_empty(message)); }

    std::int32_t progress(const char* task, double done) {
        if (const std::string_view english = task == nullptr ? "" : task; english != task_) {
            task_ = english;
            task_words_ = words({.one = task_});
        }
        player_.progress(task_words_, done);
        return exception_ || player_.interrupted() ? 1 : 0;
    }

    const char* translate(const char* context, const char* text, const char* plural, std::int64_t count) {
        translation_ = words({text_or_empty(context), text_or_empty(text), text_or_empty(plural), count});
        return translation_.c_str();
    }

    /// A text that names no context is looked up under the game's name.
    std::string words(sdk::MessageKey key) const {
        if (key.context.empty()) {
            key.context = game_.name();
        }
        return player_.translate ? std::string(player_.translate(key)) : key.english();
    }

    [[noreturn]] void blame(const Message& cause) const { game_.library().blame(cause); }

    std::string object(const char* json, const char* complaint) const {
        std::string text = text_or_empty(json);
        if (!text.starts_with('{') || !Json::accept(text)) {
            blame(msg(complaint, quote(text)));
        }
        return text;
    }

    const Game& game_;
    Player& player_;
    EventBus& bus_;
    SeededDice dice_;
    PlayResult result_;
    Message cause_ = msg("it gave no cause");
    std::string translation_;
    std::string task_;
    std::string task_words_;
    std::exception_ptr exception_;
};

}  // namespace

PlayResult play(const Game& game, const GameCommand& command, const std::vector<Argument>& arguments,
                std::uint64_t seed, Player& player, EventBus& bus) {
    std::vector<warcast_argument> tables;
    std::vector<const warcast_argument*> list;
    tables.reserve(arguments.size());
    list.reserve(arguments.size() + 1);
    for (const Argument& argument : arguments) {
        tables.push_back({sizeof(warcast_argument), argument.name.c_str(), argument.value.c_str()});
        list.push_back(&tables.back());
    }
    list.push_back(nullptr);
    return Host(game, seed, player, bus).run(command, list.data());
}

}  // namespace warcast
