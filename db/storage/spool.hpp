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

    /// Gives the rows in order, and leaves the spool as it is. Write nothing while it is in use.
    class Reader {
    public:
        explicit Reader(const Spool& spool) : spool_(spool) {}

        /// False after the last. A row's texts, each with a NUL after it, last until the first row of the
        /// next batch is read.
        bool read(Row& row);

    private:
        bool refill();

        const Spool& spool_;
        std::vector<char> block_;
        std::string_view unread_;
        std::size_t next_block_ = 0;
    };

private:
    struct Block {
        std::fpos_t start{};
        std::size_t size = 0;
    };

    void spill();

    std::vector<char> block_;
    std::size_t used_ = 0;
    std::size_t rows_ = 0;
    std::vector<Block> spilled_;  ///< the blocks that are in the file
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace warcast::db
