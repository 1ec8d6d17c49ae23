#include "commands/campaign/battle_view.hpp"

#include "render/chance.hpp"
#include "render/lines.hpp"

namespace warcast::app {

Json battle_json(const service::BattleReport& report) {
    Json json{{"outcome", name_of(report.result.outcome)},
              {"survivors", report.result.survivors},
              {"enemy_survivors", report.result.enemy_survivors},
              {"turns", report.result.turns},
              {"run", report.receipt.run},
              {"overrides", report.overrides},
              {"rules", report.rules.english()}};
    add_seed(json, report.seed);
    return json;
}

void print_battle_end(Sink& out, const service::BattleReport& report) {
    print_luck(out, report.seed);
    print_receipt(out, report.receipt);
}

}  // namespace warcast::app
