#include "commands/common/output_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>
#include <warcast/platform/files.hpp>

namespace warcast::app {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

/// With its links followed, as far as it exists.
fs::path resolved(const fs::path& path) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(path), error);
    return error ? path : real;
}

bool is_a_file(const fs::path& path) {
    std::error_code missing;
    return path != "-" && fs::is_regular_file(path, missing);
}

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
    const std::string its = path.extension().string();
    return std::ranges::any_of(extensions, [&its](std::string_view one) { return same_word(its, one); });
}

bool belongs_to_log(const fs::path& path, const fs::path& log) {
    for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
        const fs::path part = resolved(log).concat(suffix);
        if (std::error_code missing; resolved(path) == part || fs::equivalent(path, part, missing)) {
            return true;
        }
    }
    return false;
}

/// What would stop a write to `path`, if anything.
std::error_code obstacle_to(const fs::path& path) {
    if (std::error_code missing; fs::is_directory(path, missing)) {
        return make_error_code(std::errc::is_a_directory);
    }
    const std::error_code error = platform::check_writable(path);
    return error == std::errc::no_such_file_or_directory
               ? platform::check_writable(resolved(path).parent_path())
               : error;
}

/// Closes the file, which is null if it could not be opened.
std::error_code write_whole(std::FILE* file, std::string_view bytes) {
    if (file == nullptr) {
        return last_error();
    }
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    return std::fclose(file) == 0 && written ? std::error_code() : last_error();
}

Message cannot_write(const fs::path& path, std::error_code error) {
    return msg("cannot write {}: {}", printable(path.string()), system_message(error.value()));
}

void throw_if_unwritten(std::error_code error, const fs::path& path) {
    if (error) {
        throw Error(cannot_write(path, error));
    }
}

}  // namespace

OutputFile::OutputFile(Host& host, fs::path path, const fs::path& log, Content content)
    : host_(host), path_(std::move(path)) {
    if (path_.empty()) {
        throw InputError(msg("-o needs the name of a file, or - for standard output"));
    }
    if (path_ != "-" && belongs_to_log(path_, log)) {
        throw InputError(msg("{} belongs to the event log: choose another name", quote(path_.string())));
    }
    if (const std::error_code error = is_standard_output() ? std::error_code() : obstacle_to(path_)) {
        throw InputError(cannot_write(path_, error));
    }
    if (content != Content::map) {
        refuse_other_formats(content);
    }
}

void OutputFile::refuse_other_formats(Content content) const {
    const std::string name = quote(path_.string());
    const bool drawable = has_extension(path_, {".svg"}) || names_a_dot_file();
    const bool picture =
        has_extension(path_, {".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".heic", ".bmp", ".tif",
                              ".tiff", ".ico", ".svgz", ".eps", ".ps", ".pdf"});
    if (content == Content::page) {
        if (drawable || picture) {
            throw InputError(
                msg("a report is a web page, so {} would not open: name it .html, and print that for a PDF. "
                    "For a picture of the map, use `warcast draw MAP -o map.svg`",
                    name));
        }
    } else if (picture) {
        throw InputError(
            msg("draw writes .svg or .dot, not {}: draw map.svg, then convert it with Inkscape "
                "or `rsvg-convert map.svg -o map.png`",
                name));
    } else if (std::error_code missing; !drawable && !is_standard_output() && !fs::is_other(path_, missing)) {
        throw InputError(msg("{} must end in .svg or .dot", name));
    }
}

bool OutputFile::names_a_dot_file() const { return has_extension(path_, {".dot", ".gv"}); }

bool OutputFile::looks_like(const MapFile& map) const {
    // A recorded name may be relative to another folder, and the file may have been edited since.
    std::error_code missing;
    return is_a_file(path_) && (fs::equivalent(path_, map.name, missing) ||
                                resolved(path_).filename() == fs::path(map.name).filename() ||
                                (fs::file_size(path_) == map.bytes.size() && read_file(path_) == map.bytes));
}

void OutputFile::refuse_if_map(const std::function<MapFile()>& map_of_run) const {
    if (is_a_file(path_) && looks_like(map_of_run())) {
        throw InputError(
            msg("{} looks like the map of this run: give the report another name", quote(path_.string())));
    }
}

bool OutputFile::is_standard_output() const { return path_ == "-" || host_.is_output(path_.string()); }

void OutputFile::refuse_beside_json() const {
    if (is_standard_output()) {
        throw InputError(
            msg("-o {} and --json both write to standard output: choose one", quote(path_.string())));
    }
}

void OutputFile::write(std::string_view text, Sink& standard_output) const {
    if (is_standard_output()) {
        standard_output.write(text);
    } else if (fs::is_other(path_)) {
        throw_if_unwritten(write_whole(std::fopen(path_.string().c_str(), "wb"), text), path_);
    } else {
        replace_file(text);
    }
}

void OutputFile::replace_file(std::string_view text) const {
    const auto until_the_draft_is_gone = host_.take_care(Care::ask_first);
    const fs::path file = resolved(path_);
    const fs::path draft = file.parent_path() / fmt::format(".warcast-report-{}", std::random_device()());
    std::error_code ignored;
    std::error_code error = write_whole(platform::create_file(draft), text);
    if (!error) {
        if (const fs::file_status old = fs::status(file, ignored); fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, file, error);
    }
    fs::remove(draft, ignored);
    throw_if_unwritten(error, path_);
}

}  // namespace warcast::app
