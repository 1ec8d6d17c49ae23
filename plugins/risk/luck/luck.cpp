#include "luck/luck.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace risk {
namespace {

using warcast::sdk::Data;
using warcast::sdk::Event;
using warcast::sdk::Record;
using warcast::sdk::Value;

/// A log may have been damaged, and the odds of a wave exist only within the game's limits.
int within(Troops number, int least, int most) {
    if (number < least || number > most) {
        throw std::runtime_error("a stored battle has dice that Risk does not know");
    }
    return static_cast<int>(number);
}

Sides stored_sides(const Value& all, const Value& each) {
    std::vector<int> list;
    for (const Value& sides : each.is_null() ? std::vector{all} : each.items()) {
        list.push_back(within(sides.integer(), 2, max_sides));
    }
    within(std::ssize(list), 1, max_dice);
    return Sides(list);
}

/// Reads what Setup::json() writes. A modifier that it leaves out reads as 0.
Rules stored_rules(const Event& event) {
    const auto modifier = [&](const char* field) {
        return within(event[field].integer(), -max_sides, max_sides);
    };
    return {.attack_dice = within(event["attack_dice"].integer(), 1, max_dice),
            .defence_dice = within(event["defence_dice"].integer(), 1, max_dice),
            .attack_sides = stored_sides(event["attack_sides"], event["attack_sides_list"]),
            .defence_sides = stored_sides(event["defence_sides"], event["defence_sides_list"]),
            .ties = event["ties"].text() == name_of(Side::attacker) ? Side::attacker : Side::defender,
            .defence_highest = modifier("defence_highest"),
            .defence_all = modifier("defence_all"),
            .defence_lowest = modifier("defence_lowest"),
            .attack_highest = modifier("attack_highest"),
            .attack_lowest = modifier("attack_lowest"),
            .attack_all = modifier("attack_all")};
}

/// The HTML report judges a single battle by the same two thresholds.
const char* verdict_on(const Account& account) {
    const double rarity = account.rarity();
    if (rarity > 0.3) {
        return translatable("ordinary");
    }
    if (rarity > 0.1) {
        return account.luck() < 0 ? translatable("unlucky") : translatable("lucky");
    }
    return account.luck() < 0 ? translatable("very unlucky") : translatable("very lucky");
}

}  // namespace

void Luck::on_event(const Event& event) {
    if (event.run.command != "risk battle") {
        return;
    }
    if (event.kind == "start") {
        battle_ = {.players = {std::string(event["attacker"].text()), std::string(event["defender"].text())},
                   .defenders = event["defenders"].integer()};
    } else if (event.kind == "rules" && !event["balanced"].boolean()) {
        const Rules rules = stored_rules(event);
        battle_.dice = &dice_.try_emplace(rules, rules).first->second;
    } else if (event.kind == "wave" && battle_.dice != nullptr) {
        hear_wave(event);
    } else if (event.kind == "undo" && !battle_.waves.empty()) {
        battle_.defenders += battle_.waves.back().killed;
        battle_.waves.pop_back();
    } else if (event.kind == "end" && battle_.dice != nullptr) {
        settle(Side::attacker);
        settle(Side::defender);
    }
}

// At the table a side may roll fewer dice than it could, so the hands are counted, and not the troops.
void Luck::hear_wave(const Event& wave) {
    const auto dice = [&](const char* hand) { return within(std::ssize(wave[hand].items()), 1, max_dice); };
    const WaveOdds& odds = battle_.dice->at({dice("attack"), dice("defence")});
    const int killed = within(battle_.defenders - wave["defenders"].integer(), 0, odds.pairs);
    battle_.waves.push_back({&odds, killed});
    battle_.defenders -= killed;
}

void Luck::settle(Side side) {
    const std::string player = battle_.players.label(side);
    Account& account = accounts_.try_emplace(folded_name(player), player).first->second;
    account.add_battle();
    for (const auto& [odds, killed] : battle_.waves) {
        account.add_wave(*odds, killed, side);
    }
}

std::vector<const Account*> Luck::ranking() const {
    std::vector<const Account*> ranked;
    ranked.reserve(accounts_.size());
    for (const auto& [key, account] : accounts_) {
        ranked.push_back(&account);
    }
    std::ranges::stable_sort(ranked, std::greater(), &Account::luck);
    return ranked;
}

Record Luck::finish() const {
    std::vector<Record> players;
    for (const Account* account : ranking()) {
        players.push_back({{"name", account->player()},
                           {"battles", account->battles()},
                           {"waves", account->waves()},
                           {"luck", account->luck()},
                           {"rarity", account->rarity()},
                           {"verdict", verdict_on(*account)}});
    }
    return {{"players", players}};
}

std::vector<Data> Luck::show() const {
    if (accounts_.empty()) {
        return {Data(msg("No Risk battle was fought with dice."))};
    }
    std::vector<Record> rows;
    for (const Account* account : ranking()) {
        const std::string& player = account->player();
        const bool unnamed = player == name_of(Side::attacker) || player == name_of(Side::defender);
        const Message rarity = percent(account->rarity(), account->waves() == 0, 1);
        const Message verdict = looked_up(verdict_on(*account));
        rows.push_back(
            {{words(msg("Player")), unnamed ? looked_up(player) : Message(player)},
             {words(msg("Battles")), account->battles()},
             {words(msg("Waves")), account->waves()},
             {words(msg("Luck")), to_hundredths(account->luck())},
             {words(msg("How unusual")), account->luck() < 0 ? msg("{}: {} do this badly", verdict, rarity)
                                                             : msg("{}: {} do this well", verdict, rarity)}});
    }
    return {
        Data(rows),
        Data(msg("Luck is the troops that a player was expected to lose, less those that were lost. The "
                 "share is that of players who, with the same dice, do at least that well or that badly."))};
}

}  // namespace risk
