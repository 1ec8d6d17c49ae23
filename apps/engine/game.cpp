#include "engine/game.hpp"

#include <algorithm>
#include <memory>

#include <warcast/base/json.hpp>
#include <warcast/game/play.hpp>

#include "engine/chance_options.hpp"
#include "engine/context.hpp"
#include "engine/listening.hpp"
#include "engine/parser.hpp"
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

/// Release 1 left the name --seed to a command that is not recorded.
bool takes_seed(const GameCommand& command) {
    const auto is_seed = [](const Option& option) {
        return option.name == "--seed" || option.alias == "--seed";
    };
    return command.recorded || ((command.table->flags & WARCAST_COMMAND_NEVER_ROLLS) == 0 &&
                                std::ranges::none_of(command.options, is_seed));
}

/// The output of a command that is not recorded is all the game's own, so its seed goes in a notice.
void mention_seed(const Context& context, std::uint64_t seed, bool rolled) {
    if (rolled && !context.arguments.has("--seed")) {
        context.voice.note(msg("--seed {} gives these rolls again", std::to_string(seed)));
    } else if (!rolled && context.arguments.has("--seed")) {
        context.voice.note(msg("--seed changes nothing here, since no die was rolled"));
    }
}

/// What follows the game's own output says how to play the run again, and how to see it again.
void print_ending(Context& context, const std::string& answer, std::uint64_t seed, const Receipt& receipt) {
    if (context.json()) {
        Json json = Json::parse(answer);
        json.update({{"seed", std::to_string(seed)}, {"run", receipt.run}});
        add_listeners(json, receipt);
        context.out().write_line(dump(json));
    } else {
        print_seed(context.out(), seed);
        print_receipt(context.out(), receipt);
    }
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

    if (command.recorded) {
        input.typed = std::move(result.typed);
        const Receipt receipt = recording.commit({.command = game.name() + " " + command.name,
                                                  .input = std::move(input),
                                                  .plugins = {db::stamp(game)},
                                                  .summary = std::move(result.summary)});
        context.take(receipt);
        print_ending(context, result.answer, seed, receipt);
        return Exit::answered;
    }
    const Receipt receipt = recording.commit({});
    context.take(receipt);
    if (context.json()) {
        Json json = Json::parse(result.answer);
        add_listeners(json, receipt);
        context.out().write_line(dump(json));
    }
    if (takes_seed(command)) {
        mention_seed(context, seed, result.rolled);
    }
    return Exit::answered;
}

}  // namespace

Command game_command(const Game& game, const Command& program) {
    if (program.find_command(game.name()) != nullptr) {
        throw InputError(msg("warcast has a command of that name"));
    }
    Command group{
        .name = game.name(), .summary = game.summary(), .heading = translatable("Commands for players:")};
    for (const GameCommand& command : game.commands()) {
        std::vector<Option> options = command.options;
        if (takes_seed(command)) {
            options.push_back(seed_option());
        }
        group.commands.push_back(
            {.name = command.name,
             .summary = command.summary,
             .example = command.example,
             .options = std::move(options),
             .run = [&game, &command](Context& context) { return play_command(context, game, command); },
             .records = command.recorded});
        if (command.recorded || (command.table->flags & WARCAST_COMMAND_NEVER_ROLLS) == 0) {
            offer_listeners(group.commands.back());
        }
    }
    check_names(group);
    return group;
}

}  // namespace warcast::app
