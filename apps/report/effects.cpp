#include "report/effects.hpp"

#include <algorithm>

#include <warcast/events/words.hpp>

#include "render/stats_table.hpp"

namespace warcast::report {

app::TextTable effects_table(const db::RunStats& stats) {
    struct Effect {
        Message name;
        db::Sum db::Account::* amount;

        [[nodiscard]] bool touched(const db::RaceStats& race) const { return race.account.*amount > 0; }
    };
    std::vector<Effect> effects{{msg("Healed"), &db::Account::healed},
                                {msg("Lost to poison"), &db::Account::lost_to_poison},
                                {msg("Lost to recoil"), &db::Account::lost_to_recoil},
                                {msg("Lost to reflection"), &db::Account::lost_to_reflection}};
    std::erase_if(effects, [&](const Effect& effect) {
        return std::ranges::none_of(stats.races, [&](const auto& race) { return effect.touched(race); });
    });

    app::TextTable table{msg("Effects on health in battle"), {msg("Side"), msg("Race")}};
    for (const Effect& effect : effects) {
        table.columns.push_back(effect.name);
    }
    for (const db::RaceStats& race : stats.races) {
        if (std::ranges::any_of(effects, [&](const Effect& effect) { return effect.touched(race); })) {
            table.rows.push_back({word_of(race.side), race.race});
            for (const Effect& effect : effects) {
                table.rows.back().push_back(app::sum_cell<app::TextCell>(race.account.*effect.amount));
            }
        }
    }
    return table;
}

}  // namespace warcast::report
