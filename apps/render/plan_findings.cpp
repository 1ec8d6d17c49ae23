#include "render/plan_findings.hpp"

#include <warcast/army/lineup_json.hpp>
#include <warcast/base/json.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/words.hpp>

namespace warcast::app {
namespace {

template <class Enum>
Enum enum_named(const std::string& name, std::initializer_list<Enum> values) {
    for (const Enum value : values) {
        if (name_of(value) == name) {
            return value;
        }
    }
    throw std::invalid_argument(name);
}

// These names are in logs: add to them, and never change one.
Json route_findings_json(const RouteFindings& found) {
    Json json{{"route", found.route}, {"days", found.days}, {"wins", found.wins}};
    if (const auto& verdict = found.verdict) {
        json["verdict"] = {{"outcome", name_of(verdict->outcome)},
                           {"village", verdict->village},
                           {"survivors", verdict->survivors},
                           {"days", verdict->days}};
    }
    if (const auto& odds = found.odds) {
        json["odds"] = {{"win", odds->win},
                        {"expected_survivors", odds->expected_survivors},
                        {"sampled", odds->method == OddsMethod::sampled},
                        {"error", odds->error},
                        {"uses_chance", odds->uses_chance},
                        {"runs", odds->trials},
                        {"can_win", odds->possible.victory},
                        {"can_lose", odds->possible.defeat},
                        {"can_stall", odds->possible.stalemate},
                        {"likeliest_failure", found.likeliest_failure}};
    }
    return json;
}

RouteFindings parse_route_findings(const Json& json) {
    RouteFindings found{json.at("route"), json.at("days"), json.at("wins")};
    if (const auto verdict = json.find("verdict"); verdict != json.end()) {
        found.verdict = {enum_named(verdict->at("outcome"), {Outcome::victory, Outcome::defeat,
                                                             Outcome::stalemate, Outcome::unreachable}),
                         verdict->at("village"), verdict->at("survivors"),
                         verdict->at("days").get<std::optional<std::int64_t>>()};
    }
    if (const auto odds = json.find("odds"); odds != json.end()) {
        found.odds = Odds{.win = odds->at("win"),
                          .expected_survivors = odds->at("expected_survivors"),
                          .method = odds->at("sampled").get<bool>() ? OddsMethod::sampled : OddsMethod::exact,
                          .error = odds->at("error"),
                          .uses_chance = odds->at("uses_chance"),
                          .trials = odds->value("runs", std::int64_t{0}),
                          .possible = {odds->value("can_win", true), odds->value("can_lose", true),
                                       odds->value("can_stall", true)}};
        found.likeliest_failure = odds->value("likeliest_failure", Json()).get<std::optional<std::string>>();
    }
    return found;
}

PlanFindings parse_findings(const Json& json, const Rules& rules) {
    using Optional = std::optional<std::int64_t>;
    return {.rules = rules,
            .muster = {json.at("start"), json.at("destination"), json.at("race"), json.at("warriors"), "",
                       json.value("squads", Lineup())},
            .status = enum_named(json.at("status"), {PlanStatus::optimal, PlanStatus::impossible,
                                                     PlanStatus::found, PlanStatus::unknown}),
            .interrupted = json.at("interrupted"),
            .chance = json.at("chance").get<std::optional<double>>(),
            .lower_bound = json.at("lower_bound").get<Optional>(),
            .usual = parse_route_findings(json.at("usual")),
            .best = parse_route_findings(json.at("best")),
            .least_army = {json.at("least_army").get<Optional>(), json.at("largest_army_tried"),
                           json.at("least_army_decided")},
            .winning_races = {json.at("winning_races"), json.at("undecided_races")},
            .needs_two_way_roads = json.at("needs_two_way_roads")};
}

}  // namespace

Message why_unproved(const PlanFindings& findings) {
    return findings.interrupted ? msg("the search was interrupted") : msg("the search reached a limit");
}

Message no_win_words(const PlanFindings& findings) {
    if (findings.usual.route.empty()) {
        return words_of(event::Verdict{Outcome::unreachable, findings.muster.destination});
    }
    if (findings.status != PlanStatus::impossible) {
        return msg("No winning route found: {}.", why_unproved(findings));
    }
    return findings.chance ? msg("Proved impossible: this army reaches that chance on no route.")
                           : msg("Proved impossible: this army wins on no route.");
}

std::string stored_findings(const PlanFindings& findings) {
    Json json{{"start", findings.muster.village},
              {"destination", findings.muster.destination},
              {"race", findings.muster.race},
              {"warriors", findings.muster.warriors},
              {"status", name_of(findings.status)},
              {"interrupted", findings.interrupted},
              {"chance", findings.chance},
              {"lower_bound", findings.lower_bound},
              {"usual", route_findings_json(findings.usual)},
              {"best", route_findings_json(findings.best)},
              {"least_army", findings.least_army.size},
              {"largest_army_tried", findings.least_army.largest},
              {"least_army_decided", findings.least_army.decided},
              {"winning_races", findings.winning_races.names},
              {"undecided_races", findings.winning_races.undecided},
              {"needs_two_way_roads", findings.needs_two_way_roads}};
    add_unless_empty(json, "squads", findings.muster.squads);
    return dump(json);
}

std::optional<PlanFindings> findings_of(const db::Run& run) {
    const auto* input = std::get_if<db::CampaignInput>(&run.input);
    if (input == nullptr || input->findings.empty()) {
        return std::nullopt;
    }
    try {
        return parse_findings(Json::parse(input->findings), input->rules);
    } catch (const std::exception&) {
        throw db::LogRefused(msg("the findings of run {} are damaged", std::to_string(run.id)));
    }
}

}  // namespace warcast::app
