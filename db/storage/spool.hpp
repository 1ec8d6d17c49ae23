#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include <warcast/db/storage/row.hpp>

namespace warcast::db {

/// Holds a run's rows until it ends: a megabyte in memory, and the rest in a temporary file with no name.
/// Throws std::system_error if that file fails.
class Spool {
public:
    void write(const Row& row);

    /// Ends the writing. read() then gives the rows in order, and false after the last.
    void rewind();
    bool read(Row& row);

private:
    void put(std::uint64_t number);
    void put(const std::string& text);
    std::uint64_t get_number();
    void get(std::string& text);
    void spill();
    bool refill();

    std::string block_;  // always whole rows
    std::size_t at_ = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace warcast::db
