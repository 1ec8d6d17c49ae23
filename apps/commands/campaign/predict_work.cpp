#include "commands/campaign/predict_work.hpp"

#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/run_of.hpp>

namespace warcast::service {

MarchReport report_of(const Map& map, const MarchResult& march) {
    MarchReport report{verdict_of(map, march), ids_of(map, march.route)};
    report.stops.reserve(march.stops.size());
    for (const Stop& stop : march.stops) {
        report.stops.push_back(
            {stop, std::string(map.name(stop.village)), map.race(stop.village), map.village(stop.village)});
    }
    return report;
}

Premises premises_of(const MapInput& input, const Rules& rules, const Roster& roster, const Route& route,
                     std::string_view route_origin) {
    return {input.file.name, input.warnings, rules_words(rules, route_origin), roster.overrides(),
            route.empty() && rules.one_way && !choose_route(input.map, {}).empty()};
}

Route PredictRequest::route() const {
    return via ? route_via(input.map, rules, *via) : choose_route(input.map, rules);
}

const char* PredictRequest::route_origin() const { return via ? route_by_hand : ""; }

Prediction predict(const PredictRequest& request, const Environment& environment) {
    const Map& map = request.input.map;
    const Rules& rules = request.rules;
    const Route route = request.route();
    const char* origin = request.route_origin();

    SeededDice dice(request.seed);
    const Campaign campaign = Campaign(map, environment.roster, rules).with_dice(dice);
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    const MarchResult march =
        campaign.march(campaign.inhabitants(map.start()), route, recording.bus(), meter, origin);

    Prediction prediction{premises_of(request.input, rules, environment.roster, route, origin),
                          report_of(map, march)};
    if (dice.rolls() > 0) {
        prediction.seed = request.seed;
    }
    if (environment.log) {
        const db::CampaignInput input{.rules = rules, .route_given = request.via.has_value()};
        db::Run run = db::run_of(request.input.file, map, environment.roster, input, march);
        run.seed = prediction.seed;
        prediction.receipt = recording.commit(run, &request.input.file);
    }
    return prediction;
}

}  // namespace warcast::service
