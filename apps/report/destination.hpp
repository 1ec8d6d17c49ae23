#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include <warcast/map/reader.hpp>

#include "views/sink.hpp"

namespace warcast::report {

/// Where a page is to go: a file, a device or a pipe, or standard output for "-".
class Destination {
public:
    /// Throws InputError if nothing could be written there, or if it is a part of the log.
    Destination(std::filesystem::path path, const std::filesystem::path& log);

    /// Throws InputError if a file is there with the map's name or content. The map is fetched only if
    /// needed.
    void refuse_if_map(const std::function<MapFile()>& map_of_run) const;

    /// By any name, such as /dev/stdout.
    [[nodiscard]] bool is_standard_output() const;

    /// A file is replaced whole, or else left as it was. Throws Error.
    void write(std::string_view page, cli::Sink& standard_output) const;

private:
    void replace_file(std::string_view page) const;

    std::filesystem::path path_;
};

}  // namespace warcast::report
