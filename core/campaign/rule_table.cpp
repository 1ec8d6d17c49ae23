#include <algorithm>
#include <utility>

#include <warcast/campaign/rule_table.hpp>
#include <warcast/campaign/rules_words.hpp>

namespace warcast {
namespace {

RuleTable<Rules> route_rules() {
    return {rule<&Rules::stop_days>(
                {"stop-days",
                 translatable("Each battle or rest lasts a day. Which stops add to the days?"),
                 {{"all", translatable("Battles and rests")},
                  {"battles", translatable("Battles alone")},
                  {"none", translatable("None: only the roads count")}}},
                Bearing::travel),
            rule<&Rules::round_days>(
                {"round-days",
                 translatable("With --km-per-day, what is rounded up to whole days?"),
                 {{"total", translatable("The whole route")}, {"road", translatable("Each road")}}},
                Bearing::travel),
            rule<&Rules::ties>(
                {"ties",
                 translatable("The army takes the shortest route. Which, if two are as short?"),
                 {{"ids", translatable("That with fewer stops, then fewer roads, then smaller ids")},
                  {"first-found", translatable("The one that a textbook Dijkstra finds first")}}},
                Bearing::travel)};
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
             },
             Bearing::allies},
            rule<&Rules::recruits_stand>(
                {"recruits-stand",
                 translatable("Where in the line do recruits stand?"),
                 {{"front", translatable("At the front")},
                  {"queue", translatable("Behind earlier recruits, and before the start's own units")},
                  {"back", translatable("At the back")}}},
                Bearing::recruits),
            rule<&Rules::recruits_rest>({"recruits-rest",
                                         translatable("Do recruits share the rest at their own village?"),
                                         {{"no", translatable("No: they join fresh")},
                                          {"yes", translatable("Yes: they rest once on joining")}}},
                                        Bearing::recruits),
            rule<&Rules::fall_back>(
                {"fall-back",
                 translatable("After a battle is won, does our front unit go last?"),
                 {{"auto", translatable("If it was struck, but only where allies join")},
                  {"never", translatable("Never")},
                  {"struck", translatable("If it was struck in that battle")},
                  {"always", translatable("Always")},
                  {"company",
                   translatable("Always, but only behind the units from its own village that follow it")}}},
                Bearing::later_battle)};
}

/// Offers the two usual paces, and the pace in force if it is another.
RuleSetting pace_setting(const Rules& rules) {
    Setting pace{"km-per-day",
                 translatable("Each road has a cost. Is it in days, or in kilometres?"),
                 {{"1", translatable("In days")}, {"10", translatable("In kilometres, marched 10 a day")}}};
    const std::string in_force = std::to_string(rules.stop_cost());
    pace.value = std::ranges::find(pace.choices, in_force, &Setting::Choice::name) - pace.choices.begin();
    if (std::cmp_equal(pace.value, pace.choices.size())) {
        pace.choices.push_back({in_force, translatable("In kilometres, at the pace given")});
    }
    return {pace, "--km-per-day", Bearing::travel,
            [](Rules& changed, const std::string& value) { changed.km_per_day = std::stoll(value); }};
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

std::vector<RuleSetting> rule_settings(const Rules& in_force) {
    std::vector<RuleSetting> settings{
        {{"roads",
          translatable("A road joins two villages. Which way may the army take it?"),
          {{"two-way", translatable("Either way")},
           {"one-way", translatable("Only from its first village to its second")}},
          in_force.one_way ? 1 : 0},
         "--roads",
         Bearing::travel,
         [](Rules& rules, const std::string& value) { rules.one_way = value == "one-way"; }},
        {{"route",
          translatable("The army takes the shortest route. Do its stops count towards that?"),
          {{"shortest", translatable("No: only the roads")},
           {"fastest", translatable("Yes: the roads and the days of the stops")}},
          in_force.fastest ? 1 : 0},
         "--route",
         Bearing::travel,
         [](Rules& rules, const std::string& value) { rules.fastest = value == "fastest"; }},
        pace_setting(in_force)};
    for (const Rule<Rules>& rule : rule_table()) {
        settings.push_back({rule.in_force(in_force), "--rule", rule.bearing,
                            [&rule](Rules& rules, const std::string& value) {
                                const auto& values = rule.setting.choices;
                                rule.set(rules, std::ranges::find(values, value, &Setting::Choice::name) -
                                                    values.begin());
                            }});
    }
    return settings;
}

std::optional<Message> why_moot(const Rules& usual, const Rules& other) {
    if (other.round_days != usual.round_days && usual.stop_cost() == 1) {
        return msg("it matters only with --km-per-day");
    }
    if (!usual.recruit &&
        (other.recruits_stand != usual.recruits_stand || other.recruits_rest != usual.recruits_rest)) {
        return msg("it matters only with --recruit");
    }
    if ((other.fall_back != usual.fall_back && other.falling_back() == usual.falling_back()) ||
        (other.fastest != usual.fastest && usual.stop_days == StopDays::none)) {
        return msg("it comes to the same as the rules in force");
    }
    return std::nullopt;
}

void Rules::set(std::string_view assignment) { apply_rule(rule_table(), *this, assignment); }

}  // namespace warcast
