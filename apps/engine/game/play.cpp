#include "engine/game/play.hpp"

#include <algorithm>
#include <memory>

#include <warcast/base/json.hpp>
#include <warcast/game/play.hpp>

#include "engine/chance_options.hpp"
#include "engine/listening.hpp"
#include "engine/unused_flags.hpp"
#include "render/lines.hpp"
#include "render/narrator.hpp"

namespace warcast::app {
namespace {

class HostPlayer : public Player {
public:
    explicit HostPlayer(Context& context)
        : context_(context), gentle_(context.host.take_care(Care::ask_briefly)) {
        Sink& out = context.out();
        wants_json = context.json();
        colour = out.display().colour;
        columns = out.display().terminal_columns;
        translate = [&out](const sdk::MessageKey& key) { return out.language().translate(key); };
    }

    std::optional<std::string> ask(const std::string& question) override {
        return interrupted() ? std::nullopt : context_.host.ask(question);
    }
    void print(std::string_view text) override { context_.out().write(text); }
    void warn(std::string_view text) override { context_.voice.warn(text); }
    void progress(std::string_view task, double done) override { context_.voice.show_progress(task, done); }
    [[nodiscard]] bool interrupted() const override { return context_.host.interrupted(); }

private:
    Context& context_;
    std::shared_ptr<void> gentle_;  // a game may be stuck on a full pipe, or never ask whether to stop
};

/// The output of a command that is not recorded is all the game's own, so its seed goes in a notice.
void mention_seed(const Context& context, std::uint64_t seed, bool rolled) {
    if (rolled && !context.arguments.has("--seed")) {
        context.voice.note(msg("--seed {} gives these rolls again", std::to_string(seed)));
    } else if (!rolled && context.arguments.has("--seed")) {
        context.voice.note(msg("--seed changes nothing here, since no die was rolled"));
    }
}

}  // namespace

bool takes_seed(const GameCommand& command) {
    // Release 1 left the name --seed to a command that is not recorded.
    const auto is_seed = [](const Option& option) {
        return option.name == "--seed" || option.alias == "--seed";
    };
    return command.recorded || (may_roll(command) && std::ranges::none_of(command.options, is_seed));
}

Exit play_command(Context& context, const Game& game, const GameCommand& command) {
    notice_idle_flag(context, "--set");
    const std::uint64_t seed = takes_seed(command) ? seed_of(context.arguments) : seed_of({});
    db::GameInput input{.game = game.name(), .command = command.name, .seed = seed};
    for (const Option& option : command.options) {
        for (std::string& value : context.arguments.values(option.name)) {
            input.arguments.push_back({option.name, std::move(value)});
        }
    }
    Narrator narrator(context.out(), Detail::all(), {.game = game.name()});
    Environment environment = context.environment(context.json() ? nullptr : &narrator);
    // A game that has ended is recorded even if the user then asks to stop.
    environment.progress = std::bind_front(&Voice::show_progress, &context.voice);
    if (!command.recorded) {
        environment.log = {};
    }
    Recording recording(environment);
    std::optional<HostPlayer> player(context);
    PlayResult result = play(game, command, input.arguments, seed, *player, recording.bus());
    player.reset();

    db::Run run;
    if (command.recorded) {
        input.typed = std::move(result.typed);
        run = {.command = game.name() + " " + command.name,
               .input = std::move(input),
               .plugins = {db::stamp(game)},
               .summary = std::move(result.summary)};
    }
    const Receipt receipt = recording.commit(run);
    context.take(receipt);
    if (context.json()) {
        Json json = Json::parse(result.answer);
        if (command.recorded) {
            json.update({{"seed", std::to_string(seed)}, {"run", receipt.run}});
        }
        add_listeners(json, receipt);
        context.out().write_line(dump(json));
    } else if (command.recorded) {
        print_seed(context.out(), seed);
        print_receipt(context.out(), receipt);
    }
    if (!command.recorded && takes_seed(command)) {
        mention_seed(context, seed, result.rolled);
    }
    return Exit::answered;
}

}  // namespace warcast::app
