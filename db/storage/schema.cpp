#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <warcast/db/storage/connection.hpp>
#include <warcast/db/storage/schema.hpp>

namespace warcast::db {
namespace {

constexpr std::array migrations{
#include "generated/migrations.inc"
};

using ColumnsByTable = std::map<std::string, std::vector<std::string>>;

ColumnsByTable tables_of_schema(int version) {
    SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
    for (const auto& migration : std::span(migrations).first(static_cast<std::size_t>(version))) {
        model.exec(migration);
    }
    SQLite::Statement column(model, R"(
        SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' ORDER BY c.cid)");
    ColumnsByTable tables;
    while (column.executeStep()) {
        tables[column.getColumn(0).getString()].push_back(column.getColumn(1).getString());
    }
    return tables;
}

}  // namespace

int current_schema() { return static_cast<int>(migrations.size()); }

void migrate(SQLite::Database& database, const log::Listener& listener) {
    WriteTransaction transaction(database);
    // The version is read under the lock, since another process may have migrated the log meanwhile.
    for (int version = database.execAndGet("PRAGMA user_version"); version < current_schema(); ++version) {
        listener(log::Level::debug, fmt::format("taking the log to schema version {}", version + 1));
        database.exec(migrations.at(static_cast<std::size_t>(version)));
        database.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version + 1));
    }
    transaction.commit();
}

// A temporary view belongs to the connection, and hides the table of the same name.
void present_as_current(SQLite::Database& database, int version) {
    ColumnsByTable old_tables = tables_of_schema(version);
    for (const auto& [table, columns] : tables_of_schema(current_schema())) {
        std::vector<std::string> values = old_tables[table];
        if (values == columns) {
            continue;
        }
        const std::string source = values.empty() ? "WHERE false" : "FROM main." + table;
        values.resize(columns.size(), "NULL");  // ALTER TABLE adds columns at the end
        database.exec(fmt::format("CREATE TEMP VIEW {} ({}) AS SELECT {} {}", table, fmt::join(columns, ", "),
                                  fmt::join(values, ", "), source));
    }
}

}  // namespace warcast::db
