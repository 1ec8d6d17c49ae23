#pragma once

#include "commands/classroom/generate_sketch.hpp"
#include "commands/classroom/readings.hpp"
#include "commands/common/new_files.hpp"
#include "engine/environment.hpp"

namespace warcast::service {

struct GenerateRequest {
    static constexpr std::int64_t most_maps = 1000;
    static constexpr std::int64_t most_villages = 100;

    /// With no races, it takes every one that uses no chance.
    SketchBrief brief;
    std::int64_t count = 10;
    std::uint64_t seed = 0;
};

struct ExamMap {
    std::string text;
    MapAnswer answer;  ///< under the rules in force
};

/// A departure that changes no answer of an exam.
struct Unshown {
    std::vector<std::string> flags;
    Message reason;
};

struct Exam {
    MapKind kind = MapKind::victory;
    std::uint64_t seed = 0;
    Message rules;
    std::vector<std::string> overrides;
    std::vector<std::string> left_to_chance;  ///< races that no map has, because they roll
    std::vector<ExamMap> maps;
    std::vector<std::string> races;  ///< those on the maps, in order of name
    std::vector<Message> warnings;   ///< of the races that no map has, because they fail

    // Of a telling exam.
    std::size_t departures = 0;
    std::vector<Unshown> unshown;
};

/// The same request gives the same maps on every machine. Throws InputError, with the reason, if it cannot be
/// met, and PluginError.
Exam generate(const GenerateRequest& request, const Environment& environment);

/// The names of the files: one for each map, and then the key. They give no answer away.
std::vector<std::string> exam_file_names(std::size_t maps);

}  // namespace warcast::service
