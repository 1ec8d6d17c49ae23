// A listener's mistakes are named, and cost the run nothing.
#include "apps/listeners/listener_test.hpp"

namespace warcast::testing {

struct Failure {
    std::string name;
    std::string fields;  ///< of the listener x in Lua; or empty, if the name is a native listener's
    std::string cause;

    friend std::ostream& operator<<(std::ostream& stream, const Failure& failure) {
        return stream << failure.name;
    }
};

class FailingListener : public Listen, public ::testing::WithParamInterface<Failure> {};

TEST_P(FailingListener, IsNamedAndTheRunIsAnsweredAndRecordedWhole) {
    const auto& [title, fields, cause] = GetParam();
    const std::string name = fields.empty() ? title : "x";
    if (!fields.empty()) {
        write_listener(fields);
    }
    const Finished finished = heard(battle({"--listen", name, "--listen", "fallen", "--json"}));
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.err, ContainsRegex(cause));
    const Json json = Json::parse(finished.out);
    EXPECT_TRUE(json["listeners"].at(name).is_null());
    EXPECT_EQ(json["listeners"]["fallen"]["Reralopes"], 9);
    EXPECT_EQ(run({"verify", json["run"].dump()}).code, 0);
}

std::string hearing(const std::string& body) {
    return "on_event = function(state, event)\n" + body + "\nend";
}

std::string finishing(const std::string& body) {
    return "on_event = function() end,\nfinish = function(state) " + body + " end";
}

INSTANTIATE_TEST_SUITE_P(
    Failures, FailingListener,
    ::testing::ValuesIn(std::vector<Failure>{
        {"throws", hearing("error('boom')"), "x.lua:4: the listener x failed in on_event: boom"},
        {"loops", hearing("while true do end"), "x.lua:4: .* does a loop never end"},
        {"grows", hearing("local big = ('x'):rep(1e9)"), "x.lua:4: .*limit of 32 MiB"},
        {"hoards", hearing("for i = 1, 100 do state[#state + 1] = ('x'):rep(300):rep(300) end"),
         "x.lua:[34]: .*its state passed the limit of 32 MiB"},
        {"floods", hearing("while true do say('') end"), "x.lua:4: .*limit of 10,000 lines"},
        {"upvalue", hearing("outer = outer + 1"), "x.lua:4: .*\"outer\" is declared outside.* in state"},
        {"table", hearing("shared.n = 1"), "x.lua:4: .*read-only.* in state"},
        {"global", hearing("count = 1"), "x.lua:4: .*cannot set the global \"count\""},
        {"prints", hearing("print(1)"), "x.lua:4: .*use say"},
        {"clock", hearing("state.now = os.time()"), "x.lua:4: .*cannot use \"os\""},
        {"says_table", hearing("say(event)"), "x.lua:4: .*say takes one text"},
        {"state", "start = function() return 0 end, " + hearing(""),
         "x.lua:3: .*in start: .*must be a table"},
        {"function", finishing("return {say}"), "x.lua:4: .*in finish: its result holds a function"},
        {"key", finishing("return {[state] = 1}"), "x.lua:4: .*a key in its result is a table"},
        {"ring", finishing("state.again = state return state"), "x.lua:4: .*does a table hold itself"},
        {"doubles",
         finishing("state = {('x'):rep(9e4)} for i = 1, 40 do state = {state, state} end return state"),
         "x.lua:4: .*its result passed the limit of 32 MiB"},
        {"namesakes", finishing("return {[7] = 1, ['7'] = 2}"), "in finish: .*has the name \"7\" twice"},
        {"no_finish", hearing("state.hook = say"), "x.lua:3: .*in finish: its result holds a function"},
        {"thrower", "", "odd.so: the listener thrower failed in on_event: it slipped"},
        {"unclosed", "", "in finish: it left a list or a table open"},
        {"hasty", "", "in on_event: a result is one value"},
        {"mute", "", "in finish: it gave no cause"}}));

TEST_F(Listen, AnalyseStopsAtTheRunInWhichItsListenerFails) {
    for (int runs = 0; runs < 3; ++runs) {
        text(battle({}));
    }
    write_listener(hearing("assert(event.run < 2)"));
    const Finished finished = heard({"analyse", "x", "--all"});
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.out, IsEmpty());
    EXPECT_THAT(finished.err, AllOf(HasSubstr("stopped in run 2"), HasSubstr("x.lua:4: ")));
}

TEST_F(Listen, AMisspeltNameIsRefusedBeforeAnythingIsPlayed) {
    EXPECT_THAT(refusal(in_reach(battle({"--listen", "falen"}))),
                HasSubstr("unknown listener \"falen\": did you mean fallen?"));
    EXPECT_THAT(refusal({"analyse", "fallen.lua", "--all"}), HasSubstr("load it with --plugins"));
    for (const auto& [source, cause] : std::vector<std::pair<std::string, std::string>>{
             {"return {listener = 'x',\non_evnet = function() end}", "x.lua:2: .*did you mean on_event"},
             {"return {listner = 'x', on_event = function() end}", "x.lua:1: .*did you mean listener"},
             {"return {listener = 'x'}", "the listener has no \"on_event\""},
             {"return {listener = 'x', on_event = 3}", "on_event must be a function"},
             {"return {listener = 'x', on_event = say, kinds = 'faint'}", "kinds must be a list"},
             {"return {listener = 'x y', on_event = say}", "is no name for a listener"},
             {"local x = {listener = 'x', on_event = say}", "must end by returning its listener"}}) {
        write("x.lua", source);
        EXPECT_THAT(refusal(battle({"--listen", "x", "--plugins", "x.lua"})), ContainsRegex(cause));
    }
    EXPECT_THAT(json({"history"}), IsEmpty());
}

TEST_F(Listen, AMisspeltKindIsPointedOutWhenNothingIsHeard) {
    write_listener("kinds = {'feint'}, " + hearing(""));
    EXPECT_THAT(heard(battle({"--listen", "x"})).err, HasSubstr("\"feint\": did you mean faint?"));
    write_listener("kinds = {'death'}, " + hearing(""));
    EXPECT_THAT(heard(battle({"--listen", "x"})).err,
                HasSubstr("no event of the kind \"death\"; a campaign's kinds are muster, "));
    write_listener("kinds = {'march'}, " + hearing(""));
    EXPECT_THAT(heard(battle({"--listen", "x", "--listen", "luck"})).err, IsEmpty());
}

TEST_F(Listen, ARaceThatSpeaksOfListenersIsStillARace) {
    write("spy.lua",
          R"(return {name = "Spy", health = 9, damage = 1, range = {0, 1}, settings = {listener = 1},
                                ["take_turn"] = function() return strike(1) end})");
    EXPECT_EQ(answer({"battle", "1", "Spy", "1", "Wrives"})["outcome"], "defeat");
}

}  // namespace warcast::testing
