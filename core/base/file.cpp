#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/memory.hpp>
#include <warcast/base/text.hpp>

namespace warcast {
namespace {

[[noreturn]] void refuse_file(std::string_view name) {
    const char* cause = errno == EISDIR ? "it is a folder" : std::strerror(errno);
    throw InputError(fmt::format("{}: cannot be read: {}", printable(name), cause));
}

std::string read_stream(std::FILE* stream, std::string_view name) {
    const auto check_size = [name](std::size_t size) {
        if (size > limits::file_bytes) {
            throw LimitError(fmt::format("{}: the file is past the limit of 2 GiB", printable(name)));
        }
    };
    struct stat status{};
    const bool regular = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    const auto expected = regular ? static_cast<std::size_t>(status.st_size) : 0;
    check_size(expected);

    constexpr std::size_t piece = 256 << 10;  // stays in the cache between being zeroed and being filled
    std::string bytes;
    reserve_large(bytes, expected + piece);
    while (std::feof(stream) == 0) {
        const std::size_t size = bytes.size();
        const std::size_t wanted = size < expected ? std::min(piece, expected - size + 1) : piece;
        bytes.resize(size + wanted);
        bytes.resize(size + std::fread(bytes.data() + size, 1, wanted, stream));
        if (std::ferror(stream) != 0) {
            refuse_file(name);
        }
        check_size(bytes.size());
    }
    return bytes;
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) {
        refuse_file(path.native());
    }
    return read_stream(file.get(), path.native());
}

std::string read_standard_input() { return read_stream(stdin, "stdin"); }

std::string content_hash(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace warcast
