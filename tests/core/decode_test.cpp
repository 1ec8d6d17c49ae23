#include <gtest/gtest.h>

#include <warcast/base/decode.hpp>

namespace warcast {
namespace {

std::string decoded(std::string_view bytes, Encodings encodings) {
    std::string storage;
    return std::string(decode_text(bytes, encodings, storage));
}

TEST(DecodeText, GivesOneTextForEveryUsualEncoding) {
    using namespace std::string_view_literals;
    for (const std::string_view bytes : {"ño"sv, "\uFEFFño"sv, "n\u0303\u200Bo"sv, "\xF1o"sv,
                                         "\xFF\xFE\xF1\0o\0"sv, "\xFE\xFF\0\xF1\0o"sv}) {
        EXPECT_EQ(decoded(bytes, Encodings::any_usual), "ño");
    }
    for (const std::string_view bytes : {"a\0b"sv, "\x81"sv, "\xFF\xFE\xF1"sv, "%PDF-1.4"sv}) {
        EXPECT_THROW(decoded(bytes, Encodings::any_usual), NotText);
    }
}

TEST(DecodeText, TakesOnlyTheMarkOffAScript) {
    EXPECT_EQ(decoded("\uFEFFn\u0303\u200B\xF1", Encodings::utf8_as_it_is), "n\u0303\u200B\xF1");
}

}  // namespace
}  // namespace warcast
