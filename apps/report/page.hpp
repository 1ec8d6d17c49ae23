#pragma once

#include <string>

#include <warcast/base/json.hpp>
#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/language/language.hpp>

namespace warcast::report {

/// The Language of page/report.d.ts, with the sentences that have these contexts.
Json language_json(const Language& language, std::initializer_list<const char*> contexts);

/// The RunReport of page/report.d.ts.
Json report_json(const db::EventLog& log, const db::Run& run, const Language& language,
                 const Progress& progress);

/// A run as one HTML page, which needs nothing else and is under 2 MB. The same run gives the same bytes.
std::string page_of(const db::EventLog& log, const db::Run& run, const Language& language,
                    const Progress& progress = {});

}  // namespace warcast::report
