#include <gmock/gmock.h>

#include "plugins/lua/scripts.hpp"

namespace warcast::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// What goes wrong in loading the script and calling each hook.
std::string error_of(const std::string& source) {
    try {
        const Roster roster = roster_with(source);
        const Race& race = *roster.races().at(0);
        SeededDice dice(1);
        warcast_unit unit = fresh_elf;
        race.take_turn(unit, {&dice, &race, &fresh_elf});
        race.receive_blow(unit, 7, {&dice, &race, &fresh_elf});
        race.rest(unit);
    } catch (const PluginError& error) {
        return error.what();
    }
    return "no error";
}

using Mistakes = std::initializer_list<std::pair<ScriptParts, const char*>>;

void expect_errors(int line, Mistakes mistakes) {
    for (const auto& [parts, words] : mistakes) {
        EXPECT_THAT(error_of(parts.source()),
                    AllOf(HasSubstr("elf.lua:" + std::to_string(line) + ": "), HasSubstr(words)))
            << parts.source();
    }
}

TEST(LuaMistakes, InAHookNameTheLineAndTheMend) {
    expect_errors(
        6, {
               {{"return strike(self.damge)"}, "did you mean damage?"},
               {{"self.raeg = 1"}, "did you mean rage?"},
               {{"self.stamina = 1"}, "declare it in counters"},
               {{"return strke(1)"}, "did you mean strike?"},
               {{"return strike(math.flor(1))"}, "did you mean floor?"},
               {{"return strike(foe.helth)"}, "did you mean health?"},
               {{"return strike(1, {poisson = 1})"}, "did you mean poison?"},
               {{"return strike(1, {reflect = 1})"}, "use one of these: note / recoil / again / poison"},
               {{"return miss({poison = 1})"}, "only a strike"},
               {{"return hold({again = 1})"}, "true or false"},
               {{"return strike(self.damage / 4)"}, "not 2.5; divide with //"},
               {{"return strike(0 / 0)"}, "must be a whole number"},
               {{"return strike('5')"}, "whole number, not \"5\""},
               {{"return strike(-1)"}, "0 or more, not -1"},
               {{"return strike(1e30)"}, "or less"},
               {{"return strike(1, 2)"}, "note must be text"},
               {{"return strike(1, 'a\\27[2J')"}, "one line of plain text"},
               {{"return strike(1), 'why'"}, "inside the brackets"},
               {{"return 5"}, "it returned 5; end it with return strike"},
               {{"self.rage = 0.5"}, "rage must be a whole number"},
               {{"self.health = 0\nreturn hold()"}, "use recoil"},
               {{"self.damage = 1"}, "self.damage is read-only"},
               {{"self.luck = 1"}, "self.luck is read-only"},
               {{"foe.health = 1"}, "foe is read-only"},
               {{"return chance(0.25)"}, "chance takes two whole numbers"},
               {{"return roll(0)"}, "1 or more"},
               {{"return roll(6, 1001)"}, "roll(sides, count): count"},
               {{"return roll(1 << 62, 2)"}, "roll(sides, count): sides"},
               {{"return roll(6, 2, 1)"}, "one or two whole numbers"},
               {{"local x; return x + 1"}, "arithmetic on a nil value (local 'x'); check its spelling"},
               {{"error({})"}, "an error with a table"},
               {{"error('mine', 0)"}, "mine"},
               {{"if self.rage = 1 then end"}, "to compare, write =="},
               {{"self.rage += 1"}, "Lua has no +="},
           });
}

TEST(LuaMistakes, InTheRacesTableNameTheKeysLine) {
    expect_errors(
        4, {
               {{.keys = "recieve_blow = function() end,"}, "did you mean receive_blow?"},
               {{.keys = "rest = 3,"}, "rest must be a function"},
               {{.keys = "aliases = 'Elves',"}, "must be a list"},
               {{.keys = "help = {lcuk = 'x'},"}, "did you mean luck?"},
               {{.keys = "help = {mood = {wlid = 'x'}},"}, "did you mean wild?"},
               {{.keys = "rest = function() pcall(error) return roll(2) end,"}, "rest cannot use chance"},
               {{.keys = "receive_blow = function(self, blow) return blow / 2 end,"}, "not 3.5"},
               {{.keys = "receive_blow = function() end,"}, "returning the damage"},
               {{.keys = "receive_blow = function() return 1, {reflct = 1} end,"}, "did you mean reflect?"},
           });
}

TEST(LuaMistakes, InTheFileAsAWhole) {
    const auto with = [](const std::string& from, const std::string& to) {
        std::string source = ScriptParts().source();
        return source.replace(source.find(from), from.size(), to);
    };
    for (const auto& [source, words] : std::initializer_list<std::pair<std::string, const char*>>{
             {"", "elf.lua: the file must end by returning its race"},
             {"\x1bLuaT", "bytecode"},
             {"\xFF\xFEr", "UTF-16"},
             {with("health = 50,", ""), "elf.lua: the race has no \"health\""},
             {with("50", "50.5"), ":3: health must be a whole number"},
             {with("{0, 9}", "9"), ":3: range must be"},
             {with("{0, 9}", "{9, 0}"), ":3: range[2] must be 9 or more"},
             {with("'rage'", "'a', 'b', 'c', 'd', 'e', 'f', 'g'"), "up to 6 counters"},
             {with("'rage'", "'luck'"), "already has a field \"luck\""},
             {with("luck = 3", "luck = true"), "the setting \"luck\" must be"},
             {with("luck = 3", "'luck'"), "settings must be"},
             {with("}},", "}}"), "is a comma missing"}}) {
        EXPECT_THAT(error_of(source), HasSubstr(words));
    }
}

TEST(LuaSandbox, WithholdsTheWorld) {
    for (const std::string name : {"io", "os", "load", "loadfile", "dofile", "require", "package", "debug",
                                   "coroutine", "collectgarbage", "setmetatable", "getmetatable", "rawset",
                                   "print", "math.random", "string.dump", "('').dump"}) {
        expect_errors(6, {{{"local x = " + name}, "a script cannot"}});
        expect_errors(1, {{{.before = "local x = " + name}, "a script cannot"}});
    }
    expect_errors(6, {{{"return hold(('%-9p'):format('x'))"}, "cannot see an address"},
                      {{"pairs({[{}] = 1, [{}] = 2})"}, "have an order"}});
}

TEST(LuaSandbox, LetsNothingOutliveACall) {
    expect_errors(6,
                  {
                      {{"count = 1"}, "cannot set the global \"count\""},
                      {{"_G.strike = nil"}, "cannot set the global"},
                      {{"math.pi = 3"}, "read-only"},
                      {{"n = n + 1\nreturn hold()", "local n = 0"}, "\"n\" is declared outside the hook"},
                      {{"n = 0.0\nreturn hold()", "local n = 0"}, "\"n\" is declared outside the hook"},
                      {{"kept = self\nreturn hold()", "local kept"}, "\"kept\" is declared outside the hook"},
                      {{"local h = hold(); _ENV = {}\nreturn h"}, "\"_ENV\" is declared outside the hook"},
                      {{"t.a.b = 2", "local t = {a = {b = 1}}"}, "read-only"},
                      {{"table.insert(t, 1)", "local t = {}"}, "read-only"},
                      {{"table.sort(t)", "local t = {2, 1}"}, "read-only"},
                      {{"next(t).x = 1", "local t = {[{}] = 1}"}, "read-only"},
                      {{"select(2, pairs(t)).x = 1", "local t = {}"}, "read-only"},
                  });
    expect_errors(1,
                  {{{"t.f()\nreturn hold()", "local n = 0; local t = {f = function() n = 1 end}"}, "\"n\""},
                   {{.before = "function helper() end"}, "declare it with local"},
                   {{.before = "local x = roll(6)"}, "only inside take_turn"}});
    for (const std::string iterator : {"pairs({1})", "('ab'):gmatch('.')"}) {
        EXPECT_THAT(error_of(ScriptParts{"f()", "local f = " + iterator}.source()), HasSubstr("an iterator"));
    }
}

TEST(LuaSandbox, StopsWhatNeverEnds) {
    for (const std::string endless : {
             "while true do end",
             "while true do pcall(function() while true do end end) end",
             "xpcall(function() while true do end end, function() while true do end end)",
             "local function f() return 1 + f() end f()",
             "local t = {} for i = 1, 1e9 do t[i] = {} end",
             "local s = 'x' while true do s = s .. s end",
             "pcall(string.rep, 'x', 1e9)",
             "string.rep('', 1e18)",
             "string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')",
             "string.gsub(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40), '')",
             "string.find('b' .. ('a'):rep(40), ('a-'):rep(40) .. 'b', 2)",
             "string.gsub('b' .. ('a'):rep(40), ('[%w_]*'):rep(40) .. 'b', '')",
             "string.gmatch(('^'):rep(40), ('^*'):rep(40) .. 'b')",
             "string.match(('a'):rep(40), ('(a*)'):rep(20) .. '%1%f[%d]')",
             "string.match(('('):rep(9e4), '%b()')",
             "table.move({}, 1, 1e18, 1)",
             "local t = {} for i = 1, 999 do t[i] = ('x'):rep(999) end table.concat(t)",
             "while true do hold() end",
         }) {
        expect_errors(6, {{{endless}, "the limit of"}});
        expect_errors(1, {{{.before = endless}, "the limit of"}});
    }
}

TEST(LuaSandbox, AllowsPatternsThatBacktrackLittle) {
    for (const std::string found : {
             "('iron_mace 30 12 90'):match('^([a-zA-Z_]+) ([0-9]+) ([0-9]+) ([0-9]+)$')",
             "('field,'):rep(200):match(('(.-),'):rep(12) .. '(.*)')",
             "('2026-01-31 '):rep(50):find('(%d+)%-(%d+)%-(%d+)%s*(%d*)%s*$')",
             "(' word'):rep(9000):match('^%s*(.-)%s*$')",
             "('key = 1\\n'):rep(9000):gsub('(%w+)%s*=%s*(.-)\\n', '%2')",
             "('key = 1\\n'):rep(9000):gmatch('(.-)\\n')()",
             "('say \"a\" (b (c)) ]'):rep(9):match('([\"])(.-)%1%s*%b()%s*%f[]]')",
             "('a'):rep(40):find(('a*'):rep(40))",
             "('a*'):rep(40):find(('a*'):rep(40), 1, true)",
         }) {
        EXPECT_EQ(error_of(ScriptParts{"assert(" + found + ") return hold()"}.source()), "no error") << found;
    }
    expect_errors(6,
                  {{{"('a'):find('[a')"}, "malformed pattern"}, {{"('a'):find('a%')"}, "malformed pattern"}});
}

TEST(LuaMistakes, KeepTheirLineBelowAShebang) {
    expect_errors(6, {{{"error('mine')", "#!/usr/bin/env lua"}, "mine"}});
}

TEST(LuaMistakes, KeepTheirPlaceInsideAnotherMessage) {
    for (const auto& [parts, ending] :
         Mistakes{{{.before = "error('mine')"}, "elf.lua|1|mine"},
                  {{"error('mine')"}, "elf.lua|6|Elf's take_turn failed: mine"}}) {
        Message told;
        try {
            warcast_unit unit = fresh_elf;
            roster_with(parts.source()).race("Elf").take_turn(unit);
        } catch (const PluginError& error) {
            told = verbatim("skipped {}", error.message());
        }
        ASSERT_NE(told.fault(), nullptr);
        EXPECT_THAT(joined(*told.fault(), "|").english(), ::testing::EndsWith(ending));
    }
}

TEST(LuaMistakes, LeaveTheOtherRacesWorking) {
    Roster roster = roster_with(ScriptParts{"return strike(4)"}.source());
    EXPECT_THROW(roster.load_script("bad.lua", "while true do end"), PluginError);
    warcast_unit unit = fresh_elf;
    EXPECT_EQ(roster.race("Elf").take_turn(unit).blow, 4);
}

}  // namespace
}  // namespace warcast::testing
