#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

#include <warcast/map/reader.hpp>

#include "engine/host.hpp"

namespace warcast::app {

/// Where -o sends a page, a drawing or a map: a file, a device or a pipe, or standard output for "-".
class OutputFile {
public:
    enum class Content : std::uint8_t { page, drawing, map };

    /// Throws InputError if nothing could be written there, if it is a part of the log, or if its name
    /// promises a format that the content does not come in.
    OutputFile(Host& host, std::filesystem::path path, const std::filesystem::path& log, Content content);

    /// Whether a file is there with the map's name or content.
    [[nodiscard]] bool looks_like(const MapFile& map) const;

    [[nodiscard]] bool names_a_dot_file() const;

    /// Throws InputError if it looks like the map, which is fetched only if needed.
    void refuse_if_map(const std::function<MapFile()>& map_of_run) const;

    /// By any name, such as /dev/stdout.
    [[nodiscard]] bool is_standard_output() const;

    /// Throws InputError if it is standard output, which --json needs.
    void refuse_beside_json() const;

    /// A file is replaced whole, or else left as it was. Throws Error.
    void write(std::string_view text, Sink& standard_output) const;

private:
    void refuse_other_formats(Content content) const;
    void replace_file(std::string_view text) const;

    Host& host_;
    std::filesystem::path path_;
};

}  // namespace warcast::app
