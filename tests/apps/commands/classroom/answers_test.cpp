// What an answer says of how it was reached, and what it does without a part that cannot be answered.
#include <fmt/format.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

class Answers : public Cli {};

TEST_F(Answers, NameTheirOverrides) {
    const Json overrides{"Wrives.damage=40"};
    EXPECT_EQ(json({"predict", "map.txt", "--set", "Wrives.damage=40"})["overrides"], overrides);
    EXPECT_EQ(json({"plan", "map.txt", "--set", "Wrives.damage=40"})["overrides"], overrides);
    EXPECT_EQ(json({"battle", "1", "Wrives", "1", "Wrives", "--set", "Wrives.damage=40"})["overrides"],
              overrides);
    EXPECT_EQ(json({"matchups", "--set", "Wrives.damage=40"})[0]["overrides"], overrides);
    EXPECT_THAT(text({"predict", "map.txt", "--csv", "--set", "Wrives.damage=40"}),
                HasSubstr(",Wrives.damage=40,"));
}

TEST_F(Answers, CarryTheMapsWarnings) {
    write("titled.txt", std::string("Grupo 2\n") + reconquest);
    EXPECT_EQ(json({"predict", "titled.txt"})["warnings"][0]["line"], 1);
    EXPECT_EQ(json({"plan", "titled.txt"})["warnings"][0]["text"], "Grupo 2");
    EXPECT_THAT(text({"predict", "titled.txt", "--csv"}), HasSubstr("line 1: skipped as a title"));
}

TEST_F(Answers, WarnOfKilometresTakenForDays) {
    write("km.txt", "1 5 Wrives own\n2 0 Wrives own\n1 -> 2\n1 2 30 km\n");
    EXPECT_THAT(run({"predict", "km.txt"}).err, HasSubstr("--km-per-day"));
    EXPECT_THAT(run({"predict", "km.txt", "--km-per-day", "10"}).err, IsEmpty());
}

TEST_F(Answers, PlayRepeatsOutOnlyOnceInARun) {
    std::string row = "0 1000000000 Wrives own\n0 -> 8\n";
    for (int village = 1; village <= 8; ++village) {
        row += fmt::format("{0} 30000 Nortaichian enemy\n{1} {0} 1\n", village, village - 1);
    }
    write("row.txt", row);
    text({"predict", "row.txt"});
    EXPECT_LT(std::filesystem::file_size(path("log.db")), 5'000'000);
}

}  // namespace warcast::testing
