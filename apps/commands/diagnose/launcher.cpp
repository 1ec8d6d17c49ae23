#include "commands/diagnose/launcher.hpp"

#include <algorithm>
#include <system_error>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <warcast/base/text.hpp>
#include <warcast/platform/process.hpp>

#include "commands/common/new_files.hpp"

namespace warcast::app {
namespace {

namespace fs = std::filesystem;
using classroom::RunEnding;

constexpr std::size_t most_printed_bytes = 16'000'000;
constexpr const char* path_mark = "{}";

/// An earlier run may have left a link on the way, which must not be followed out of the temporary folder.
void put_map(const TemporaryFolder& place, const fs::path& file, const std::string& map) {
    if (!stays_inside(
            fs::weakly_canonical(file.parent_path()).lexically_relative(fs::canonical(place.path())))) {
        throw FolderError(msg("the program made a link that leads the path of --map-at out of its folder"));
    }
    fs::remove(file);
    try {
        write_new_files(file.parent_path(), {{file.filename().string(), map}});
    } catch (const Error& error) {
        throw FolderError(error.message());
    }
}

void note_ending(classroom::ProgramRun& run, const platform::ProcessEnd& end) {
    run.code = end.signal != 0 ? end.signal : end.exit_code;
    if (end.flooded) {
        run.ending = RunEnding::flooded;
    } else if (end.timed_out) {
        run.ending = RunEnding::timed_out;
    } else if (!end.crash.empty()) {
        run.ending = RunEnding::killed;
    }
}

}  // namespace

bool Invocation::types_map() const {
    const auto has_mark = [](const std::string& text) { return text.find(path_mark) != std::string::npos; };
    return map_at.empty() && !has_mark(typed) && std::ranges::none_of(command, has_mark);
}

Launcher::Launcher(const Invocation& invocation, fs::path folder, const Progress& progress)
    : invocation_(invocation), folder_(std::move(folder)) {
    std::error_code error;
    if (const fs::directory_iterator opened(folder_, error); error) {
        throw FolderError(verbatim("{}: {}", printable(folder_.string()),
                                   system_message(error.default_error_condition().value())));
    }
    if (invocation.map_at.empty()) {
        return;
    }
    if (fs::is_directory(folder_ / invocation.map_at, error)) {
        throw FolderError(msg("{} is a folder, but --map-at needs the file that the program reads",
                              printable((folder_ / invocation.map_at).lexically_normal().string())));
    }
    contents_.emplace(folder_, progress);
}

classroom::ProgramRun Launcher::run(const std::string& map, const Progress& progress) {
    const Progress heed = progress ? progress : [](std::string_view, double) {};
    try {
        Places place = take_place(heed);
        classroom::ProgramRun result = run_in(place.front(), map, heed);
        const std::lock_guard lock(places_lock_);
        free_places_.splice(free_places_.end(), place);
        return result;
    } catch (const fs::filesystem_error& error) {
        throw FolderError(msg("cannot prepare a temporary folder for the program: {}: {}",
                              printable(error.path1().string()),
                              system_message(error.code().default_error_condition().value())));
    }
}

fs::path Launcher::working_folder(const TemporaryFolder& place) const {
    return contents_ ? place.path() / "program" : folder_;
}

Launcher::Places Launcher::take_place(const Progress& progress) {
    Places taken;
    if (const std::lock_guard lock(places_lock_); !free_places_.empty()) {
        taken.splice(taken.end(), free_places_, free_places_.begin());
        return taken;
    }
    taken.emplace_back();
    if (contents_) {
        contents_->copy_to(working_folder(taken.front()), progress);
    }
    return taken;
}

classroom::ProgramRun Launcher::run_in(const TemporaryFolder& place, const std::string& map,
                                       const Progress& progress) {
    const fs::path folder = working_folder(place);
    const fs::path map_path = contents_ ? invocation_.map_at : place.path() / "map.txt";
    put_map(place, contents_ ? folder / map_path : map_path, map);
    const auto with_path = [&map_path](const std::string& text) {
        return boost::replace_all_copy(text, path_mark, map_path.string());
    };

    classroom::ProgramRun result;
    platform::Process process{.program = invocation_.command.front(),
                              .time_limit = invocation_.timeout,
                              .on_output = [&result](std::string_view piece) { result.output += piece; },
                              .on_errors = [&result](std::string_view piece) { result.errors += piece; },
                              .output_limit = most_printed_bytes,
                              .folder = fs::absolute(folder),
                              .input = with_path(invocation_.typed) + (invocation_.types_map() ? map : ""),
                              .waits_for_prompts = waits_for_prompts,
                              .while_waiting = [&progress] { progress({}, 0); }};
    std::transform(invocation_.command.begin() + 1, invocation_.command.end(),
                   std::back_inserter(process.arguments), with_path);
    try {
        const platform::ProcessEnd end = platform::run_process(process);
        note_ending(result, end);
        if (end.left_children) {
            left_children_ = true;
        }
    } catch (const std::system_error& error) {
        return {.ending = RunEnding::not_started, .errors = error.code().message()};
    }
    // The temporary folder means nothing to the reader, and would make equal outputs differ.
    const std::string temporary = ((contents_ ? folder : place.path()) / "").string();
    boost::erase_all(result.output, temporary);
    boost::erase_all(result.errors, temporary);
    return result;
}

}  // namespace warcast::app
