// Makes the maps of an exam, with their answers.
#pragma once

#include <set>

#include <warcast/base/parallel.hpp>
#include <warcast/classroom/generate/sketch.hpp>
#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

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
    std::vector<std::string> left_to_chance;  ///< races that no map has, because they roll
    std::vector<ExamMap> maps;
    std::set<std::string> races;    ///< the races on the maps
    std::vector<Message> warnings;  ///< one for each race that is left out because it fails

    // For a telling exam: how many departures there are, and which of them change no answer.
    std::size_t departures = 0;
    std::vector<Unshown> unshown;
};

/// The same arguments give the same maps on every machine. A brief with no races takes every race that uses
/// no chance. Throws InputError, with the reason, if the brief cannot be met, and PluginError.
Exam generate(MapBrief brief, std::size_t count, std::uint64_t seed, const Roster& roster,
              const Workers& workers = {});

}  // namespace warcast::classroom
