// Files that are not plain text.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace warcast::reading {

inline bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// Refuses a file as soon as a piece of it shows that it is not text.
class TextCheck {
public:
    explicit TextCheck(std::string file) : file_(std::move(file)) {}

    /// Takes the pieces in order, each of an even size but for the last. Throws MapError.
    void check(std::string_view piece);

private:
    std::string file_;
    bool begun_ = false;
    bool utf16_ = false;
};

}  // namespace warcast::reading
