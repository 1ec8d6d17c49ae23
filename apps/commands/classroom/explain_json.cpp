#include "commands/classroom/explain_view.hpp"

namespace warcast::app {
namespace {

Json answer_under_json(const std::vector<std::string>& flags, const service::MapAnswer& answer) {
    return {{"flags", flags},
            {"outcome", name_of(answer.outcome)},
            {"survivors", answer.survivors},
            {"days", answer.days}};
}

Json explained_reading_json(const service::ExplainedReading& reading) {
    Json json = answer_under_json(reading.flags, reading.answer.value());
    if (!reading.partings.empty()) {
        json["differences"] = json_array(reading.partings, [](const service::Parting& parting) {
            return Json{{"battle", parting.battle.empty() ? Json() : Json(parting.battle)},
                        {"turn", parting.turn == 0 ? Json() : Json(parting.turn)},
                        {"in_force", parting.in_force.english()},
                        {"reading", parting.departed.english()}};
        });
    }
    return json;
}

Json explained_part_json(const service::ExplainedPart& part) {
    const service::ClaimedAnswer& claim = part.claim;
    return {{"flags", part.needs.flags},
            {"outcome", claim.outcome ? Json(name_of(*claim.outcome)) : Json()},
            {"survivors", claim.survivors},
            {"days", claim.days}};
}

Json test_map_json(const service::Explanation& explanation, const service::TestMap& test) {
    Json answers = Json::array({answer_under_json({}, test.answers.front())});
    for (std::size_t place = 1; place < test.answers.size(); ++place) {
        answers.push_back(answer_under_json(explanation.readings[place - 1].flags, test.answers[place]));
    }
    return {{"text", test.text}, {"answers", answers}};
}

}  // namespace

Json explanation_json(const service::Explanation& explanation) {
    const auto flags = [](const service::ExplainedReading& reading) { return Json(reading.flags); };
    const service::FitSearch& search = explanation.search;
    return {{"map", explanation.premises.map},
            {"in_force", answer_under_json({}, explanation.in_force)},
            {"readings", json_array(explanation.readings, explained_reading_json)},
            {"longer_readings", json_array(explanation.longer, explained_reading_json)},
            {"unseen", json_array(explanation.unseen, flags)},
            {"depth", search.depth},
            {"tried", search.tried},
            {"unanswered", search.unanswered},
            {"cut_short", search.out_of_work},
            {"test_map", explanation.test_map ? test_map_json(explanation, *explanation.test_map) : Json()},
            {"parts", json_array(explanation.parts, explained_part_json)}};
}

}  // namespace warcast::app
