#include <warcast/battle/skirmish_words.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/run_of.hpp>
#include <warcast/events/describe.hpp>

namespace warcast::db {
namespace {

std::vector<PluginStamp> stamps_of(const Roster& roster, const std::vector<std::string>& races) {
    std::vector<PluginStamp> stamps;
    stamps.reserve(races.size());
    for (const std::string& race : races) {
        stamps.push_back(stamp(roster.race(race)));
    }
    return stamps;
}

}  // namespace

Run run_of(const MapFile& file, const Map& map, const Roster& roster, CampaignInput input,
           const MarchResult& march) {
    input.route = ids_of(map, march.route);
    return {.command = "predict",
            .input = std::move(input),
            .overrides = roster.overrides(),
            .plugins = stamps_of(roster, map.races()),
            .summary = {file.name, std::string(name_of(march.outcome)), describe(verdict_of(map, march))}};
}

Run run_of(const Skirmish& skirmish, const Roster& roster, const SkirmishResult& result) {
    const event::BattleEnd end{1, "", result.outcome, result.survivors, result.enemy_survivors, result.turns};
    return {
        .command = "battle",
        .input = skirmish,
        .overrides = roster.overrides(),
        .plugins = stamps_of(roster, races_in(skirmish)),
        .summary = {subject_words(skirmish).english(), std::string(name_of(result.outcome)), describe(end)}};
}

Message rules_words(const Run& run) {
    if (const auto* campaign = std::get_if<CampaignInput>(&run.input)) {
        const char* given = run.command == "plan" ? planned_route : route_by_hand;
        return warcast::rules_words(campaign->rules, campaign->route_given ? given : "");
    }
    const auto* skirmish = std::get_if<Skirmish>(&run.input);
    return skirmish == nullptr ? Message() : warcast::rules_words(*skirmish);
}

}  // namespace warcast::db
