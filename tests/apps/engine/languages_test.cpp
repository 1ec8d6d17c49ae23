#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class Languages : public Cli {
protected:
    /// The first word of the help's usage line tells the language.
    std::string usage_word(const std::map<std::string, std::string>& environment, Words words = {}) const {
        words.emplace_back("--help");
        const std::string line = lines_of(text(words, {.environment = environment})).at(1);
        return line.substr(0, line.find(':'));
    }
};

TEST_F(Languages, ComeFromTheFlagAndThenFromEachVariableInTurn) {
    EXPECT_EQ(usage_word({}), "Usage");
    std::map<std::string, std::string> environment;
    for (const char* name : {"LANG", "LC_MESSAGES", "LC_ALL", "LANGUAGE", "WARCAST_LANG"}) {
        environment[name] = "es_AR.UTF-8";
        EXPECT_EQ(usage_word(environment), "Uso") << name;
        EXPECT_EQ(usage_word(environment, {"--lang", "en"}), "Usage") << name;
        environment[name] = "en_GB";
    }
    EXPECT_EQ(usage_word(environment, {"--lang=es"}), "Uso");
}

TEST_F(Languages, ThatAreUnknownGiveEnglishOrTheNextInAList) {
    EXPECT_EQ(usage_word({{"LC_ALL", "fr_FR"}, {"LANG", "es"}}), "Usage");
    EXPECT_EQ(usage_word({{"LC_ALL", ""}, {"LANG", "es"}}), "Uso");
    EXPECT_EQ(usage_word({{"LANGUAGE", "gn:es:en"}}), "Uso");
    EXPECT_EQ(usage_word({{"LANGUAGE", "en:es"}}), "Usage");
    EXPECT_THAT(refusal({"history", "--lang", "fr"}), HasSubstr("--lang must be en or es, not \"fr\""));
}

TEST_F(Languages, ApplyToUsageErrors) {
    EXPECT_EQ(
        refusal({"predcit", "--lang", "es"}),
        "error: no existe el comando \"predcit\": ¿quisiste decir predict?\nConsulta `warcast --help`.\n");
}

TEST_F(Languages, AThirdIsOneFile) {
    write(".local/share/warcast/locale/fr.po",
          "msgid \"Usage: {} [OPTIONS]\"\nmsgstr \"Emploi: {} [OPTIONS]\"\n");
    EXPECT_EQ(usage_word({{"LANG", "fr_CA.UTF-8"}}), "Emploi");
    EXPECT_THAT(text({"--lang", "fr", "--help"}), HasSubstr("Show this help"));
    EXPECT_THAT(refusal({"history", "--lang", "de"}), HasSubstr("en, es or fr"));
}

TEST_F(Languages, FallBackSentenceBySentence) {
    const std::string usage = "msgid \"Usage: {} [OPTIONS]\"\nmsgstr \"Modo: {} [OPCIONES]\"\n";
    write(".local/share/warcast/locale/es_AR.po", usage);
    write(".local/share/warcast/locale/pt_BR.po", usage);
    const std::string spanish = text({"--help", "--lang", "es"});
    const std::string mixed = std::string(spanish).replace(spanish.find("Uso:"), 3, "Modo");

    EXPECT_EQ(text({"--help", "--lang", "es_AR"}), mixed);
    EXPECT_EQ(text({"--help", "--lang", "es-MX"}), spanish);
    EXPECT_EQ(text({"--help"}, {.environment = {{"LANGUAGE", "pt_BR:es"}}}), mixed);
    EXPECT_THAT(text({"--help"}, {.environment = {{"LANGUAGE", "pt_BR:en:es"}}}),
                HasSubstr("Show this help"));
    EXPECT_EQ(usage_word({}, {"--lang", "pt-BR"}), "Modo");
    EXPECT_EQ(usage_word({}, {"--lang", "pt-br"}), "Modo");
}

TEST_F(Languages, APluginMayBringItsOwnOrNone) {
    const Words help{"coin", "--help", "--lang", "es", "--plugins", "extra"};
    std::filesystem::create_directory(path("extra"));
    std::filesystem::copy(WARCAST_FIXTURE_PLUGINS "/coin.so", path("extra"));
    EXPECT_THAT(text(help), StartsWith("Toss a coin\nUso: warcast coin"));

    write("extra/coin.es.po", "msgid \"Toss a coin\"\nmsgstr \"Lanza una moneda\"\n");
    EXPECT_THAT(text(help), StartsWith("Lanza una moneda\nUso: warcast coin"));
    EXPECT_THAT(text({"plugins", "list", "--lang", "es", "--plugins", "extra"}),
                HasSubstr("Lanza una moneda"));

    const Words regional{"coin", "--help", "--lang", "es-MX", "--plugins", "extra"};
    EXPECT_THAT(text(regional), StartsWith("Lanza una moneda\n"));
    write("extra/coin.es_MX.po", "msgid \"Toss a coin\"\nmsgstr \"Echa un volado\"\n");
    EXPECT_THAT(text(regional), StartsWith("Echa un volado\nUso: warcast coin"));
}

TEST_F(Languages, AFaultyCatalogueIsAWarningAndEnglishReadsNone) {
    write("extra/coin.es.po", "\nmoneda\n");
    const Finished spanish = run({"--help", "--lang", "es", "--plugins", "extra"});
    EXPECT_EQ(spanish.code, 0);
    EXPECT_THAT(spanish.err, HasSubstr("se omitieron las traducciones de extra/coin.es.po:2: "));

    write("extra/coin.en.po", "coin\n");
    EXPECT_THAT(run({"--help", "--plugins", "extra"}).err, IsEmpty());
}

TEST_F(Languages, ReachThePluginChecksFindingsButNotItsJson) {
    const std::string coin = WARCAST_FIXTURE_PLUGINS "/coin.so";
    EXPECT_THAT(text({"plugins", "check", coin, "--lang", "es"}),
                AllOf(HasSubstr("con su punto de entrada"), HasSubstr("pasa las pruebas.")));
    EXPECT_EQ(json({"plugins", "check", coin, "--lang", "es"}), json({"plugins", "check", coin}));
}

}  // namespace
}  // namespace warcast::testing
