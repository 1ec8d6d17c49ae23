#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/version.hpp>
#include <warcast/db/storage/input_json.hpp>
#include <warcast/db/storage/schema.hpp>
#include <warcast/db/storage/writer.hpp>

namespace warcast::db {
namespace {

template <class Value>
void bind_one(SQLite::Statement& statement, int parameter, const Value& value) {
    statement.bind(parameter, value);
}

template <class Value>
void bind_one(SQLite::Statement& statement, int parameter, const std::optional<Value>& value) {
    value ? statement.bind(parameter, *value) : statement.bind(parameter);
}

template <class... Values>
void bind_all(SQLite::Statement& statement, const Values&... values) {
    int parameter = 0;
    statement.reset();
    (bind_one(statement, ++parameter, values), ...);
}

std::int64_t store_map(SQLite::Database& database, std::string_view bytes, const std::string& hash) {
    SQLite::Statement known(database, "SELECT id FROM stored_maps WHERE hash = ?");
    bind_all(known, hash);
    if (known.executeStep()) {
        return known.getColumn(0);
    }
    SQLite::Statement map(database, "INSERT INTO stored_maps (hash, bytes) VALUES (?, ?)");
    bind_all(map, hash, static_cast<std::int64_t>(bytes.size()));
    map.exec();
    const std::int64_t id = database.getLastInsertRowid();

    constexpr std::size_t chunk_bytes = 1 << 20;
    SQLite::Statement chunk(database, "INSERT INTO stored_map_chunks VALUES (?, ?, ?)");
    for (std::int64_t position = 0; !bytes.empty(); ++position) {
        const std::string_view content = bytes.substr(0, chunk_bytes);
        bind_all(chunk, id, position);
        chunk.bindNoCopy(3, content.data(), static_cast<int>(content.size()));
        chunk.exec();
        bytes.remove_prefix(content.size());
    }
    return id;
}

RunId store_run(SQLite::Database& database, const Run& run, const Collected& collected, std::int64_t map) {
    SQLite::Statement row(database, R"(
        INSERT INTO stored_runs
            (time, command, subject, outcome, headline, events, turns, fainted, map, warcast, input, summary,
             seed, survivors, days, schema)
        VALUES (strftime('%Y-%m-%dT%H:%M:%SZ'), ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?))");
    // The summary goes through JSON, so that the columns hold valid UTF-8 whatever bytes a file's name has.
    const std::string json = to_json(run.summary);
    const Summary summary = parse_summary(json);
    const Counts& counts = collected.counts;
    const std::optional<std::uint64_t> seed = run.any_seed();
    bind_all(row, run.command, summary.subject, summary.outcome, summary.headline, counts.events,
             counts.turns, counts.fainted, map, std::string(version()), input_json(run), json,
             seed ? std::optional(std::to_string(*seed)) : std::nullopt, collected.survivors, collected.days,
             current_schema());
    row.exec();
    return database.getLastInsertRowid();
}

void store_plugins(SQLite::Database& database, RunId run, const std::vector<PluginStamp>& plugins) {
    SQLite::Statement plugin(database, "INSERT OR IGNORE INTO stored_plugins VALUES (?, ?, ?, ?, ?)");
    for (const PluginStamp& used : plugins) {
        bind_all(plugin, run, used.kind, used.name, used.version, used.hash);
        plugin.exec();
        if (used.script) {
            SQLite::Statement script(database, "INSERT OR IGNORE INTO stored_scripts VALUES (?, ?, ?)");
            bind_all(script, used.hash, used.script->file, used.script->source);
            script.exec();
        }
    }
}

/// OR FAIL spares SQLite a journal for each statement. Any failure rolls the whole run back in any case.
SQLite::Statement prepare_rows(SQLite::Database& database, RunId run, std::size_t count) {
    const std::vector<char> marks(Row::column_count, '?');
    const std::vector<std::string> rows(count, fmt::format("({},{})", run, fmt::join(marks, ",")));
    return {database, fmt::format("INSERT OR FAIL INTO stored_events (run, {}) VALUES {}", Row::columns,
                                  fmt::join(rows, ","))};
}

void store_rows(SQLite::Database& database, RunId run, const Spool& spool,
                const std::function<void(std::int64_t)>& written) {
    constexpr std::size_t batch = Spool::batch;  // twice as fast as a row at a time
    std::array<Row, batch> rows;
    std::optional<SQLite::Statement> many;
    Spool::Reader reader(spool);
    std::size_t count = 0;
    for (std::int64_t total = 1; reader.read(rows[count]); ++total) {
        if (++count < batch) {
            continue;
        }
        SQLite::Statement& insert = many ? *many : many.emplace(prepare_rows(database, run, batch));
        for (std::size_t index = 0; index < batch; ++index) {
            rows[index].bind(insert, 1 + (static_cast<int>(index) * Row::column_count));
        }
        insert.exec();
        insert.reset();
        insert.clearBindings();
        count = 0;
        written(total);
    }
    SQLite::Statement one = prepare_rows(database, run, 1);
    for (std::size_t index = 0; index < count; ++index) {
        rows[index].bind(one, 1);
        one.exec();
        one.reset();
        one.clearBindings();
    }
}

/// Runs the statement once for each row, with the run, the row's seq and its numbers as the parameters.
void store_each(SQLite::Database& database, RunId run, const Spool& spool, const char* sql) {
    SQLite::Statement insert(database, sql);
    Spool::Reader reader(spool);
    for (Row row; reader.read(row);) {
        bind_all(insert, run, row.seq);
        for (std::size_t index = 0; index < row.number_count; ++index) {
            insert.bind(3 + static_cast<int>(index), row.numbers[index]);
        }
        insert.exec();
    }
}

constexpr const char* insert_effects = R"(
    INSERT OR FAIL INTO stored_effects
    VALUES (?, ?, nullif(?, 0), nullif(?, 0), nullif(?, 0), nullif(?, 0), nullif(?, 0), nullif(?, 0)))";

/// Copies a battle's figures from its first and last events, which must be stored already.
constexpr const char* insert_battle = R"(
    INSERT OR FAIL INTO stored_battles
    SELECT s.run, s.seq, e.seq, s.data ->> 'battle', s.data ->> 'village', s.data ->> 'warriors',
           s.data ->> 'enemy_race', s.data ->> 'enemies', e.data ->> 'outcome', e.data ->> 'survivors',
           e.data ->> 'enemy_survivors', e.data ->> 'turns'
    FROM stored_events AS s JOIN stored_events AS e USING (run)
    WHERE run = ? AND s.seq = ? AND e.seq = ?)";

}  // namespace

Written write_run(const Connection& connection, const Run& run, const MapFile* map,
                  const Collected& collected, const std::function<void(std::int64_t)>& on_rows) {
    const std::string hash = map == nullptr ? "" : content_hash(map->bytes);
    return connection.guarded([&] {
        SQLite::Database& database = connection.database();
        WriteTransaction transaction(database);
        const std::int64_t bytes_before = connection.used_bytes();
        const RunId id =
            store_run(database, run, collected, map == nullptr ? 0 : store_map(database, map->bytes, hash));
        store_plugins(database, id, run.plugins);
        store_rows(database, id, collected.rows, on_rows);
        store_each(database, id, collected.effects, insert_effects);
        store_each(database, id, collected.repeats, "INSERT INTO stored_repeats VALUES (?, ?, ?, ?, ?, ?)");
        store_each(database, id, collected.battles, insert_battle);
        const Written written{id, connection.used_bytes() - bytes_before};
        transaction.commit();
        return written;
    });
}

}  // namespace warcast::db
