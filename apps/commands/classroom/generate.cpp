#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/classroom/generate/generate.hpp>

#include "commands/classroom/exam_rules.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/new_files.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "engine/context.hpp"
#include "render/lines.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

using classroom::Exam;
using classroom::MapKind;

constexpr std::int64_t most_exam_maps = 1000;
constexpr std::int64_t most_exam_villages = 100;
constexpr const char* key_name = "key.csv";

classroom::MapBrief brief_of(const Arguments& arguments) {
    const std::vector<std::string>& kinds = classroom::map_kind_names();
    const auto kind = std::ranges::find(kinds, arguments.choice("--want", kinds)) - kinds.begin();
    return {static_cast<MapKind>(kind), arguments.integer("--villages", 2, most_exam_villages),
            arguments.list("--races").value_or(std::vector<std::string>()), rules_of(arguments)};
}

/// A map's name gives no answer away.
std::string map_name(std::size_t index, std::size_t count) {
    return fmt::format("map-{:0{}}.txt", index + 1, std::max<std::size_t>(2, std::to_string(count).size()));
}

/// The maps, the key as `grade` reads it, and the rules.
std::vector<NewFile> exam_files(const Exam& exam, const Context& context) {
    const CsvDialect csv = CsvDialect::of(context.out());
    std::vector<NewFile> files;
    std::string key = csv.header({"who", "map", "outcome", "survivors", "days"});
    for (const auto& [text, answer] : exam.maps) {
        files.push_back({map_name(files.size(), exam.maps.size()), text});
        key += csv.row({"key", files.back().name, std::string(name_of(answer.outcome)), answer.survivors,
                        or_blank<Cell>(answer.days)});
    }
    files.push_back({key_name, key});
    files.push_back(
        {exam_rules_name, dump({{"flags", rule_flags(context.arguments)}, {"races", exam.races}}) + "\n"});
    return files;
}

void print_exam(Sink& out, const Exam& exam, MapKind kind, const std::filesystem::path& folder) {
    out.line(
        plural("Wrote {} map in {}, with its answer in {}.", "Wrote {} maps in {}, with their answers in {}.",
               exam.maps.size(), folder.string(), (folder / key_name).generic_string()),
        Style::strong);
    const std::array promises{msg("Each map is a victory, with a rest and a battle."),
                              msg("On each map, no route reaches the destination."),
                              msg("Each map is a defeat, but another route wins."),
                              msg("Each map is a defeat, and no route wins."),
                              msg("Other readings of a rule that change some answer: {} of {}.",
                                  exam.departures - exam.unshown.size(), exam.departures)};
    out.line(promises.at(static_cast<std::size_t>(kind)));
    if (kind == MapKind::victory) {
        print_hanging(out, "",
                      msg("These maps do not test every rule, such as a road's direction. To mark programs, "
                          "use --want telling."));
    }
    if (!exam.unshown.empty()) {
        out.line(msg("Not shown:"));
    }
    for (const auto& [flags, reason] : exam.unshown) {
        out.line(verbatim("  {}: {}", joined(flags, " "), reason));
    }
    if (!exam.left_to_chance.empty()) {
        out.line(msg("Left out for using chance: {}", and_list(exam.left_to_chance)));
    }
}

Exit generate_maps(Context& context) {
    const Arguments& arguments = context.arguments;
    const classroom::MapBrief brief = brief_of(arguments);
    const std::uint64_t seed = seed_of(arguments);
    const auto count = static_cast<std::size_t>(arguments.integer("--count", 1, most_exam_maps).value_or(10));
    const std::filesystem::path folder = arguments.value("--out").value();
    if (folder.empty()) {
        throw InputError(msg("--out needs the name of a folder"));
    }
    std::vector<std::string> maps;
    while (maps.size() < count) {
        maps.push_back(map_name(maps.size(), count));
    }
    refuse_to_overwrite(folder, maps);
    refuse_to_overwrite(folder, {key_name, exam_rules_name});

    const Exam exam = classroom::generate(brief, count, seed, context.roster(), context.workers());
    notice_moot_rules(context);
    notice_idle_settings(context, {exam.races.begin(), exam.races.end()});
    for (const Message& warning : exam.warnings) {
        context.voice.warn(warning);
    }
    const auto until_all_is_written = context.host.take_care(Care::ask_first);
    write_new_files(folder, exam_files(exam, context));

    Sink& out = context.out();
    const std::vector<std::string>& overrides = context.roster().overrides();
    if (context.json()) {
        const auto path = [&folder](const std::string& name) { return (folder / name).generic_string(); };
        out.write_line(dump({{"maps", json_array(maps, path)},
                             {"key", path(key_name)},
                             {"seed", seed},
                             {"rules", rules_words(brief.rules).english()},
                             {"overrides", overrides},
                             {"left_out", exam.left_to_chance},
                             {"unshown", json_array(exam.unshown, [](const classroom::Unshown& unshown) {
                                  return Json{{"flags", unshown.flags}, {"reason", unshown.reason.english()}};
                              })}}));
    } else {
        print_exam(out, exam, brief.kind, folder);
        print_rules(out, rules_words(brief.rules), overrides);
        print_seed(out, seed);
    }
    return Exit::answered;
}

}  // namespace

Command generate_command() {
    return {
        .name = "generate",
        .summary = translatable("Make fresh maps for an exam, with their answers"),
        .example =
            "warcast generate --want victory --count 30 --seed 1 --out exam\n"
            "warcast generate --want telling --recruit --km-per-day 10 --out tests",
        .options = with_rule_options(
            {{.name = "--want",
              .value = "KIND",
              .help =
                  translatable("victory, unreachable, detour (another route wins), impossible (none does) "
                               "or telling (other readings change the answers)"),
              .required = true},
             {.name = "--out",
              .value = "DIR",
              .help =
                  translatable("The folder for the maps, their key and their rules; nothing is overwritten"),
              .required = true},
             {.name = "--count",
              .value = "N",
              .help = translatable("How many maps, up to 1000; 10 by default")},
             {.name = "--seed", .value = "N", .help = translatable("The same seed gives the same maps")},
             {.name = "--villages",
              .value = "N",
              .help = translatable("Villages on each map, from 2 to 100; 6 to 12 by default")},
             {.name = "--races", .value = "A,B", .help = translatable("Only these races")},
             excel_option()}),
        .run = generate_maps};
}

}  // namespace warcast::app
