#pragma once

#include <string>
#include <vector>

#include <warcast/db/verify.hpp>

#include "engine/environment.hpp"

namespace warcast::service {

struct VerifiedRun {
    db::Run run;
    db::Verification result;

    [[nodiscard]] bool ok() const { return result.ok(); }
};

struct VerifiedLog {
    std::vector<VerifiedRun> runs;  ///< oldest first
    std::int64_t faulty = 0;

    [[nodiscard]] bool ok() const { return faulty == 0; }
};

/// Plays the run again under its own overrides, and then under `overrides`. The roster should have none.
VerifiedRun verify(const db::EventLog& log, db::Run run, const std::vector<std::string>& overrides,
                   const Environment& environment);

/// The same for every run, once the whole file has been checked for damage.
VerifiedLog verify_all(const db::EventLog& log, const std::vector<std::string>& overrides,
                       const Environment& environment);

/// Throws InputError unless each override fits a race in reach, or one of the run's stored scripts.
void check_overrides(const db::Run& run, const std::vector<std::string>& overrides, Roster roster);

}  // namespace warcast::service
