#include <cerrno>
#include <system_error>
#include <utility>

#include <warcast/base/message.hpp>
#include <warcast/db/storage/spool.hpp>
#include <warcast/platform/files.hpp>

namespace warcast::db {
namespace {

constexpr std::size_t block_bytes = 1 << 20;

void require_spool(bool worked) {
    if (!worked) {
        throw std::system_error(errno, std::generic_category(), translatable("its temporary file failed"));
    }
}

/// Writes the number as LEB128: seven bits in each byte, the lowest first.
inline void put_number(char*& at, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        *at++ = static_cast<char>(number | 0x80U);
    }
    *at++ = static_cast<char>(number);
}

inline std::uint64_t take_number(const char*& at) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(*at++);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

inline void put_text(char*& at, std::string_view text) {
    put_number(at, text.size());
    if (!text.empty()) {
        at += text.copy(at, text.size());
        *at++ = '\0';
    }
}

inline std::string_view take_text(const char*& at) {
    const auto size = static_cast<std::size_t>(take_number(at));
    return {std::exchange(at, at + size + (size == 0 ? 0 : 1)), size};
}

}  // namespace

void Spool::write(const Row& row) {
    constexpr std::size_t most_besides_text = std::size_t{11} * (Row::column_count + 1);
    const std::size_t most = most_besides_text + row.kind.size() + row.note.size() + row.data.size() +
                             row.text.size() + row.damage_note.size();
    if (block_.size() < used_ + most) {
        block_.resize(2 * (used_ + most));
    }
    char* at = block_.data() + used_;
    put_number(at, static_cast<std::uint64_t>(row.seq));
    put_number(at, static_cast<std::uint64_t>(row.healed));
    put_number(at, row.number_count);
    for (std::size_t index = 0; index < row.number_count; ++index) {
        put_number(at, static_cast<std::uint64_t>(row.numbers[index]));
    }
    for (const std::string_view text : {row.kind, row.note, row.data, row.text, row.damage_note}) {
        put_text(at, text);
    }
    used_ = static_cast<std::size_t>(at - block_.data());
    if (++rows_ % batch == 0 && used_ >= block_bytes) {
        spill();
    }
}

void Spool::spill() {
    if (!file_) {
        file_.reset(platform::open_temporary_file());
    }
    Block block{.size = used_};
    require_spool(
        file_ && std::fseek(file_.get(), 0, SEEK_END) == 0 && std::fgetpos(file_.get(), &block.start) == 0 &&
        std::fwrite(block_.data(), 1, used_, file_.get()) == used_ && std::fflush(file_.get()) == 0);
    spilled_.push_back(block);
    used_ = 0;
}

bool Spool::Reader::read(Row& row) {
    if (unread_.empty() && !refill()) {
        return false;
    }
    const char* at = unread_.data();
    row.seq = static_cast<std::int64_t>(take_number(at));
    row.healed = static_cast<std::int64_t>(take_number(at));
    row.number_count = static_cast<std::size_t>(take_number(at));
    for (std::size_t index = 0; index < row.number_count; ++index) {
        row.numbers[index] = static_cast<std::int64_t>(take_number(at));
    }
    for (std::string_view* text : {&row.kind, &row.note, &row.data, &row.text, &row.damage_note}) {
        *text = take_text(at);
    }
    unread_.remove_prefix(static_cast<std::size_t>(at - unread_.data()));
    return true;
}

/// The blocks in the file come first, and then the one in memory.
bool Spool::Reader::refill() {
    if (next_block_ < spool_.spilled_.size()) {
        const auto& [start, size] = spool_.spilled_[next_block_];
        block_.resize(size);
        require_spool(std::fsetpos(spool_.file_.get(), &start) == 0 &&
                      std::fread(block_.data(), 1, size, spool_.file_.get()) == size);
        unread_ = {block_.data(), block_.size()};
    } else if (next_block_ == spool_.spilled_.size()) {
        unread_ = {spool_.block_.data(), spool_.used_};
    }
    ++next_block_;
    return !unread_.empty();
}

}  // namespace warcast::db
