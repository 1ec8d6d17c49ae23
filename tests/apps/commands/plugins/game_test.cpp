// What warcast adds to a game that it has never seen.
#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

class ForeignGame : public PluginTools {
protected:
    ForeignGame() { write("extra/WALK.SO", read_file(sample_plugin("walk"))); }

    Finished walk(Words words) const {
        words.insert(words.begin(), {"--plugins", "extra", "walk"});
        return run(words);
    }
};

TEST_F(ForeignGame, KeepsItsValuesInSpanish) {
    write("extra/walk.es.po",
          "msgid \"Moved to {}\"\nmsgstr \"Fue a {}\"\n\n"
          "msgid \"{} step\"\nmsgid_plural \"{} steps\"\nmsgstr[0] \"{} paso\"\nmsgstr[1] \"{} pasos\"\n");
    const auto spanish = [this](const std::string& line) { return walk({"say", line, "--lang", "es"}).out; };
    for (const std::string value : {"10.0.2", "1.10", "3,4", "1,200", "1.5, 2.5"}) {
        EXPECT_EQ(spanish("Moved to " + value), "Fue a " + value + "\n");
        EXPECT_EQ(spanish(value), value + "\n");
    }
    EXPECT_EQ(spanish("1,200 steps"), "1.200 pasos\n");
    EXPECT_EQ(spanish("3,4 steps"), "3,4 pasos\n");
}

TEST_F(ForeignGame, RepeatsAnUnrecordedRollWithItsSeed) {
    const Finished first = walk({"roll"});
    const std::size_t start = first.err.find("--seed ") + 7;
    const std::string seed = first.err.substr(start, first.err.find(' ', start) - start);
    EXPECT_EQ(walk({"roll", "--seed", seed}).out, first.out);
    EXPECT_NE(walk({"roll", "--seed", "1"}).out, walk({"roll", "--seed", "2"}).out);
}

TEST_F(ForeignGame, TakesNoSeedInSilenceOrInPlaceOfItsOwn) {
    EXPECT_THAT(walk({"say", "--seed", "1"}).err, HasSubstr("--seed changes nothing"));
    EXPECT_EQ(walk({"sow", "--seed", "wheat"}).code, 0);
    EXPECT_THAT(refusal({"risk", "odds", "3", "2", "--seed", "1"}), HasSubstr("--seed"));
}

}  // namespace
}  // namespace warcast::testing
