#include <warcast/events/json.hpp>
#include <warcast/game/play.hpp>

#include "support/rosters.hpp"
#include "support/throws.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

class Caller : public Player {
public:
    std::optional<std::string> ask(const std::string& /*prompt*/) override { return "heads"; }
    [[nodiscard]] bool interrupted() const override { return impatient; }

    bool impatient = false;
};

PlayResult play_coin(const char* command, const std::vector<Argument>& arguments, Player&& player,
                     EventBus bus = {}) {
    const Game& coin = *everyone().find_game("coin");
    return play(coin, *coin.find_command(command), arguments, 5489, player, bus);
}

}  // namespace

TEST(Game, IsLentDicePromptsEventsAndAnAnswer) {
    Transcript transcript;
    EventBus bus;
    bus.subscribe(transcript);
    const PlayResult result = play_coin("toss", {{"TOSSES", "10000"}}, Caller(), bus);
    EXPECT_THAT(result.typed, ::testing::ElementsAre("heads"));
    EXPECT_THAT(result.answer, ::testing::MatchesRegex(R"(\{"right":(49|50)..\})"));
    EXPECT_EQ(result.summary.tables.at(0).rows.at(0).at(2), Cell(0.5));
    EXPECT_EQ(to_json(parse_summary(to_json(result.summary))), to_json(result.summary));
    // The C++ standard fixes this draw of mt19937_64 at 9981545732273789042, which is even.
    EXPECT_EQ(transcript.json().at(9999),
              R"({"seq":10000,"kind":"toss","face":"heads","text":"It lands heads"})");
}

TEST(Game, CannotOverwriteAnEventsOwnFields) {
    const event::OfGame move{"move", R"({"seq":9,"kind":"a","data_kind":"b","text":"c"})", "Moved"};
    EXPECT_EQ(to_json(1, move), R"({"seq":1,"kind":"move","data_seq":9,"data_data_kind":"a","data_kind":"b",)"
                                R"("data_text":"c","text":"Moved"})");
}

TEST(Game, MayRefuseItsInput) { EXPECT_REFUSED(play_coin("toss", {}, Player()), "nobody called"); }

TEST(Game, StopsWhenInterrupted) {
    Caller caller;
    caller.impatient = true;
    EXPECT_THROW(play_coin("toss", {{"TOSSES", "99999999"}}, std::move(caller)), Interrupted);
}

TEST(Game, ThatBreaksItsContractIsBlamedByFile) {
    const auto cheat = [](const char* how) { return play_coin("cheat", {{"HOW", how}}, Player()); };
    EXPECT_THROWS_SAYING(cheat("event"), PluginError, "coin.so: an event's data is not a JSON object");
    EXPECT_THROWS_SAYING(cheat("summary"), PluginError, "does not fit its columns");
    EXPECT_THROWS_SAYING(cheat("die"), PluginError, "no sides");
    EXPECT_THROWS_SAYING(cheat("throw"), PluginError, "coin cheat failed: the coin rolled away");
}

}  // namespace warcast::testing
