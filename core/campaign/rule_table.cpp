#include <warcast/campaign/rules_words.hpp>

namespace warcast {
namespace {

RuleTable<Rules> route_rules() {
    return {rule<&Rules::stop_days>(
                {"stop-days",
                 translatable("Each battle or rest lasts a day. Which stops add to the days?"),
                 {{"all", translatable("Battles and rests")},
                  {"battles", translatable("Battles alone")},
                  {"none", translatable("None: only the roads count")}}}),
            rule<&Rules::round_days>(
                {"round-days",
                 translatable("With --km-per-day, what is rounded up to whole days?"),
                 {{"total", translatable("The whole route")}, {"road", translatable("Each road")}}}),
            rule<&Rules::ties>(
                {"ties",
                 translatable("The army takes the shortest route. Which, if two are as short?"),
                 {{"ids", translatable("That with fewer stops, then fewer roads, then smaller ids")},
                  {"first-found", translatable("The one that a textbook Dijkstra finds first")}}})};
}

RuleTable<Rules> recruit_rules() {
    return {{{"recruits",
              translatable("Allies let the army rest. How many of them join it?"),
              {{"none", translatable("Nobody joins")},
               {"half", translatable("Half, rounded down; this is --recruit")},
               {"all", translatable("All of them")}}},
             [](const Rules& rules) { return rules.recruit ? 1 + int{rules.recruit_all} : 0; },
             [](Rules& rules, std::int64_t choice) {
                 rules.recruit = choice > 0;
                 rules.recruit_all = choice > 1;
             }},
            rule<&Rules::recruits_stand>(
                {"recruits-stand",
                 translatable("Where in the line do recruits stand?"),
                 {{"front", translatable("At the front")},
                  {"queue", translatable("Behind earlier recruits, and before the start's own units")},
                  {"back", translatable("At the back")}}}),
            rule<&Rules::recruits_rest>({"recruits-rest",
                                         translatable("Do recruits share the rest at their own village?"),
                                         {{"no", translatable("No: they join fresh")},
                                          {"yes", translatable("Yes: they rest once on joining")}}}),
            rule<&Rules::fall_back>(
                {"fall-back",
                 translatable("After a battle is won, does our front unit go last?"),
                 {{"auto", translatable("If it was struck, but only where allies join")},
                  {"never", translatable("Never")},
                  {"struck", translatable("If it was struck in that battle")},
                  {"always", translatable("Always")},
                  {"company",
                   translatable("Always, but only behind the units from its own village that follow it")}}})};
}

}  // namespace

const RuleTable<Rules>& rule_table() {
    static const RuleTable<Rules> table = [] {
        RuleTable<Rules> all = route_rules();
        for (const Rule<BattleRules>& inner : battle_rule_table()) {
            all.push_back({inner.setting, [&inner](const Rules& rules) { return inner.get(rules.battle); },
                           [&inner](Rules& rules, std::int64_t choice) { inner.set(rules.battle, choice); }});
        }
        std::ranges::move(recruit_rules(), std::back_inserter(all));
        return all;
    }();
    return table;
}

void Rules::set(std::string_view assignment) { apply_rule(rule_table(), *this, assignment); }

}  // namespace warcast
