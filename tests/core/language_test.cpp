#include <gmock/gmock.h>

#include <warcast/base/error.hpp>
#include <warcast/language/language.hpp>

namespace warcast {
namespace {

Language sample_language() {
    Language language("es");
    language.add(parse_catalogue(R"(
msgid "{} beat {}"
msgstr "{1} perdió "
  "ante {0}"

#, fuzzy
msgid "rest"
msgstr "resto"

msgid "march"
msgstr ""

msgid "none"
msgstr "ninguno"

msgctxt "route"
msgid "none"
msgstr "\"ninguna\"\n"

msgctxt "between thousands"
msgid ","
msgstr "."

msgctxt "before decimals"
msgid "."
msgstr ","
)",
                                 "es.po"));
    language.add(parse_catalogue(R"(
msgid "none"
msgstr "nada"

msgid "heads"
msgstr "cara"

msgid "{} toss gave {}"
msgid_plural "{} tosses gave {}"
msgstr[0] "{} tirada dio {}"
msgstr[1] "{} tiradas dieron {}"
)",
                                 "coin.es.po"),
                 "coin");
    return language;
}

std::string forms_chosen(std::string_view rule, const std::vector<std::int64_t>& counts) {
    std::string forms;
    for (const std::int64_t count : counts) {
        forms += std::to_string(plural_form(rule, count));
    }
    return forms;
}

TEST(Messages, FillTheirPlaceholdersOnce) {
    EXPECT_EQ(msg("{1} and {0}, {0}", "a", "{}").english(), "{} and a, a");
    EXPECT_EQ(verbatim("{x} {} {7} {", "a").english(), "{x} a {7} {");
    EXPECT_EQ(Message(std::string("{}")).english(), "{}");
}

TEST(Messages, GroupNumbersAndJoinLists) {
    EXPECT_EQ(msg("{} {} {}", 999, -100, -1234567).english(), "999 -100 -1,234,567");
    EXPECT_EQ(plural("{} day", "{} days", 1).english(), "1 day");
    EXPECT_EQ(plural("{} day", "{} days", 0).english(), "0 days");
    EXPECT_EQ(and_list(std::vector<std::string>{"a", "b", "c"}).english(), "a, b and c");
    EXPECT_EQ(or_list(std::vector<std::string>{"a"}).english(), "a");
}

TEST(PluralRules, OfEnglishFrenchPolishAndArabic) {
    EXPECT_EQ(forms_chosen("", {0, 1, 2, -1}), "1010");
    EXPECT_EQ(forms_chosen("(n > 1)", {0, 1, 2}), "001");
    EXPECT_EQ(forms_chosen("(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)",
                           {0, 1, 2, 5, 12, 21, 22, 112}),
              "20122212");
    EXPECT_EQ(forms_chosen("n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5",
                           {0, 1, 2, 3, 11, 100, 102, 110}),
              "01234553");
}

TEST(PluralRules, ThatAreMalformedGiveTheFirstForm) {
    EXPECT_EQ(plural_form("n % 0", 3), 0U);
    EXPECT_EQ(plural_form(std::string(100'000, '('), 3), 0U);
}

TEST(Translations, ReorderValuesAndChangeTheMarksOfNumbers) {
    const Language spanish = sample_language();
    EXPECT_EQ(spanish(msg("{} beat {}", 1200, "none")), "none perdió ante 1.200");
    EXPECT_EQ(spanish(numeral(std::string("1,234.5"))), "1.234,5");
}

TEST(Translations, ThatAreFuzzyOrEmptyLeaveEnglish) {
    const Language spanish = sample_language();
    EXPECT_EQ(spanish(msg("rest")), "rest");
    EXPECT_EQ(spanish(msg("march")), "march");
}

TEST(Translations, OfAPluginDoNotReplaceTheHosts) {
    const Language spanish = sample_language();
    EXPECT_EQ(spanish(msg("none")), "ninguno");
    EXPECT_EQ(spanish(looked_up("none", "coin")), "nada");
    EXPECT_EQ(spanish(looked_up("none", "dice")), "ninguno");
    EXPECT_EQ(spanish(msg_as("route", "none")), "\"ninguna\"\n");
}

TEST(Translations, AreFoundForAGamesFinishedText) {
    const Language spanish = sample_language();
    EXPECT_EQ(spanish(spanish.recognise("1 toss gave heads", "coin")), "1 tirada dio cara");
    EXPECT_EQ(spanish(spanish.recognise("1,200 tosses gave 0.5%", "coin")), "1.200 tiradas dieron 0.5%");
    EXPECT_EQ(spanish(spanish.recognise("some tosses gave {}", "coin")), "some tosses gave {}");
    EXPECT_EQ(spanish(spanish.recognise("heads", "dice")), "heads");
}

TEST(Translations, AreReadAsGettextReadsThem) {
    Language language("es");
    language.add(parse_catalogue(R"(
#, fuzzy
#~ msgid "old"
#~ msgstr "viejo"

msgid "ye" "ar" msgstr"a\303" "\261o\x21\r\1011\\" # a comment

msgid "{} day"
msgid_plural "{} days"
msgstr[1] "{} días"
msgstr[0] "{} día"

msgid "{} road"
msgid_plural "{} roads"
msgstr[1] "{} caminos"
)",
                                 "es.po"));
    EXPECT_EQ(language(msg("year")), "año!\rA1\\");
    EXPECT_EQ(language(plural("{} day", "{} days", 1)), "1 día");
    EXPECT_EQ(language(plural("{} day", "{} days", 2)), "2 días");
    EXPECT_EQ(language(plural("{} road", "{} roads", 1)), "1 road");
}

TEST(Translations, KeepThePluralRuleOfTheirOwnCatalogue) {
    Language language("pt_BR");
    language.add(parse_catalogue(R"(msgid "" msgstr "plural=n > 1;")", "pt_BR.po"));
    language.add(parse_catalogue(R"(msgid "" msgstr "plural=n != 1;"
msgid "{} day" msgid_plural "{} days" msgstr[0] "{} dia" msgstr[1] "{} dias")",
                                 "pt.po"));
    EXPECT_EQ(language(plural("{} day", "{} days", 0)), "0 dias");
}

TEST(Translations, InAnotherEncodingAreRefusedWithTheRemedy) {
    for (const char* latin : {"msgid \"year\"\nmsgstr \"a\361o\"", "msgid \"year\"\nmsgstr \"a\\361o\""}) {
        EXPECT_THAT([&] { parse_catalogue(latin, "xx.po"); },
                    ::testing::ThrowsMessage<InputError>(::testing::ContainsRegex("xx.po:2: .*msgconv")));
    }
}

TEST(Translations, AFaultyLineIsNamed) {
    for (const char* faulty :
         {"#\nmsgid \"open", "\nmsgid", "\n\"stray\"", "\nmsg \"a\"", "\nmsgid \"a\" b", "\nmsgid \"a\\\"",
          "\nmsgid \"\\q\"", "\nmsgid \"\\777\"", "\nmsgstr[x] \"a\"", "msgstr[0] \"a\"\nmsgstr[0] \"b\""}) {
        EXPECT_THAT([&] { parse_catalogue(faulty, "xx.po"); },
                    ::testing::ThrowsMessage<InputError>(::testing::StartsWith("xx.po:2: ")));
    }
}

}  // namespace
}  // namespace warcast
