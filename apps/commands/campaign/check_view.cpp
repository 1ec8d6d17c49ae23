#include "commands/campaign/check_view.hpp"

#include "commands/campaign/predict_view.hpp"

namespace warcast::app {

Json check_json(const service::MapCheck& check) {
    Json json{{"map", check.path},
              {"ok", check.ok()},
              {"faults", faults_json(check.faults)},
              {"warnings", faults_json(check.warnings)}};
    if (check.ok()) {
        json.update({{"villages", check.villages}, {"roads", check.roads}});
    }
    return json;
}

void print_check(Sink& out, const service::MapCheck& check) {
    out.write(out.words(check.path) + ": ");
    if (!check.ok()) {
        return out.line(plural("{} fault", "{} faults", check.faults.size()), Style::bad);
    }
    const Message size = and_list(
        {plural("{} village", "{} villages", check.villages), plural("{} road", "{} roads", check.roads)});
    out.write(out.words(msg_as("map", "sound"), Style::good) + ", ");
    out.line(check.warnings.empty()
                 ? size
                 : plural("{1}, with {0} warning", "{1}, with {0} warnings", check.warnings.size(), size));
}

}  // namespace warcast::app
