#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class Catalogues : public Cli {
protected:
    Finished check(const std::string& catalogue) const {
        return run({"template.pot", catalogue}, {.program = WARCAST_SOURCE "/apps/locale/check.sh"});
    }

    /// Checks a catalogue that gives these translations to a sentence and a plural.
    Finished check_sample(const std::string& sentence, const std::string& many = "{} días") const {
        const auto catalogue = [](const std::string& text, const std::string& one, const std::string& more) {
            return "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                   "\"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\n" +
                   text + "\n\nmsgid \"a day\"\nmsgid_plural \"{} days\"\nmsgstr[0] \"" + one +
                   "\"\nmsgstr[1] \"" + more + "\"\n";
        };
        write("template.pot", catalogue(R"(msgid "{} beat {}" msgstr "")", "", ""));
        write("xx.po", catalogue(sentence, "un día", many));
        return check("xx.po");
    }
};

TEST_F(Catalogues, TranslateEverySentenceInTheSource) {
    write("template.pot", text({}, {.program = WARCAST_SOURCE "/apps/locale/extract.sh"}));
    Words names;
    for (const auto& file : std::filesystem::directory_iterator(WARCAST_SOURCE "/apps/locale")) {
        if (file.path().extension() == ".po") {
            names.push_back(file.path().filename());
            const Finished checked = check(file.path());
            EXPECT_EQ(checked.code, 0) << checked.err << "Run ./dev translate, and fill in " << file;
        }
    }
    EXPECT_THAT(names, ::testing::Contains("es.po"));
}

TEST_F(Catalogues, MayReorderPlaceholders) {
    const Finished checked = check_sample(R"(msgid "{} beat {}" msgstr "{1} perdió ante {0}")");
    EXPECT_EQ(checked.code, 0) << checked.err;
}

TEST_F(Catalogues, FailForASentenceThatIsMissingEmptyOrFuzzy) {
    for (const auto& [entry, cause] :
         {std::pair{"", "not defined"},
          {R"(msgid "{} beat {}" msgstr "")", "untranslated"},
          {"#, fuzzy\nmsgid \"{} beat {}\" msgstr \"{} venció a {}\"", "needs to be reviewed"}}) {
        const Finished checked = check_sample(entry);
        EXPECT_EQ(checked.code, 1) << entry;
        EXPECT_THAT(checked.err, HasSubstr(cause));
    }
}

TEST_F(Catalogues, FailForPlaceholdersThatDiffer) {
    for (const auto& [sentence, many] : {std::pair<std::string, std::string>{"{} venció", "{} días"},
                                         {"{0} venció a {0}", "{} días"},
                                         {"{} venció a {} en {}", "{} días"},
                                         {"{} venció a {}", "días"}}) {
        const Finished checked = check_sample(R"(msgid "{} beat {}" msgstr ")" + sentence + '"', many);
        EXPECT_EQ(checked.code, 1) << sentence;
        EXPECT_THAT(checked.err, HasSubstr("the placeholders differ"));
    }
}

TEST_F(Catalogues, FailIfNoSentenceWasExtracted) {
    write("template.pot", "");
    EXPECT_EQ(check(WARCAST_SOURCE "/apps/locale/es.po").code, 1);
}

}  // namespace
}  // namespace warcast::testing
