// Where the exercise can be read in more than one way. The first choice of each is the usual reading.
#pragma once

#include <warcast/sdk/plugin.hpp>

namespace readings {

using warcast::sdk::Facts;
using warcast::sdk::Setting;
using warcast::sdk::translatable;

inline constexpr Setting heal{
    .name = "heal",
    .help = translatable("When it attacks it heals 4% of its health. Of which health?"),
    .choices = {{{"current", translatable("Of the health that it has left")},
                 {"maximum", translatable("Of its maximum health")}}}};

inline constexpr Setting heal_cap{
    .name = "heal_cap",
    .help = translatable("When it attacks it heals. Does healing stop at its maximum health?"),
    .choices = {{{"yes", translatable("Yes: it never has more than its maximum")},
                 {"no", translatable("No: it may pass the maximum, to which a rest brings it back")}}}};

inline constexpr Setting stone{
    .name = "stone",
    .help =
        translatable("A rest turns it to stone for 2 turns. What counts as a turn, and when does stone end?"),
    .choices = {{{"turns", translatable("It holds twice, and is stone until its third turn begins")},
                 {"holds", translatable("It holds twice, and stone ends with the second hold")},
                 {"shared", translatable("Its holds and the blows that it takes both count")},
                 {"blows", translatable("Only the blows that it takes count, and it holds until the second")},
                 {"none", translatable("It never turns to stone")}}}};

/// What a rest sets the count of stone to. The usual reading also counts the start of the third turn.
inline std::int64_t stone_after_rest(const Facts& facts) {
    if (facts.choice(stone) == "none") {
        return 0;
    }
    return facts.choice(stone) == "turns" ? 3 : 2;
}

inline bool blows_wear_stone(const Facts& facts) {
    return facts.choice(stone) == "shared" || facts.choice(stone) == "blows";
}

inline constexpr Setting stone_rage{
    .name = "stone_rage",
    .help = translatable("A blow enrages it. Also while it is stone?"),
    .choices = {{{"yes", translatable("Yes, and its rage waits until it attacks again")},
                 {"no", translatable("No: a blow on stone does not enrage it")}}}};

inline bool stone_rages(const Facts& facts) { return facts.choice(stone_rage) == "yes"; }

/// Where healing stops. Even with no cap it must, or a long battle would overflow the health.
inline std::int64_t most_health(const Facts& facts, std::int64_t max_health) {
    return facts.choice(heal_cap) == "yes" ? max_health : 1'000'000'000'000'000'000;
}

}  // namespace readings
