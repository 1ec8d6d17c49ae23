#include <algorithm>

#include "commands/classroom/exam_rules.hpp"
#include "commands/classroom/generate_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "engine/context.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

service::GenerateRequest generate_request(const Arguments& arguments) {
    using service::GenerateRequest;
    const std::vector<std::string>& kinds = service::map_kind_names();
    const auto kind = std::ranges::find(kinds, arguments.choice("--want", kinds)) - kinds.begin();
    GenerateRequest request{
        .brief = {static_cast<service::MapKind>(kind),
                  arguments.integer("--villages", 2, GenerateRequest::most_villages),
                  arguments.list("--races").value_or(std::vector<std::string>()), rules_of(arguments)},
        .seed = seed_of(arguments)};
    request.count = arguments.integer("--count", 1, GenerateRequest::most_maps).value_or(request.count);
    return request;
}

/// The maps, and then the key, as `grade` reads it.
std::vector<service::NewFile> exam_files(const service::Exam& exam, const CsvDialect& csv) {
    const std::vector<std::string> names = service::exam_file_names(exam.maps.size());
    std::vector<service::NewFile> files;
    std::string key = csv.header({"who", "map", "outcome", "survivors", "days"});
    for (const auto& [text, answer] : exam.maps) {
        const std::string& name = names[files.size()];
        key += csv.row({"key", name, std::string(name_of(answer.outcome)), answer.survivors,
                        or_blank<Cell>(answer.days)});
        files.push_back({name, text});
    }
    files.push_back({names.back(), key});
    return files;
}

Exit generate_maps(Context& context) {
    const service::GenerateRequest request = generate_request(context.arguments);
    const std::filesystem::path folder = context.arguments.value("--out").value();
    if (folder.empty()) {
        throw InputError(msg("--out needs the name of a folder"));
    }
    std::vector<std::string> names = service::exam_file_names(static_cast<std::size_t>(request.count));
    names.emplace_back(exam_rules_name);
    service::refuse_to_overwrite(folder, names);
    const service::Exam exam = service::generate(request, context.environment());
    notice_moot_rules(context);
    notice_idle_settings(context, exam.races);
    for (const Message& warning : exam.warnings) {
        context.voice.warn(warning);
    }

    std::vector<service::NewFile> files = exam_files(exam, CsvDialect::of(context.out()));
    files.push_back(exam_rules_file(context.arguments, exam.races));
    const auto until_all_is_written = context.host.take_care(Care::ask_first);
    service::write_new_files(folder, files);
    context.json() ? context.out().write_line(dump(exam_json(exam, folder)))
                   : print_exam(context.out(), exam, folder);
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
