#include <cerrno>
#include <filesystem>
#include <system_error>

#include <unistd.h>

#include <warcast/db/storage/spool.hpp>

namespace warcast::db {
namespace {

constexpr std::size_t block_bytes = 1 << 20;

void require_spool(bool worked) {
    if (!worked) {
        throw std::system_error(errno, std::generic_category(), "its temporary file failed");
    }
}

/// std::tmpfile would ignore TMPDIR.
std::FILE* nameless_file() {
    std::string name = std::filesystem::temp_directory_path() / "warcast-XXXXXX";
    const int descriptor = mkstemp(name.data());
    require_spool(descriptor >= 0);
    unlink(name.c_str());
    return fdopen(descriptor, "w+b");
}

}  // namespace

void Spool::write(const Row& row) {
    put(static_cast<std::uint64_t>(row.seq));
    put(row.kind);
    put(row.number_count);
    for (std::size_t index = 0; index < row.number_count; ++index) {
        put(static_cast<std::uint64_t>(row.numbers[index]));
    }
    put(row.note);
    put(row.data);
    put(row.text);
    if (block_.size() >= block_bytes) {
        spill();
    }
}

void Spool::rewind() {
    if (file_) {
        spill();
        require_spool(std::fseek(file_.get(), 0, SEEK_SET) == 0);
    }
    at_ = 0;
}

bool Spool::read(Row& row) {
    if (at_ == block_.size() && !refill()) {
        return false;
    }
    row.seq = static_cast<std::int64_t>(get_number());
    get(row.kind);
    row.number_count = get_number();
    for (std::size_t index = 0; index < row.number_count; ++index) {
        row.numbers[index] = static_cast<std::int64_t>(get_number());
    }
    get(row.note);
    get(row.data);
    get(row.text);
    return true;
}

/// Seven bits a byte, low bits first.
void Spool::put(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        block_ += static_cast<char>(number | 0x80U);
    }
    block_ += static_cast<char>(number);
}

void Spool::put(const std::string& text) {
    put(text.size());
    if (!text.empty()) {
        block_ += text;
    }
}

std::uint64_t Spool::get_number() {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(block_[at_++]);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

void Spool::get(std::string& text) {
    const std::size_t size = get_number();
    text.assign(block_, at_, size);
    at_ += size;
}

void Spool::spill() {
    if (!file_) {
        file_.reset(nameless_file());
    }
    const std::size_t size = block_.size();
    require_spool(file_ && std::fwrite(&size, sizeof size, 1, file_.get()) == 1 &&
                  std::fwrite(block_.data(), 1, size, file_.get()) == size);
    block_.clear();
}

bool Spool::refill() {
    std::size_t size = 0;
    if (!file_ || std::fread(&size, sizeof size, 1, file_.get()) != 1) {
        require_spool(!file_ || std::ferror(file_.get()) == 0);
        return false;
    }
    block_.resize(size);
    at_ = 0;
    require_spool(std::fread(block_.data(), 1, size, file_.get()) == size);
    return size > 0;
}

}  // namespace warcast::db
