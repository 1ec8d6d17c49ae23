// Programs that run inside the test.
#pragma once

#include <fmt/format.h>

#include <warcast/classroom/diagnose/diagnose.hpp>

#include "core/classroom/diagnose/student.hpp"
#include "support/rosters.hpp"

namespace warcast::testing {

inline const classroom::Readings& usual_readings() {
    static const classroom::Readings readings(bundled(), {});
    return readings;
}

/// Formats, in which {0} is the survivors, {1} the days, {2} the army that sets out and {3} the map.
struct Voice {
    std::string won = "Misión factible: llegan {0} guerreros en {1} días.\n";
    std::string lost = "La misión no es factible.\n";
};

inline classroom::ProgramRun run_student(const Habits& habits, const Voice& voice, const std::string& map) {
    const Student student(habits, map);
    const std::optional<Arrival> arrival = student.march();
    const auto [survivors, days] = arrival.value_or(Arrival{});
    return {.output = fmt::format(fmt::runtime(arrival ? voice.won : voice.lost), survivors, days,
                                  student.army(), map)};
}

using InProcess = std::function<classroom::ProgramRun(const std::string& map)>;

inline classroom::Diagnosis diagnosed(const InProcess& program,
                                      const classroom::AnswerPatterns& patterns = {},
                                      const classroom::Readings& readings = usual_readings(),
                                      std::size_t threads = 1) {
    return diagnose([&](const std::string& map, const Progress& /*progress*/) { return program(map); },
                    readings, patterns, {.threads = threads});
}

inline classroom::Diagnosis diagnosed(const Habits& habits, const Voice& voice = {}) {
    return diagnosed([&](const std::string& map) { return run_student(habits, voice, map); });
}

}  // namespace warcast::testing
