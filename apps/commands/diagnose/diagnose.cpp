// `diagnose`: runs a student's program, or each of a class's, and says where it parts from the rules.
#include <algorithm>
#include <cmath>
#include <sstream>

#include <warcast/base/text.hpp>
#include <warcast/platform/process.hpp>

#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "commands/diagnose/class_view.hpp"
#include "commands/diagnose/diagnosis_view.hpp"
#include "commands/diagnose/feedback.hpp"
#include "engine/context.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

/// "\n" is Enter, "\\" is one backslash, and the last line gets its Enter anyway.
std::string keys_of(std::string_view text) {
    std::string keys;
    while (!text.empty()) {
        const bool enter = text.starts_with(R"(\n)");
        keys += enter ? '\n' : text.front();
        text.remove_prefix(enter || text.starts_with(R"(\\)") ? 2 : 1);
    }
    return keys.empty() || keys.ends_with('\n') ? keys : keys + '\n';
}

std::chrono::milliseconds run_timeout(const Arguments& arguments) {
    const std::string given = arguments.value("--timeout").value_or("10");
    std::istringstream text(given);
    double seconds = 0;
    if (!(text >> seconds) || !text.eof() || seconds < 0.01 || seconds > 3600) {
        throw InputError(
            msg("--timeout must be a number of seconds from 0.01 to 3600, not {}", quote(given)));
    }
    return std::chrono::milliseconds(std::lround(seconds * 1000));
}

std::filesystem::path fixed_map_path(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.value("--map-at");
    const std::filesystem::path path = std::filesystem::path(given.value_or("")).lexically_normal();
    if (given && (!stays_inside(path) || !path.has_filename())) {
        throw InputError(
            msg("--map-at must be a file's path inside the program's folder, such as src/input.txt, "
                "not {}. If the program reads outside its folder, give --in a folder that holds both",
                quote(*given)));
    }
    return path;
}

DiagnosisTerms diagnosis_terms(const Arguments& arguments, const classroom::Readings& readings) {
    std::vector<std::string> flags = rule_flags(arguments);
    for (const std::string& plugins : arguments.values("--plugins")) {
        flags.insert(flags.end(), {"--plugins", plugins});
    }
    std::string typed;
    for (const std::string& text : arguments.values("--type")) {
        typed += keys_of(text);
    }
    return {{arguments.values("COMMAND"), typed, fixed_map_path(arguments), run_timeout(arguments)},
            {arguments.value("--survivors-pattern"), arguments.value("--days-pattern")},
            readings,
            flags};
}

/// A folder that is named twice counts once.
std::vector<std::string> program_folders(const Arguments& arguments) {
    std::vector<std::string> folders;
    for (const std::string& folder : arguments.values("--in")) {
        if (std::ranges::find(folders, folder) == folders.end()) {
            folders.push_back(folder);
        }
    }
    return folders.empty() ? std::vector<std::string>{"."} : folders;
}

/// Shows the progress of the whole class, and makes a folder that cannot be used a finding.
ProgramReport diagnose_in_class(const std::vector<std::string>& folders, std::size_t index,
                                const DiagnosisTerms& terms, const Context& context) {
    const std::string name = printable(folders[index]);
    const Progress progress = [&, whole = context.progress()](std::string_view task, double done) {
        whole(task.empty() ? task : name,
              (static_cast<double>(index) + done) / static_cast<double>(folders.size()));
    };
    try {
        return diagnose_folder(folders[index], terms, {progress, context.host.threads});
    } catch (const FolderError& error) {
        return {.who = folders[index], .obstacle = error.message()};
    }
}

void print_reports(const std::vector<ProgramReport>& reports, const DiagnosisTerms& terms,
                   const Context& context) {
    Sink& out = context.out();
    const bool alone = reports.size() == 1;
    if (context.json()) {
        return out.write_line(
            dump(alone ? program_json(reports.front()) : json_array(reports, program_json)));
    }
    if (context.csv()) {
        return print_class_csv(out, reports);
    }
    if (alone) {
        print_diagnosis(out, reports.front(), terms,
                        context.arguments.has("-v") ? DiagnosisLength::page : DiagnosisLength::screen);
    } else {
        print_class(out, reports);
    }
    if (const auto folder = context.arguments.value("--out")) {
        out.line();
        print_hanging(out, "", msg("Wrote the feedback, the maps and answers.csv in {}.", *folder));
    } else if (!alone) {
        out.line();
        print_hanging(out, "",
                      msg("With --out DIR, each gets a page of feedback, with the maps on which it fails."));
    }
}

Exit diagnose_programs(Context& context) {
    static_cast<void>(context.csv());  // it refuses --json beside --csv before the long work
    const classroom::Readings readings(context.roster(), rules_of(context.arguments));
    const DiagnosisTerms terms = diagnosis_terms(context.arguments, readings);
    const std::vector<std::string> folders = program_folders(context.arguments);
    std::optional<FeedbackFolder> feedback;
    if (const auto folder = context.arguments.value("--out")) {
        feedback.emplace(*folder, folders);
    }
    notice_moot_rules(context);

    // Ctrl-C must unwind, so that the programs are ended and their copies removed.
    const auto until_all_have_ended = context.host.take_care(Care::unwind);
    std::vector<ProgramReport> reports;
    for (std::size_t index = 0; index < folders.size(); ++index) {
        reports.push_back(folders.size() == 1 ? diagnose_folder(folders[index], terms, context.workers())
                                              : diagnose_in_class(folders, index, terms, context));
        if (feedback) {
            feedback->write_page(reports.back(), terms, context.out().language());
        }
    }
    if (feedback) {
        feedback->write_answers(reports, context);
    }
    print_reports(reports, terms, context);
    const bool all_read = std::ranges::none_of(reports, [](const ProgramReport& report) {
        return report.diagnosis.verdict == classroom::ProgramVerdict::unreadable;
    });
    return all_read ? Exit::answered : Exit::bad_input;
}

Exit refuse_without_processes(Context& /*context*/) {
    throw InputError(
        msg("`diagnose` runs your program, which a web page cannot do. Use warcast on the command "
            "line, or give your program's answer to `explain`"));
}

}  // namespace

Command diagnose_command() {
    return {
        .name = "diagnose",
        .summary = translatable("Run your program, and show a small map on which it fails"),
        .example =
            "warcast diagnose -- java -jar tp.jar {}\n"
            "warcast diagnose --in group3 --map-at src/input.txt -- java -cp bin Main\n"
            R"(warcast diagnose --in group* --out feedback --type "1\n{}\n" -- java -cp bin Main)",
        .options = with_rule_options(
            {{.name = translatable("COMMAND"),
              .help =
                  translatable("After --, the words that start the program; {} stands for the map's path. "
                               "It is run up to 400 times, with your rights and no shell. With no {} or "
                               "--map-at, the map is typed on its standard input"),
              .required = true,
              .list = true},
             {.name = "--map-at",
              .value = "PATH",
              .help =
                  translatable("The program reads its map from this path in its folder. It then runs in a "
                               "temporary copy of the folder, of up to 200 MB")},
             {.name = "--type",
              .value = "TEXT",
              .help = translatable("Type this for the program: \\n is Enter, and {} is the map's path")},
             {.name = "--in",
              .value = translatable("DIR..."),
              .help = translatable("The program's folder, by default the current one. Several give a table")},
             {.name = "--out",
              .value = "DIR",
              .help = translatable("Write a page of feedback for each program, its maps, and the answers for "
                                   "`grade`; nothing is overwritten")},
             {.name = "--timeout", .value = "S", .help = translatable("Stop each run after S seconds (10)")},
             {.name = "--survivors-pattern",
              .value = translatable("REGEX"),
              .help = translatable("Read the survivors from this regular expression's one group")},
             {.name = "--days-pattern", .value = "REGEX", .help = translatable("The same for the days")},
             csv_option()}),
        .run = platform::has_processes ? diagnose_programs : refuse_without_processes};
}

}  // namespace warcast::app
