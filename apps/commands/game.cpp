#include <algorithm>
#include <charconv>
#include <random>

#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/game/play.hpp>

#include "cli/context.hpp"
#include "cli/parser.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/lines.hpp"
#include "views/narrator.hpp"

namespace warcast::cli {
namespace {

class TerminalPlayer : public Player {
public:
    explicit TerminalPlayer(bool json) {
        wants_json = json;
        colour = uses_colour();
        columns = terminal_columns();
    }

    std::optional<std::string> ask(const std::string& question) override {
        return interrupted() ? std::nullopt : prompt(question);
    }
    void print(std::string_view text) override { cli::print(text); }
    void progress(std::string_view task, double done) override { show_progress(task, done); }
    [[nodiscard]] bool interrupted() const override { return GentleInterrupt::requested(); }

private:
    GentleInterrupt gentle_{1};  // a game may be stuck on a full pipe, or never ask whether to stop
};

std::uint64_t seed_of(const Arguments& arguments) {
    const auto text = arguments.value("--seed");
    if (!text) {
        return std::random_device()();  // 32 bits are enough, and short to type again
    }
    std::uint64_t seed = 0;
    const char* end = text->data() + text->size();
    if (const auto read = std::from_chars(text->data(), end, seed);
        read.ec != std::errc() || read.ptr != end) {
        throw InputError(fmt::format("--seed must be a whole number from 0 to the limit of {}, not {}",
                                     std::numeric_limits<std::uint64_t>::max(), quote(*text)));
    }
    return seed;
}

Exit play_command(Context& context, const Game& game, const GameCommand& command) {
    db::GameInput input{.game = game.name(), .command = command.name, .seed = seed_of(context.arguments)};
    for (const Option& option : command.options) {
        for (std::string& value : context.arguments.values(option.name)) {
            input.arguments.push_back({option.name, std::move(value)});
        }
    }
    Narrator narrator(context.out(), Detail::all(), {.game = game.name()});
    service::Environment environment = context.environment(context.json() ? nullptr : &narrator);
    if (!command.recorded) {
        environment.log = {};
    }
    service::Recording recording(environment);
    EventBus& bus = recording.bus();
    PlayResult result = [&] {
        TerminalPlayer player(context.json());
        return play(game, command, input.arguments, input.seed, player, bus);
    }();

    Json answer = context.json() ? Json::parse(result.answer) : Json::object();
    if (command.recorded) {
        input.typed = std::move(result.typed);
        const auto receipt = recording.commit({.command = game.name() + " " + command.name,
                                               .input = input,
                                               .plugins = {db::stamp(game)},
                                               .summary = std::move(result.summary)});
        context.take(receipt);
        answer.update({{"seed", std::to_string(input.seed)}, {"run", receipt.run}});
        if (!context.json()) {
            print_seed(context.out(), input.seed);
            print_receipt(context.out(), receipt);
        }
    }
    if (context.json()) {
        print_line(dump(answer));
    }
    return Exit::answered;
}

}  // namespace

Command game_command(const Game& game, const Command& program) {
    if (std::ranges::find(program.commands, game.name(), &Command::name) != program.commands.end()) {
        throw InputError("warcast has a command of that name");
    }
    Command group{.name = game.name(), .summary = game.summary()};
    for (const GameCommand& command : game.commands()) {
        std::vector<Option> options = command.options;
        if (command.recorded) {
            options.push_back({.name = "--seed", .value = "N", .help = "The same seed gives the same rolls"});
        }
        Command inner{command.name, command.summary, command.example, std::move(options),
                      [&game, &command](Context& context) { return play_command(context, game, command); }};
        group.commands.push_back(command.recorded ? outliving_its_reader(std::move(inner))
                                                  : std::move(inner));
    }
    check_names(group);
    return group;
}

}  // namespace warcast::cli
