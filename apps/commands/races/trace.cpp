#include <array>

#include <warcast/base/json.hpp>
#include <warcast/battle/skirmish_words.hpp>
#include <warcast/battle/trace.hpp>

#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

/// The words for each Step::Kind, in order: the English ones, and then the Spanish ones.
constexpr std::array<const char*, 6> step_words{"attack", "hit", "rest", "ataque", "golpe", "descanso"};
constexpr std::size_t step_kinds = 3;

Step step_from(const std::string& typed) {
    const std::size_t equals = typed.find('=');
    const std::string word = typed.substr(0, equals);
    const auto is_typed = [&word](const char* step) { return same_word(step, word); };
    const auto place =
        static_cast<std::size_t>(std::ranges::find_if(step_words, is_typed) - step_words.begin());
    if (place == step_words.size()) {
        const auto likely = closest(word, {step_words.begin(), step_words.end()});
        throw InputError(likely ? msg("unknown step {}: did you mean {}?", quote(typed), *likely)
                                : msg("unknown step {}: use attack, hit=N or rest, with spaces between them",
                                      quote(typed)));
    }
    const char* known = step_words.at(place);
    const auto kind = static_cast<Step::Kind>(place % step_kinds);
    const bool numbered = equals != std::string::npos;
    if (kind != Step::Kind::hit) {
        if (numbered) {
            throw InputError(msg("{} takes no number: write the step once for each time", known));
        }
        return {kind};
    }
    if (!numbered) {
        throw InputError(msg("a hit needs the size of its blow, as in {}=10", known));
    }
    return {kind, parse_integer(typed.substr(equals + 1), msg("the blow of a hit"), 0, limits::blow)};
}

/// What one step did, as the text, the JSON and the CSV all show it.
struct StepRow : TracedStep {
    [[nodiscard]] bool attacks() const { return step.kind == Step::Kind::attack; }
    [[nodiscard]] bool is_hit() const { return step.kind == Step::Kind::hit; }
    [[nodiscard]] const char* name() const { return step_words.at(static_cast<std::size_t>(step.kind)); }
    [[nodiscard]] const std::string& note() const { return attacks() ? turn.note : turn.damage_note; }

    [[nodiscard]] std::optional<std::int64_t> hit() const {
        return is_hit() ? std::optional(step.blow) : std::nullopt;
    }
    [[nodiscard]] std::optional<std::int64_t> blow() const {
        return attacks() && turn.action == Action::strike ? std::optional(turn.blow) : std::nullopt;
    }
    [[nodiscard]] std::optional<std::int64_t> damage() const {
        return is_hit() ? std::optional(turn.damage) : std::nullopt;
    }
};

Json step_json(const StepRow& row) {
    return {{"step", row.name()},
            {"blow", row.blow()},
            {"damage", row.damage()},
            {"health", row.health},
            {"max_health", row.max_health},
            {"note", row.note().empty() ? Json() : Json(row.note())},
            {"hit", row.hit()},
            {"action", row.attacks() ? Json(name_of(row.turn.action)) : Json()},
            {"poison", row.turn.poison},
            {"recoil", row.turn.recoil},
            {"reflect", row.turn.reflect},
            {"again", row.turn.again}};
}

Message step_label(const Step& step) {
    if (step.kind == Step::Kind::hit) {
        return msg_as("step", "hit={}", std::to_string(step.blow));
    }
    return step.kind == Step::Kind::attack ? msg_as("step", "attack") : msg_as("step", "rest");
}

/// The hook's own note, and all else that the numbers do not show.
Message step_remarks(const StepRow& row) {
    const event::Turn& turn = row.turn;
    std::vector<Message> remarks;
    const auto add_if = [&remarks](bool applies, Message remark) {
        if (applies) {
            remarks.push_back(std::move(remark));
        }
    };
    add_if(row.attacks() && !row.blow(), turn.action == Action::miss ? msg("misses") : msg("holds"));
    add_if(!row.note().empty(), looked_up(row.note()));
    add_if(turn.poison > 0, msg("poisons for {}", turn.poison));
    add_if(turn.recoil > 0, msg("loses {} to recoil", turn.recoil));
    add_if(turn.reflect > 0, msg("reflects {}", turn.reflect));
    add_if(turn.again, msg("goes again"));
    add_if(row.health == 0, msg("faints"));
    return joined(remarks, ", ");
}

void print_steps(Sink& out, const Race& race, const std::vector<TracedStep>& traced) {
    TextTable table{
        .columns = {msg("Step"), msg("Dealt"), msg("Taken"), msg("Health"), msg("Max health"), msg("Note")}};
    const std::int64_t fresh = race.facts().health;
    table.rows.push_back({msg("fresh"), {}, {}, fresh, fresh, {}});
    for (const TracedStep& step : traced) {
        const StepRow row{step};
        table.rows.push_back({step_label(row.step), or_blank<TextCell>(row.blow()),
                              or_blank<TextCell>(row.damage()), row.health, row.max_health,
                              step_remarks(row)});
    }
    print_table(out, table);
}

void print_steps_csv(Sink& out, const std::vector<TracedStep>& traced) {
    Table table{.columns = {"step", "hit", "blow", "damage", "health", "max_health", "note"}};
    for (const TracedStep& step : traced) {
        const StepRow row{step};
        table.rows.push_back({row.name(), or_blank<Cell>(row.hit()), or_blank<Cell>(row.blow()),
                              or_blank<Cell>(row.damage()), row.health, row.max_health, row.note()});
    }
    print_csv(out, table);
}

Exit run_trace(Context& context) {
    const Arguments& arguments = context.arguments;
    const Race& race = context.roster().race(*arguments.value("RACE"));
    std::vector<Step> steps;
    std::ranges::transform(arguments.values("STEP"), std::back_inserter(steps), step_from);
    const Distance distance = distance_of(arguments);
    const bool csv = context.csv();
    notice_idle_settings(context, {race.name()});

    const std::uint64_t seed = seed_of(arguments);
    SeededDice dice(seed);
    const std::vector<TracedStep> traced = trace(race, steps, distance, dice, context.progress());
    const bool rolled = dice.rolls() > 0;
    if (const std::size_t left = steps.size() - traced.size(); left > 0) {
        context.voice.note(plural("the unit fainted, with {} step still to take",
                                  "the unit fainted, with {} steps still to take", left));
    }

    Sink& out = context.out();
    const std::vector<std::string>& overrides = context.roster().overrides();
    if (context.json()) {
        Json json{{"race", race.name()},
                  {"steps", json_array(traced, [](const TracedStep& step) { return step_json({step}); })},
                  {"overrides", overrides}};
        add_seed(json, rolled ? std::optional(seed) : std::nullopt);
        out.write_line(dump(json));
    } else if (csv) {
        print_steps_csv(out, traced);
        if (rolled) {
            context.voice.note(msg("--seed {} gives these rolls again", std::to_string(seed)));
        }
    } else {
        print_steps(out, race, traced);
        print_rules(out, msg("one unit of {}, {}", race.name(), distance_words(distance)), overrides);
        if (rolled) {
            out.line(msg("Dice were rolled, so this is one result of many."));
            print_seed(out, seed);
        }
    }
    return Exit::answered;
}

}  // namespace

Command trace_command() {
    return {.name = "trace",
            .summary = translatable("Take one unit through attacks, hits and rests, to test its race"),
            .example =
                "warcast trace Wrives attack attack rest attack hit=10 attack\n"
                "warcast trace Nortaichian rest hit=20 attack --set Nortaichian.stone=holds",
            .options = {{.name = "RACE", .help = translatable("The unit's race"), .required = true},
                        {.name = "STEP",
                         .help = translatable("attack, rest, or hit=N for a blow of N that it receives"),
                         .required = true,
                         .list = true},
                        distance_option(),
                        seed_option(),
                        csv_option()},
            .run = run_trace};
}

}  // namespace warcast::app
