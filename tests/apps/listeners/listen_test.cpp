// What listeners hear, through --listen and analyse, and how their results are shown.
#include "apps/listeners/listener_test.hpp"

namespace warcast::testing {

using ::testing::EndsWith;

constexpr const char* keeps_events = "on_event = function(all, event) all[#all + 1] = event end";

TEST_F(Listen, AnEventHasTheFieldsOfReplay) {
    write_listener(keeps_events);
    write("effects.txt",
          "1 4 Berserker own\n2 6 Viper ally\n3 2 Bramble enemy\n4 3 Wrives enemy\n1 -> 4\n1 2 1\n2 3 1\n3 4 "
          "1\n");
    for (Words words :
         std::vector<Words>{{"predict", "effects.txt", "--recruit"},
                            {"battle", "4", "Leech", "3", "Duelist", "--seed", "1", "--rests", "2"},
                            {"risk", "battle", "9", "5", "--seed", "1"}}) {
        words.insert(words.end(), {"--listen", "x"});
        const Json live = answer(words);
        const Json stored = answer({"analyse", "x", "last"})["result"];
        const Words lines = lines_of(text({"replay", "last", "--json"}));
        ASSERT_EQ(stored.size(), lines.size());
        for (std::size_t place = 0; place < lines.size(); ++place) {
            Json expected = Json::parse(lines[place]);
            if (expected.contains("times")) {
                expected["data_times"] = Json(expected["times"]);
            }
            expected["times"] = 1;
            if (expected.contains("side")) {
                expected["race"] = stored[place].at("race");
            }
            EXPECT_EQ(unordered(live["listeners"]["x"][place]), unordered(expected));
            expected["run"] = live["run"];
            EXPECT_EQ(unordered(stored[place]), unordered(expected));
        }
    }
}

TEST_F(Listen, RecruitsFallAsTheirOwnRace) {
    write("allies.txt",
          "1 3 Wrives own\n2 8 Radaiteran ally\n3 99 Nortaichian enemy\n1 -> 3\n1 2 1\n2 3 1\n");
    const Json fallen =
        answer({"predict", "allies.txt", "--recruit", "--listen", "fallen"})["listeners"]["fallen"];
    EXPECT_EQ(fallen["Wrives"], 3);
    EXPECT_EQ(fallen["Radaiteran"], 4);
}

TEST_F(Listen, EveryCommandThatPlaysARunListensRecordedOrNot) {
    write_listener(
        "on_run = function(state, run) state.command = run.command end, on_event = function() end");
    for (const auto& [command, words] :
         std::vector<std::pair<std::string, Words>>{{"battle", battle({})},
                                                    {"predict", {"predict", "map.txt"}},
                                                    {"plan", {"plan", "map.txt"}},
                                                    {"plan", {"plan", "map.txt", "--set", "Wrives.damage=1"}},
                                                    {"risk battle", {"risk", "battle", "3", "2"}},
                                                    {"cards deal", {"cards", "deal"}}}) {
        for (const char* recording : {"--no-record", "-q"}) {
            Words all = words;
            all.insert(all.end(), {"--listen", "x", "--listen", "X", recording});
            EXPECT_EQ(answer(all)["listeners"], Json({{"x", {{"command", command}}}})) << recording;
        }
    }
    EXPECT_FALSE(answer(battle({})).contains("listeners"));
    EXPECT_EQ(heard({"cards", "own", "--listen", "waltz"}).out, "waltz");
    EXPECT_THAT(heard(battle({"--odds", "--listen", "x"})).err,
                HasSubstr("--listen hears nothing with --odds"));
}

TEST_F(Listen, EachMapHasAResultOfItsOwn) {
    write("again.txt", reconquest);
    const Words words{"predict", "map.txt", "again.txt", "--listen", "fallen"};
    const Json rows = answer(words);
    EXPECT_EQ(rows[1]["listeners"]["fallen"], Json({{"Nortaichian", 100}, {"Wrives", 24}}));
    EXPECT_EQ(rows[0]["listeners"], rows[1]["listeners"]);
    EXPECT_THAT(heard(words).out,
                EndsWith("The listener fallen, on again.txt:\nNortaichian  100\nWrives        24\n"));

    const Finished csv = heard({"predict", "map.txt", "--listen", "herald", "--csv"});
    EXPECT_THAT(lines_of(csv.out),
                ::testing::ElementsAre(EndsWith(",listeners"), HasSubstr(R"({""herald"":[)")));
    EXPECT_THAT(csv.err, HasSubstr("Hear ye!"));
}

TEST_F(Listen, SayPrintsAsThingsHappenAndStaysOutOfJson) {
    EXPECT_THAT(heard(battle({"--listen", "herald"})).out,
                HasSubstr("9 Reralopes\nHear ye! The first to fall is of the Reralopes.\nWon in"));
    write_listener(R"(kinds = {"muster"}, on_event = function() say("a\27[2Jb\nc") end)");
    const Finished finished = heard(battle({"--listen", "x", "--json", "-q"}));
    EXPECT_EQ(finished.err, "a\\x1b[2Jb\nc\n");
    EXPECT_TRUE(Json::accept(finished.out));
}

TEST_F(Listen, AnalyseTakesTheFiltersOfHistoryAndGoesOldestFirst) {
    text(battle({}));
    text({"predict", "map.txt"});
    text({"risk", "battle", "3", "2"});
    text({"battle", "1", "Wrives", "9", "Reralopes"});
    write_listener("on_run = function(ids, run) ids[#ids + 1] = run.id end, on_event = function() end");
    const auto ids = [this](Words words) {
        words.insert(words.begin(), {"analyze", "x"});
        const Json json = answer(words);
        EXPECT_EQ(json["listener"], "x");
        EXPECT_EQ(json["runs"], json["result"].size());
        return json["result"].dump();
    };
    EXPECT_EQ(ids({"--all"}), "[1,2,3,4]");
    EXPECT_EQ(ids({"last", "2", "4"}), "[2,4]");
    EXPECT_EQ(ids({"--all", "--limit", "2"}), "[3,4]");
    EXPECT_EQ(ids({"--command", "battle"}), "[1,4]");
    EXPECT_EQ(ids({"1", "3", "4", "--outcome", "victory"}), "[1]");
    EXPECT_EQ(ids({"--all", "--map", "MAP.txt"}), "[2]");
    EXPECT_EQ(ids({"--all", "--since", "9999"}), "{}");
    EXPECT_THAT(heard({"analyse", "x", "--command", "predic"}).err, HasSubstr("No run matches."));
    EXPECT_THAT(refusal(in_reach({"analyse", "x"})), HasSubstr("name some runs, or else give --all"));
    EXPECT_THAT(refusal(in_reach({"analyse", "x", "1", "--all"})), HasSubstr("name some runs, or else"));
    EXPECT_THAT(refusal(in_reach({"analyse", "x", "9"})), HasSubstr("there is no run 9"));
}

TEST_F(Listen, AnalyseNeedsNoRaceAndStepsOverUnwantedTurns) {
    answer({"battle", "90000", "Viper", "80000", "Bramble"});
    const Json live = answer({"predict", "map.txt", "--listen", "roads"});
    EXPECT_EQ(live["listeners"]["roads"], Json({{"roads", 3}, {"length", 22}}));
    const Json stored = json({"analyse", "roads", "--all", "--plugins", WARCAST_NATIVE_LISTENERS});
    EXPECT_EQ(stored["result"], live["listeners"]["roads"]);
}

TEST_F(Listen, ResultsAreShownAsListsAndTables) {
    write_listener(R"(on_event = function() end, finish = function() return {
        total = 1234, share = 1 / 3, dice = {6, 1}, over = true, name = "a",
        rows = {{troops = 12, who = "red"}, {troops = 3, who = "blue", luck = -0.5}},
        sides = {ours = {lost = 1}, theirs = {lost = 20}}, deep = {er = {[7] = 1}}} end)");
    EXPECT_EQ(heard({"analyse", "x", "--all"}).out, R"(The listener x, over 0 runs:
name   a
dice   6; 1
over   yes
share  0.33
total  1,234

deep.er
7  1

rows
who   troops   luck
red       12
blue       3  -0.50

sides
        lost
ours       1
theirs    20
)");
    write_listener(
        "on_event = function() end, finish = function() return 1 end, show = function() return "
        "'one\\n\\n\\ttwo' end");
    EXPECT_THAT(heard({"analyse", "x", "--all"}).out, EndsWith(":\none\n\n\\x09two\n"));
    EXPECT_EQ(answer({"analyse", "x", "--all"})["result"], 1);
    write_listener("on_event = function() end, finish = function() return {mean = 0 / 0} end");
    EXPECT_THAT(heard({"analyse", "x", "--all"}).out, EndsWith(":\nmean\n"));
}

TEST_F(Listen, TheExampleInCppAgreesWithTheTemplateInLua) {
    text({"plugins", "new", "mine", "--listener"});
    const Json results = answer(battle({"--listen", "blows", "--listen", "mine"}))["listeners"];
    ASSERT_EQ(results["blows"].size(), 2U);
    for (const std::size_t race : {0U, 1U}) {
        EXPECT_EQ(results["blows"][race]["race"], results["mine"][race]["race"]);
        EXPECT_EQ(results["blows"][race]["blows"], results["mine"][race]["blows"]);
    }
    EXPECT_THAT(refusal(in_reach({"plugins", "new", "Fallen", "--listener"})),
                HasSubstr("is taken by fallen"));
}

TEST_F(Listen, AGamesFieldsKeepTheirTypes) {
    EXPECT_EQ(answer({"cards", "deal", "--listen", "reader"})["listeners"]["reader"].dump(),
              R"({"times":[1,3],"number":2.5,"boolean":true,"text":"x","inner":7,"missing":true,)"
              R"("optional":null,"map":{"a":1}})");
    EXPECT_EQ(heard({"cards", "deal", "--listen", "reader"}).out,
              "cards deal is run 0\nA hand is dealt\n\nThe listener reader:\n8 fields\n");
    write_listener(keeps_events);
    EXPECT_EQ(unordered(answer({"cards", "deal", "--listen", "x"})["listeners"]["x"][0]),
              nlohmann::json::parse(R"({"seq":1,"kind":"deal","times":1,"data_times":3,"data_run":"home",
                  "hand":[1,2.5,true,"x",{"run":[7]}],"big":18446744073709551615.0,"low":-4,
                  "text":"A hand is dealt"})"));
}

TEST_F(Listen, PluginsListAndCheckKnowListeners) {
    const Json list = answer({"plugins", "list"});
    const auto fallen = std::ranges::find_if(list, [](const Json& one) { return one["name"] == "fallen"; });
    ASSERT_NE(fallen, list.end());
    EXPECT_EQ((*fallen)["kind"], "listener");
    EXPECT_THAT(heard({"plugins", "list"}).out, ContainsRegex("roads +listener +1.0.0 +The roads taken"));

    const auto checked = [this](const std::string& file) { return start({"plugins", "check", file}).wait(); };
    for (const std::string& file :
         {example("listeners/herald.lua"), std::string(WARCAST_NATIVE_LISTENERS "/blows.so")}) {
        EXPECT_THAT(checked(file).out, AllOf(HasSubstr("passes."), Not(HasSubstr("warning"))));
    }
    write_listener("kinds = {'faint', 'strik', 'turn'}, on_event = function(s) s.n = (s.n or 0) + 1 end");
    EXPECT_THAT(checked("x.lua").out,
                AllOf(HasSubstr("did you mean strike?"), HasSubstr("a turn is a strike, a miss or a hold"),
                      HasSubstr("add the event's times"), HasSubstr("passes.")));
    write_listener("on_event = function(s, event) s.n = event.damage + 1 end");
    const Finished failed = checked("x.lua");
    EXPECT_EQ(failed.code, 1);
    EXPECT_THAT(failed.out,
                HasSubstr("line 3: the listener x failed in on_event: attempt to perform arithmetic"));
}

}  // namespace warcast::testing
