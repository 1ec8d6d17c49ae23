#include "report/game_waves.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <warcast/base/text.hpp>

namespace warcast::report {
namespace {

constexpr std::size_t most_dice = 24;
constexpr int highest_face = 999;
constexpr double most_troops = 1e15;  // JavaScript holds this exactly
constexpr std::int64_t usual_sides = 6;
constexpr std::size_t longest_player_name = 160;  // in bytes

Json field(const Json& data, const std::string& name) { return data.contains(name) ? data[name] : Json(); }

std::optional<std::int64_t> count_of(const Json& data, const std::string& name) {
    const Json value = field(data, name);
    if (!value.is_number_integer() || value.get<double>() < 0 || value.get<double>() > most_troops) {
        return std::nullopt;
    }
    return value.get<std::int64_t>();
}

/// Gives `json` the name of that side's player, under `key`, if the opening event has one.
void name_player(Json& json, const std::string& key, const Json& start, const std::string& side) {
    if (const Json name = field(start, side);
        name.is_string() && name.get<std::string>().size() <= longest_player_name) {
        json[key] = printable(name.get<std::string>());
    }
}

Json side_json(const WaveEvents& events, const std::string& hand, const std::string& player) {
    const std::string troops = player + "s";
    const Json rolled = field(field(events.wave, "rolled"), hand);
    Json side{{"dice", events.wave[hand]},
              {"rolled", looks_like_dice(rolled) ? rolled : Json::array()},
              {"sides", count_of(events.rules, hand + "_sides").value_or(usual_sides)},
              {"start", events.start[troops]},
              {"before", events.previous[troops]},
              {"after", events.wave[troops]},
              {"reserve", hand == "attack" ? count_of(events.rules, "reserve").value_or(0) : 0}};
    name_player(side, "player", events.start, player);
    return side;
}

/// The game's losses say how many pairs the attacker lost, and those are the ones where its die did worst.
/// So no rule for ties is needed here, and every log that was ever written has enough.
Json losers_json(const std::vector<int>& attack, const std::vector<int>& defence,
                 std::int64_t attack_losses) {
    std::vector<std::size_t> pairs(std::min(attack.size(), defence.size()));
    std::iota(pairs.begin(), pairs.end(), std::size_t{0});
    std::ranges::stable_sort(pairs, {}, [&](std::size_t pair) { return attack[pair] - defence[pair]; });
    std::vector<std::string> losers(pairs.size(), "defence");
    pairs.resize(static_cast<std::size_t>(attack_losses));
    for (const std::size_t pair : pairs) {
        losers[pair] = "attack";
    }
    return losers;
}

}  // namespace

bool looks_like_dice(const Json& value) {
    return value.is_array() && !value.empty() && value.size() <= most_dice &&
           std::all_of(value.begin(), value.end(), [](const Json& face) {
               return face.is_number_integer() && std::abs(face.get<double>()) <= highest_face;
           });
}

bool has_troops(const Json& data) { return count_of(data, "attackers") && count_of(data, "defenders"); }

Json wave_json(const WaveEvents& events) {
    const Json attack = field(events.wave, "attack");
    const Json defence = field(events.wave, "defence");
    if (!looks_like_dice(attack) || !looks_like_dice(defence) || !has_troops(events.previous) ||
        !has_troops(events.wave)) {
        return {};
    }
    const auto lost = [&](const char* troops) {
        return events.previous[troops].get<std::int64_t>() - events.wave[troops].get<std::int64_t>();
    };
    if (lost("attackers") < 0 || lost("defenders") < 0 ||
        std::cmp_not_equal(lost("attackers") + lost("defenders"), std::min(attack.size(), defence.size()))) {
        return {};
    }
    return {{"attack", side_json(events, "attack", "attacker")},
            {"defence", side_json(events, "defence", "defender")},
            {"losers", losers_json(attack.get<std::vector<int>>(), defence.get<std::vector<int>>(),
                                   lost("attackers"))}};
}

Json luck_json(const Json& start, const Json& data) {
    Json luck;
    for (const char* name : {"better", "same", "worse"}) {
        const Json share = field(data, name);
        if (!share.is_number() || share.get<double>() < 0 || share.get<double>() > 1) {
            return {};
        }
        luck[name] = share;
    }
    for (const char* side : {"attacker", "defender"}) {
        name_player(luck, side, start, side);
    }
    return luck;
}

}  // namespace warcast::report
