#include "odds/placement/placement.hpp"

#include "any_question.hpp"
#include "every_placement.hpp"
#include "fake_host.hpp"

namespace risk::testing {
namespace {

RC_GTEST_PROP(RiskFortify, DoesAsWellAsTryingEveryPlacement, ()) {
    const auto [mode, tactics] = Question();
    std::vector<Front> fronts(any<std::size_t>(1, 2));
    for (Front& front : fronts) {
        front = {any<Troops>(1, 12), Question::chain()};
    }
    Troops troops = any<Troops>(0, 4);
    const double best = try_every_placement(fronts, troops, mode, tactics);

    double claimed = 1;
    const std::vector<Split> splits = best_placement(fronts, troops, mode, tactics);
    for (std::size_t front = 0; front < fronts.size(); ++front) {
        claimed *= splits[front].hold;
        for (std::size_t place = 0; place < splits[front].added.size(); ++place) {
            fronts[front].territories[place].defenders += splits[front].added[place];
            troops -= splits[front].added[place];
        }
    }
    RC_ASSERT(troops == 0);
    RC_ASSERT(std::abs(claimed - best) < 1e-10);
    RC_ASSERT(std::abs(chance_that_all_hold(fronts, mode, tactics) - best) < 1e-10);
}

TEST(RiskFortify, AnswersABoardQuestion) {
    const auto answer = answer_to("fortify 10 8v4 8v4:d8 16v8,3,2 --rules=board");
    EXPECT_NEAR(answer["hold"].get<double>(), 0.2655371559151537, 1e-12);
    EXPECT_EQ(answer["hold_before"], answer_to("fortify 0 8v4 8v4:d8 16v8,3,2 --rules=board")["hold"]);
}

TEST(RiskFortify, TiesGoToTheEarlierFrontAndTerritory) {
    EXPECT_EQ(answer_to("fortify 1 8v4 8v4")["placement"].dump(), "[[1],[0]]");
    EXPECT_EQ(answer_to("fortify 3 1v1,1 1v1,1")["placement"].dump(), "[[3,0],[0,0]]");
}

TEST(RiskFortify, RefusalsNameTheirCause) {
    for (const auto& [line, cause] : {std::pair{"fortify 5 8v4 8x4", "8x4"},
                                      {"fortify 5 8v4,", "8v4,"},
                                      {"fortify 5 8v4:board", "reserve"},
                                      {"fortify 5 3v4 --stop-at=3", "--stop-at"},
                                      {"fortify 1001 8v4", "1,000"},
                                      {"fortify 900 90v1,1,1,1,1,1", "steps"}}) {
        const std::string failure = FakeHost{}.run(line).failure;
        EXPECT_NE(failure.find(cause), std::string::npos) << line << ": " << failure;
    }
}

}  // namespace
}  // namespace risk::testing
