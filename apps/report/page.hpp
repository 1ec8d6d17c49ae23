#pragma once

#include <string>

#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/language/language.hpp>

namespace warcast::report {

/// A run as one HTML page, which needs nothing else and is under 2 MB. The same run gives the same bytes.
std::string page_of(const db::EventLog& log, const db::Run& run, const Language& language,
                    const Progress& progress = {});

}  // namespace warcast::report
