// Faults of maps and plugins, as a reader of Spanish meets them.
#include "apps/cli_test.hpp"

namespace warcast::testing {

class SpanishFaults : public Cli {
protected:
    SpanishFaults() { write("faulty.txt", "3\n1 1O0 Wrives propio\n2 5 Wrives enemgo\n1 -> 2\n1 7 4\n"); }
};

TEST_F(SpanishFaults, NameTheLineTheCauseAndTheMend) {
    const std::string said = refusal({"predict", "faulty.txt", "--lang", "es"});
    EXPECT_THAT(said,
                HasSubstr("faulty.txt:1: la cantidad indicada es 3, pero el archivo declara 2 pueblos\n"));
    EXPECT_THAT(said, HasSubstr("faulty.txt:2: el número de habitantes \"1O0\" no es un número válido\n"
                                "    2 | 1 1O0 Wrives propio\n"
                                "      = ¿quisiste decir 100?\n"));
    EXPECT_THAT(said, HasSubstr("faulty.txt:3: no se conoce el bando \"enemgo\"\n"));
    EXPECT_THAT(said, HasSubstr("faulty.txt:5: el pueblo \"7\" no está declarado\n"));
}

TEST_F(SpanishFaults, StayEnglishInJson) {
    const Finished spanish = run({"check", "faulty.txt", "--json", "--lang", "es"});
    EXPECT_THAT(spanish.out, HasSubstr("did you mean enemigo?"));
    EXPECT_EQ(spanish.out, run({"check", "faulty.txt", "--json", "--lang", "en"}).out);
}

TEST_F(SpanishFaults, LeaveLineNumbersUngrouped) {
    write("long.txt", std::string(1200, '\n') + "1 9 Wrives propio\n1 9 Wrives propio\n1 -> 1\n");
    EXPECT_THAT(refusal({"predict", "long.txt", "--lang", "es"}), HasSubstr("en la línea 1201\n"));
}

TEST_F(SpanishFaults, SayWhyAPluginWasSkipped) {
    write("notes.so", "no library");
    EXPECT_THAT(run({"predict", "map.txt", "--plugins", ".", "--lang", "es"}).err,
                HasSubstr("notes.so: no es una biblioteca compartida"));
}

}  // namespace warcast::testing
