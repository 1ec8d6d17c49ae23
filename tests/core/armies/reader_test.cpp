// Villages with several squads, as people write them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/map_content.hpp"
#include "support/maps.hpp"

namespace warcast::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* other_lines = "1 100 Wrives propio\n1 -> 3\n1 3 20\n";

std::string refusal_of(const std::string& village) {
    try {
        map_of(other_lines + village);
    } catch (const MapError& error) {
        EXPECT_EQ(error.faults().size(), 1) << error.what();
        return error.what();
    }
    return "it was accepted";
}

std::string many_squads(int count) {
    std::string line = "3 1 Wrives";
    for (int squad = 1; squad < count; ++squad) {
        line += " + 1 Wrives";
    }
    return line + " enemigo";
}

TEST(MixedVillages, HaveTheirSquadsSumAndFrontRace) {
    const Map map = map_of(
        "2 0 Wrives + 4 Radeiteran + 1 Radaiteran + 6 wrives aliado\n"
        "3 0 Wrives + 0 Reralopes enemigo\n" +
        std::string(other_lines));
    EXPECT_THAT(map.squads(0), ElementsAre(NamedSquad{"Wrives", 0}, NamedSquad{"Radaiteran", 4},
                                           NamedSquad{"Radaiteran", 1}, NamedSquad{"Wrives", 6}));
    EXPECT_THAT(map.lineup(0), ElementsAre(NamedSquad{"Radaiteran", 5}, NamedSquad{"Wrives", 6}));
    EXPECT_EQ(map.village(0).inhabitants, 11);
    EXPECT_EQ(map.race(0), "Radaiteran");
    EXPECT_FALSE(map.village(1).gives_battle());
    EXPECT_TRUE(map.is_mixed(0));
    EXPECT_FALSE(map.is_mixed(1));
    EXPECT_THAT(map.squads(map.start()), ElementsAre(NamedSquad{"Wrives", 100}));
}

TEST(MixedVillages, ReadAlikeHoweverTheyAreSaved) {
    const std::string others = other_lines;
    const auto clean = content_of(map_of(others + "3 40 Nortaichian + 10 Wrives enemigo"));
    for (const std::string village :
         {"3 40 Nortaichian+10 Wrives enemigo", "3 40 Nortaichian +10 Wrives enemigo",
          "3 40 nortaichian+ 10 WRIVES enemies", "3;40;Nortaichian;+;10;Wrives;enemigo;;",
          "3,40,Nortaichian,+,10,Wrives,enemigo", "3,40,Nortaichian + 10,Wrives,enemigo",
          "3\t40.0\tNortaichian\t+\t10.0\tWrives\tenemigo", "3;40;Nortaichian + 10 Wrives;enemigo",
          R"("3","40","Nortaichian","+","10","Wrives","enemigo")",
          R"(3,"40 Nortaichian + 10 Wrives",enemigo)", R"("3 40 Nortaichian + 10 Wrives enemigo")",
          "+ 3 40 Nortaichian + 10 Wrives enemigo // 5 + 5",
          "3 40 Nortaichian\u00A0+\u00A010 Wrives enemigo # 40 + 10"}) {
        EXPECT_EQ(content_of(map_of(others + village)), clean) << village;
        EXPECT_EQ(content_of(map_of(
                      fmt::format("Caso 2\n{}\nId;Cuantos;Raza;+;Cuantos;Raza;Bando\n{}", village, others))),
                  clean)
            << village;
    }
    for (const char* plus : {"+", " + ", "+ ", " +", " +\t"}) {
        const std::string village = fmt::format("3 40 Nortaichian{}10 Wrives enemigo", plus);
        EXPECT_EQ(content_of(map_of(others + village)), clean) << village;
        for (const std::string& whole_map : {village + " 1 100 Wrives propio 1 -> 3 1 3 20",
                                             fmt::format("2 {} 1 100 Wrives propio 1 -> 3 1 3 20", village),
                                             fmt::format("1 100 Wrives propio {} 1 -> 3 1 3 20", village)}) {
            EXPECT_EQ(content_of(map_of(whole_map)), clean) << whole_map;
        }
    }
    EXPECT_EQ(content_of(read_map({"map.txt", others + "3 40 Nortaichian+10 Wrives enemigo"}).map), clean);
}

TEST(MixedVillages, MayHaveANameWithSpacesBetweenSemicolons) {
    const Map map = map_of("San Juan;4;Wrives;+;5;Reralopes;propio\nSan Juan -> San Juan\n");
    EXPECT_EQ(map.name(0), "San Juan");
    EXPECT_EQ(map.village(0).inhabitants, 9);
}

TEST(MixedVillages, LeaveAPlusInANameOrATitleAsItWas) {
    const Map map = map_of(
        "Caso 2 Wrives + Reralopes\n+ 5 Wrives own\na+b 1 Wrives ally\nZona 5 A+;10;Wrives;enemy\n"
        "+ -> a+b\na+b + 3\n");
    EXPECT_THAT(content_of(map),
                ElementsAre(R"("+" -> "a+b")", R"("+" 5 "Wrives" own)", R"("Zona 5 A+" 10 "Wrives" enemy)",
                            R"("a+b" "+" 3)", R"("a+b" 1 "Wrives" ally)"));
    EXPECT_EQ(map_of("1 100 Wrives own a+b 5 Wrives enemy 1 -> a+b 1 a+b 3").name(1), "a+b");
}

TEST(MixedVillages, AreRefusedWithTheCause) {
    const std::vector<std::pair<std::string, const char*>> causes{
        {"3 40 Nortaichian + Wrives enemigo", R"(squad 2, "Wrives", lacks its count)"},
        {"3 40 Nortaichian+Wrives enemigo", "lacks its count"},
        {"3;40;Nortaichian;+;;Wrives;enemigo", "lacks its count"},
        {"3 40 + 10 Wrives enemigo", R"(squad 1, "40", lacks its race)"},
        {"3 40 Nortaichian + 10 enemigo", "lacks its race"},
        {"3 40 Nortaichian + enemigo", "squad 2 is missing"},
        {"3 40 Nortaichian + Wrives 10 enemigo", "has its race before its count"},
        {"3 40 Nortaichian 10 Wrives enemigo", "join them with +"},
        {"3 40 Nortaichian y 10 Wrives enemigo", "join them with +"},
        {"3 + 10 Wrives enemigo", "squad 1 is missing"},
        {"3 +10 Wrives enemigo", R"("+10" is not a number)"},
        {"3 40 Nortaichian enemigo + 10 Wrives enemigo", "give the side once"},
        {"3;40;Nortaichian;;;;enemigo", "right after the last race"},
        {"3 40 Nortaichian + 10 Wrives", "lacks its side"},
        {"3 40 Nortaichian + 10 Wrives enemgo", "did you mean enemigo?"},
        {"3 40 Nortaichian + 10 Wrive enemigo", "did you mean Wrives?"},
        {"3 40 Nortaichian + 1O Wrives enemigo", "did you mean 10?"},
        {"3;40;Nortaichian;+;1E+11;Wrives;enemigo", R"("1E+11" is not a number)"},
        {"3 40 Nortaichian + -1 Wrives enemigo", "is negative"},
        {"3 40 Nortaichian + 1.000 Wrives enemigo", "reads two ways"},
        {"3 1000000000000 Nortaichian + 1 Wrives enemigo", "together are past the limit"},
        {many_squads(101), "101 squads are past the limit of 100"}};
    for (const auto& [village, cause] : causes) {
        EXPECT_THAT(refusal_of(village), AllOf(HasSubstr("map.txt:4:"), HasSubstr(cause))) << village;
    }
    EXPECT_EQ(map_of(other_lines + many_squads(100)).squads(1).size(), 100);
}

}  // namespace
}  // namespace warcast::testing
