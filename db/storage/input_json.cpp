#include <warcast/army/lineup_json.hpp>
#include <warcast/base/error.hpp>
#include <warcast/base/json.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/db/storage/input_json.hpp>

namespace warcast::db {
namespace {

// These names are in every log: add to them, and never change one.
Json encode(const CampaignInput& input) {
    const Rules& rules = input.rules;
    Json json{
        {"kind", "campaign"},        {"one_way", rules.one_way},         {"fastest", rules.fastest},
        {"recruit", rules.recruit},  {"distance", rules.distance},       {"km_per_day", rules.km_per_day},
        {"route", input.route},      {"route_given", input.route_given}, {"failed_route", input.failed_route},
        {"rules", departures(rules)}};
    if (!input.order.empty()) {
        json["order"] = input.order;
    }
    return json;
}

Json encode(const Skirmish& input) {
    Json json{{"kind", "battle"},
              {"count", input.count},
              {"race", input.race},
              {"enemy_count", input.enemy_count},
              {"enemy_race", input.enemy_race},
              {"rests", input.rests},
              {"distance", input.distance},
              {"rules", departures(input.rules)}};
    add_unless_empty(json, "squads", input.squads);
    add_unless_empty(json, "enemy_squads", input.enemy_squads);
    return json;
}

Json encode(const GameInput& input) {
    Json arguments = Json::array();
    for (const Argument& argument : input.arguments) {
        arguments.push_back({{"name", argument.name}, {"value", argument.value}});
    }
    // The seed is text because SQLite and JavaScript both round integers as large as it may be.
    return {{"kind", "game"},
            {"game", input.game},
            {"command", input.command},
            {"arguments", arguments},
            {"seed", std::to_string(input.seed)},
            {"typed", input.typed}};
}

/// A rule that this version does not know is refused, since ignoring it would give another run.
Rules with_stored_rules(Rules rules, const Json& json) {
    for (const std::string& assignment : json.value("rules", std::vector<std::string>())) {
        try {
            rules.set(assignment);
        } catch (const InputError&) {
            throw LogRefused(msg("the run was recorded under the rule {}, which needs a newer warcast",
                                 quote(assignment)));
        }
    }
    return rules;
}

Input decode(const Json& json) {
    using Optional = std::optional<std::int64_t>;
    if (json.at("kind") == "campaign") {
        const Rules rules{json.at("one_way"), json.at("fastest"), json.at("recruit"),
                          json.at("distance").get<Optional>(), json.at("km_per_day").get<Optional>()};
        if (rules.stop_cost() < 1) {
            throw Error(msg("km_per_day is below 1"));
        }
        return CampaignInput{with_stored_rules(rules, json),
                             json.at("route"),
                             json.at("route_given"),
                             json.at("failed_route"),
                             json.contains("findings") ? dump(json.at("findings")) : "",
                             json.value("marched", true),
                             json.value("order", SquadOrder())};
    }
    if (json.at("kind") == "battle") {
        return Skirmish{json.at("count"),
                        json.at("race"),
                        json.at("enemy_count"),
                        json.at("enemy_race"),
                        json.at("rests"),
                        json.at("distance").get<Optional>(),
                        with_stored_rules({}, json).battle,
                        json.value("squads", Lineup()),
                        json.value("enemy_squads", Lineup())};
    }
    GameInput input{json.at("game"),
                    json.at("command"),
                    {},
                    std::stoull(json.at("seed").get<std::string>()),
                    json.at("typed")};
    for (const Json& argument : json.at("arguments")) {
        input.arguments.push_back({argument.at("name"), argument.at("value")});
    }
    return input;
}

}  // namespace

std::string input_json(const Run& run) {
    Json json = std::visit([](const auto& input) { return encode(input); }, run.input);
    json["overrides"] = run.overrides;
    if (const auto seed = run.any_seed()) {
        json["seed"] = std::to_string(*seed);
    }
    if (const auto* campaign = std::get_if<CampaignInput>(&run.input);
        campaign != nullptr && !campaign->findings.empty()) {
        json["findings"] = Json::parse(campaign->findings);
        json["marched"] = campaign->marched;
    }
    return dump(json);
}

void parse_input(std::string_view json, Run& run) {
    const Json parsed = Json::parse(json);
    run.input = decode(parsed);
    parsed.at("overrides").get_to(run.overrides);
    if (!run.is_game() && parsed.contains("seed")) {
        run.seed = std::stoull(parsed.at("seed").get<std::string>());
    }
}

}  // namespace warcast::db
