// The versions of a log's tables. A writer migrates an older log, and a reader leaves it as it is.
#pragma once

#include <SQLiteCpp/Database.h>

#include <warcast/base/log.hpp>

namespace warcast::db {

constexpr int application_id = 0x57435354;  // "WCST"

int current_schema();

/// Takes a log, or an empty database, to the current schema in one transaction.
void migrate(SQLite::Database& database, const log::Listener& listener);

/// Lets this connection query a log of an older `version` as if it were current, and changes no file:
/// a table that came later is empty, and a column that came later is NULL.
void present_as_current(SQLite::Database& database, int version);

}  // namespace warcast::db
