#pragma once

#include <cstdio>
#include <memory>
#include <vector>

#include <warcast/db/storage/row.hpp>

namespace warcast::db {

/// Holds a run's rows until it ends: a megabyte in memory, and the rest in a temporary file with no name.
/// Throws std::system_error if that file fails.
class Spool {
public:
    /// The rows of one batch are in memory together.
    static constexpr std::size_t batch = 64;

    void write(const Row& row);

    /// Ends the writing. read() then gives the rows in order, and false after the last. A row's texts, each
    /// with a NUL after it, last until the first row of the next batch is read.
    void rewind();
    bool read(Row& row);

private:
    void spill();
    bool refill();

    std::vector<char> block_;
    std::size_t used_ = 0;
    std::size_t read_ = 0;
    std::size_t rows_ = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace warcast::db
