#include "engine/game_view.hpp"

#include "render/lines.hpp"

namespace warcast::app {

void print_game_ending(Sink& out, const service::GameReport& report) {
    if (report.seed) {
        print_seed(out, *report.seed);
        print_receipt(out, report.receipt);
    }
}

Json game_answer_json(const service::GameReport& report) {
    Json answer = Json::parse(report.answer);
    if (report.seed) {
        answer.update({{"seed", std::to_string(*report.seed)}, {"run", report.receipt.run}});
    }
    return answer;
}

}  // namespace warcast::app
