#include "views/battle_view.hpp"

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/events/words.hpp>

#include "views/chance.hpp"
#include "views/lines.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

std::vector<TextCell> matchup_row(const service::Matchup& pair) {
    const Skirmish& skirmish = pair.skirmish;
    if (!pair.result) {
        return {skirmish.race, skirmish.enemy_race, msg("undecided"), {}, msg("too many turns")};
    }
    const auto winner = pair.winner();
    const auto ratio = pair.losses_per_enemy();
    return {skirmish.race, skirmish.enemy_race, winner ? Message(*winner) : word_of(Outcome::stalemate),
            winner ? TextCell(pair.result->survivors + pair.result->enemy_survivors) : TextCell(),
            ratio ? TextCell(*ratio) : TextCell(msg("none felled"))};
}

}  // namespace

Json battle_json(const service::BattleReport& report) {
    Json json{{"outcome", name_of(report.result.outcome)},
              {"survivors", report.result.survivors},
              {"enemy_survivors", report.result.enemy_survivors},
              {"turns", report.result.turns},
              {"run", report.receipt.run},
              {"overrides", report.overrides}};
    add_seed(json, report.seed);
    return json;
}

void print_battle_end(Sink& out, const service::BattleReport& report) {
    print_luck(out, report.seed);
    print_receipt(out, report.receipt);
}

Json matchups_json(const service::Matchups& matchups) {
    Json rows = Json::array();
    for (const service::Matchup& pair : matchups.pairs) {
        const auto known = [&pair](std::int64_t SkirmishResult::* figure) {
            return pair.result ? Json(*pair.result.*figure) : Json();
        };
        rows.push_back({{"race", pair.skirmish.race},
                        {"enemy_race", pair.skirmish.enemy_race},
                        {"outcome", pair.result ? name_of(pair.result->outcome) : "undecided"},
                        {"winner", pair.winner()},
                        {"survivors", known(&SkirmishResult::survivors)},
                        {"enemy_survivors", known(&SkirmishResult::enemy_survivors)},
                        {"turns", known(&SkirmishResult::turns)},
                        {"losses_per_enemy", pair.losses_per_enemy()},
                        {"overrides", matchups.overrides}});
    }
    return rows;
}

void print_matchups(Sink& out, const service::Matchups& matchups) {
    TextTable table{.columns = {msg("Ours"), msg("Theirs"), msg("Winner"), msg("With"),
                                msg("Our losses per enemy felled")}};
    std::ranges::transform(matchups.pairs, std::back_inserter(table.rows), matchup_row);
    print_table(out, table);

    const service::MatchupsRequest& request = matchups.request;
    const Message distance = distance_words(request.distance);
    print_rules(out,
                request.rests == 0 ? msg("{} a side, ours move first, {}", request.count, distance)
                                   : msg("{} a side, ours move first after {}, {}", request.count,
                                         plural("{} rest", "{} rests", request.rests), distance),
                matchups.overrides);
}

}  // namespace warcast::cli
