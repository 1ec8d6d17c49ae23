#include "commands/classroom/explain.hpp"

#include <filesystem>
#include <limits>

#include <warcast/base/file.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/classroom/grade/answers.hpp>
#include <warcast/map/numbers.hpp>

#include "commands/classroom/explain_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/map_input.hpp"
#include "commands/common/output_file.hpp"
#include "commands/common/rule_options.hpp"
#include "render/lines.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

constexpr std::int64_t any_count = std::numeric_limits<std::int64_t>::max();

classroom::GivenAnswer claimed_outcome(const std::string& word) {
    if (const auto feasible = classroom::feasibility_named(word)) {
        return {.outcome = *feasible ? std::optional(Outcome::victory) : std::nullopt,
                .infeasible = !*feasible};
    }
    if (const auto outcome = classroom::outcome_named(word)) {
        return {.outcome = outcome};
    }
    throw InputError(msg("--outcome must be victory, defeat, stalemate or unreachable, not {}", quote(word)));
}

std::optional<std::int64_t> claimed_days(const Context& context) {
    const Arguments& arguments = context.arguments;
    const std::string text = arguments.value("--days").value_or("");
    if (const auto rounded = classroom::days_rounded_up(text)) {
        context.voice.note(
            msg("days with a fraction are rounded up: {} counts as {}", quote(text), *rounded));
        return rounded;
    }
    if (const parsing::Number number = parsing::read_number(text); number.within(limits::road)) {
        return number.value;  // as "22.0", which a program that counts in fractions prints
    }
    return arguments.integer("--days", 0, any_count);
}

classroom::GivenAnswer claim_of(const Context& context) {
    const Arguments& arguments = context.arguments;
    const auto outcome = arguments.value("--outcome");
    classroom::GivenAnswer claim = outcome ? claimed_outcome(*outcome) : classroom::GivenAnswer();
    claim.survivors = arguments.integer("--survivors", 0, any_count);
    claim.days = claimed_days(context);
    return claim;
}

/// Where -o puts the test map, checked before the search.
std::optional<OutputFile> test_map_file(Context& context, const classroom::GivenAnswer& claim,
                                        const MapFile& map) {
    const auto file = context.arguments.value("-o");
    if (!file) {
        return std::nullopt;
    }
    if (claim.blank()) {
        throw InputError(msg("-o saves a map that tests an answer: give --outcome, --survivors or --days"));
    }
    OutputFile output(context.host, *file, context.settings.log_path(context.arguments),
                      OutputFile::Content::map);
    if (output.is_standard_output()) {
        throw InputError(msg("-o needs the name of a file: the answer shows the map already"));
    }
    // By content, since the map may have come through a link or standard input.
    if (std::error_code missing;
        std::filesystem::file_size(*file, missing) == map.bytes.size() && read_file(*file) == map.bytes) {
        throw InputError(msg("{} is the map to explain: give -o another name", quote(*file)));
    }
    return output;
}

}  // namespace

Exit explain_answer(Context& context, const Language& json_language) {
    const Arguments& arguments = context.arguments;
    const Rules rules = rules_of(arguments);
    const classroom::GivenAnswer claim = claim_of(context);
    classroom::SearchBounds bounds;
    bounds.depth =
        arguments.integer("--depth", 1, classroom::SearchBounds::most_depth).value_or(bounds.depth);
    const std::string path = *arguments.value("MAP");
    const LoadedMap map(context, path, rules);
    const auto output = test_map_file(context, claim, map.file());
    if (claim.blank()) {
        notice_idle_flag(context, "--depth");
    }
    notice_idle_settings(context, map.map().races());

    const classroom::Readings readings(context.roster(), rules);
    const auto explanation = classroom::explain(readings, map.map(), claim, bounds, context.workers());
    const ExplanationView view{readings, claim, explanation,
                               "warcast predict " + shell_path(path) + rule_flags_as_typed(arguments),
                               arguments.has("-v")};
    Sink& out = context.out();
    if (output && explanation.test_map) {
        output->write(explanation.test_map->text, out);
    }
    if (context.json()) {
        out.write_line(dump(explanation_json(view, map.file().name, json_language)));
    } else {
        print_explanation(out, view);
        out.line();
        print_rules(out, rules_words(rules), context.roster().overrides());
    }
    if (output && !explanation.test_map) {
        context.voice.warn(msg("there is no test map, so {} was not written", quote(*arguments.value("-o"))));
    } else if (output && !context.json()) {
        out.line(msg("Saved the test map as {}.", *arguments.value("-o")));
    }
    return Exit::answered;
}

Command explain_command() {
    return {
        .name = "explain",
        .summary = translatable("Find the readings of the rules that give your program's answer"),
        .example = "warcast explain reconquest.txt --survivors 80 --days 22\nwarcast explain reconquest.txt",
        .options = with_rule_options(
            {map_argument(),
             {.name = "--outcome",
              .value = "WORD",
              .help = translatable("Your outcome: victory, defeat, stalemate or unreachable")},
             {.name = "--survivors", .value = "N", .help = translatable("Your number of survivors")},
             {.name = "--days",
              .value = "N",
              .help = translatable("Your number of days; a fraction is rounded up")},
             {.name = "--depth",
              .value = "N",
              .help = translatable("Try up to N departures at once: 5 by default, 12 at most")},
             {.name = "-o",
              .value = "FILE",
              .help = translatable("Save the small map that tells the readings apart"),
              .alias = "--output"}}),
        .run = [](Context& context) { return explain_answer(context, Language()); }};
}

}  // namespace warcast::app
