#include "web/module/campaign_questions.hpp"

#include <warcast/base/decode.hpp>
#include <warcast/base/file.hpp>
#include <warcast/classroom/readings.hpp>
#include <warcast/map/text.hpp>

#include "commands/common/rule_options.hpp"

namespace warcast::web {
namespace {

const char* topic_of(Bearing bearing) {
    if (bearing == Bearing::travel) {
        return "march";
    }
    return bearing == Bearing::allies || bearing == Bearing::recruits ? "allies" : "battle";
}

Json rule_json(const RuleSetting& rule, const Language& language) {
    const Setting& setting = rule.setting;
    const auto choice_json = [&language](const Setting::Choice& choice) {
        return Json{{"name", choice.name}, {"meaning", language(looked_up(choice.help))}};
    };
    return {{"name", setting.name},
            {"flag", rule.flag},
            {"prefix", rule.flags("").back()},
            {"topic", topic_of(rule.bearing)},
            {"race", rule.race},
            {"question", language(looked_up(setting.help))},
            {"usual", setting.typed()},
            {"choices", json_array(setting.choices, choice_json)}};
}

Json race_json(const Race* race) {
    const warcast_facts& facts = race->facts();
    return {{"name", race->name()},        {"file", race->library().path().filename().string()},
            {"weapon", facts.weapon},      {"health", facts.health},
            {"damage", facts.damage},      {"min_range", facts.min_range},
            {"max_range", facts.max_range}};
}

}  // namespace

Json file_text(app::Context& context) {
    const std::string path = *context.arguments.value("FILE");
    std::string storage;
    if (context.arguments.has("--script")) {
        return std::string(decode_text(read_file(path), Encodings::utf8_as_it_is, storage));
    }
    return std::string(map_text(context.read(path), storage));
}

Json rule_tables(app::Context& context) {
    const Language& language = context.out().language();
    const auto option_json = [&language](const Option& option) {
        return Json{
            {"name", option.name}, {"value", option.value}, {"help", language(looked_up(option.help))}};
    };
    const auto rule = [&language](const RuleSetting& setting) { return rule_json(setting, language); };
    return {{"flags", json_array(app::rule_flag_options(), option_json)},
            {"rules", json_array(classroom::all_settings(context.roster(), {}), rule)},
            {"races", json_array(context.roster().races(), race_json)}};
}

}  // namespace warcast::web
