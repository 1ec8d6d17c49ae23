#include <cerrno>
#include <cstdio>
#include <memory>

#include <fmt/format.h>
#include <xxhash.h>

#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/memory.hpp>
#include <warcast/base/text.hpp>
#include <warcast/platform/files.hpp>

namespace warcast {
namespace {

[[noreturn]] void refuse_file(std::string_view name) {
    const Message cause = errno == EISDIR ? msg("it is a folder") : system_message(errno);
    throw InputError(verbatim("{}: {}", printable(name), msg("cannot be read: {}", cause)));
}

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr std::size_t piece_bytes = 256 << 10;  // stays in the cache between being zeroed and being filled
constexpr std::size_t most_of_a_stream_in_memory = (128 << 20) - piece_bytes;

/// Reads a file or a stream to its end, a piece at a time.
class Intake {
public:
    Intake(std::FILE* stream, std::string_view name, PieceCheck check)
        : stream_(stream), name_(name), check_(std::move(check)) {}

    std::string read() {
        const auto known_size = platform::regular_file_size(stream_);
        check_size(known_size.value_or(0));
        const auto expected = static_cast<std::size_t>(known_size.value_or(0));

        std::string bytes;
        reserve_large(bytes, expected + piece_bytes);
        while (std::feof(stream_) == 0) {
            if (!known_size && bytes.size() == most_of_a_stream_in_memory) {
                if (const OpenFile spill(platform::open_temporary_file(), std::fclose); spill) {
                    return read_through(spill.get(), std::move(bytes));
                }
            }
            const std::size_t size = bytes.size();
            append_piece(bytes, size < expected ? std::min(piece_bytes, expected - size + 1) : piece_bytes);
        }
        return bytes;
    }

private:
    void check_size(std::uint64_t size) const {
        if (size > limits::file_bytes) {
            throw LimitError(
                verbatim("{}: {}", printable(name_), msg("the file is past the limit of 2 GiB")));
        }
    }

    void append_piece(std::string& bytes, std::size_t wanted) {
        const std::size_t size = bytes.size();
        bytes.resize(size + wanted);
        bytes.resize(size + std::fread(bytes.data() + size, 1, wanted, stream_));
        if (std::ferror(stream_) != 0) {
            refuse_file(name_);
        }
        total_ += bytes.size() - size;
        check_size(total_);
        if (check_) {
            check_(std::string_view(bytes).substr(size));
        }
    }

    /// A long stream may be endless, so the rest of it waits on disk until it is known to be within the
    /// limit.
    std::string read_through(std::FILE* spill, std::string bytes) {
        for (std::string piece; std::feof(stream_) == 0; piece.clear()) {
            append_piece(piece, piece_bytes);
            if (std::fwrite(piece.data(), 1, piece.size(), spill) != piece.size()) {
                refuse_file(name_);
            }
        }
        const std::size_t head = bytes.size();
        bytes.resize(total_);
        if (std::fseek(spill, 0, SEEK_SET) != 0 ||
            std::fread(bytes.data() + head, 1, total_ - head, spill) != total_ - head) {
            refuse_file(name_);
        }
        return bytes;
    }

    std::FILE* stream_;
    std::string_view name_;
    PieceCheck check_;
    std::size_t total_ = 0;
};

std::string open_and_read(const std::filesystem::path& path, const PieceCheck& check) {
    const std::string name = path.string();
    const OpenFile file(platform::open_to_read(path), std::fclose);
    if (!file) {
        refuse_file(name);
    }
    return Intake(file.get(), name, check).read();
}

}  // namespace

std::string read_file(const std::filesystem::path& path) { return open_and_read(path, {}); }

std::string read_standard_input() { return read_input("-", {}); }

std::string read_input(const std::filesystem::path& path, const PieceCheck& check) {
    return path == "-" ? Intake(stdin, "stdin", check).read() : open_and_read(path, check);
}

std::string content_hash(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace warcast
