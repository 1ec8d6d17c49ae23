// The one place where a file's bytes become text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <warcast/base/error.hpp>

namespace warcast {

/// A file is not text in any encoding that warcast reads. The message gives the cause.
class NotText : public InputError {
public:
    NotText(const Message& cause, const Message& mend)
        : InputError(cause), mend_(std::make_shared<const Message>(mend)) {}

    [[nodiscard]] const Message& mend() const { return *mend_; }

private:
    std::shared_ptr<const Message> mend_;  // shared, so that copying the error cannot throw
};

enum class Encodings : std::uint8_t {
    /// For scripts and catalogues, where every byte counts. Only a byte order mark is taken off, and the
    /// parser judges the rest.
    utf8_as_it_is,
    /// For maps and answers, which people save from any program: UTF-8, UTF-16 with a byte order mark, or
    /// Windows-1252. The text has composed accents, no invisible characters, and only CR and LF to end a
    /// line.
    any_usual,
};

/// The bytes as UTF-8 without a byte order mark. The result is the end of either `bytes` or `storage`. Throws
/// NotText.
std::string_view decode_text(std::string_view bytes, Encodings encodings, std::string& storage);

inline bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// Refuses a file as soon as a piece of it shows that it is not text, so that an endless one is not read.
class TextCheck {
public:
    /// Takes the pieces in order, each of an even size but for the last. Throws NotText.
    void operator()(std::string_view piece);

private:
    bool begun_ = false;
    bool utf16_ = false;
};

}  // namespace warcast
