#include <fstream>

#include <gmock/gmock.h>

#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>

#include "support/sandbox.hpp"
#include "support/throws.hpp"

namespace warcast::testing {

TEST(Text, GroupsDigitsAndCountsThings) {
    EXPECT_EQ(numeral(1234567).english(), "1,234,567");
    EXPECT_EQ(numeral(-1000).english(), "-1,000");
    EXPECT_EQ(or_list(std::vector{"a", "b", "c"}).english(), "a, b or c");
}

TEST(Text, EscapesAllThatCouldSteerATerminal) {
    EXPECT_EQ(printable("Ávila 城 🏰"), "Ávila 城 🏰");
    EXPECT_EQ(printable("\x1b[2J\a\n"), R"(\x1b[2J\x07\x0a)");
    EXPECT_EQ(printable("\x7f\u009b\u2028"), R"(\u007f\u009b\u2028)");
    EXPECT_EQ(printable("\x9b \xC0\x80 \xED\xA0\x80 \xE2\x82"), R"(\x9b \xc0\x80 \xed\xa0\x80 \xe2\x82)");
}

TEST(Text, QuotesCutLongTextBetweenCharacters) {
    EXPECT_EQ(quote(std::string(59, 'a') + "ñandú"), '"' + std::string(59, 'a') + "ñ...\"");
}

TEST(Text, SuggestsOnlyWhatIsNear) {
    const std::vector<std::string> races{"Wrives", "Reralopes"};
    EXPECT_EQ(closest("wirves", races), "Wrives");
    EXPECT_EQ(closest("Relalope", races), "Reralopes");
    EXPECT_EQ(closest("Elves", races), std::nullopt);
}

TEST(Text, RefusesNumbersByQuotingThem) {
    EXPECT_EQ(parse_integer("10", verbatim("N"), 0, 10), 10);
    EXPECT_REFUSED(parse_integer("1O", verbatim("N"), 0, 10), R"(N must be a whole number, not "1O")");
    EXPECT_REFUSED(parse_integer("", verbatim("N"), 0, 10), "whole number");
    EXPECT_REFUSED(parse_integer("-99999999999999999999", verbatim("N"), 0, 10), "at least 0");
    EXPECT_REFUSED(parse_integer("11", verbatim("N"), 0, 10), R"("11" is past the limit of 10)");
    EXPECT_REFUSED(parse_integer("99999999999999999999", verbatim("N"), 0, 10), "limit");
}

TEST(Limits, SumsAndProductsNeverWrap) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
    EXPECT_EQ(checked_sum(most - 1, 1), most);
    EXPECT_THROW(checked_sum(most, 1), LimitError);
    EXPECT_THROW(checked_product(most / 2, 3), LimitError);
}

TEST(File, IsReadWholeOrRefusedBeforeReading) {
    const Sandbox sandbox;
    const std::string content(700'000, 'x');
    sandbox.write("file", content);
    EXPECT_EQ(read_file(sandbox.path("file")), content);
    resize_file(sandbox.path("file"), limits::file_bytes + 1);
    EXPECT_REFUSED(read_file(sandbox.path("file")), "past the limit of 2 GiB");
}

}  // namespace warcast::testing
