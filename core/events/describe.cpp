#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/events/describe.hpp>

namespace warcast {
namespace {

std::string unit_name(Side side, std::int64_t unit) {
    return fmt::format("{} #{}", side == Side::ours ? "our" : "their", unit);
}

/// A lone battle is fought nowhere.
std::string at_village(const std::string& village) { return village.empty() ? "" : " at " + village; }

std::string words(const event::Muster& e) {
    const std::string army = fmt::format("{} {}", grouped(e.warriors), e.race);
    return e.village.empty() ? army + " form up"
                             : fmt::format("{} set out from {} for {}", army, e.village, e.destination);
}

std::string words(const event::March& e) {
    return fmt::format("Arrive at {} from {} (cost {})", e.to, e.from, grouped(e.cost));
}

std::string words(const event::Pass& e) { return "Pass through " + e.village; }

std::string words(const event::Rest& e) {
    if (e.village.empty()) {
        return fmt::format("They rest {}", e.times == 1 ? "once" : counted(e.times, "time"));
    }
    return fmt::format("Rest with allies at {}: {}", e.village, counted(e.warriors, "warrior"));
}

std::string words(const event::Recruit& e) {
    return fmt::format("{} {} join at the front, making {}", grouped(e.recruits), e.race,
                       grouped(e.warriors));
}

std::string words(const event::BattleStart& e) {
    return fmt::format("Battle{}: our {} against {} {}", at_village(e.village), grouped(e.warriors),
                       grouped(e.enemies), e.enemy_race);
}

std::string words(const event::Turn& e) {
    const std::string who = unit_name(e.side, e.unit);
    const std::string why = e.note.empty() ? "" : fmt::format(" ({})", e.note);
    if (e.action != Action::strike) {
        return fmt::format("{} {}{}", who, e.action == Action::miss ? "misses" : "holds", why);
    }
    const std::string taken = e.damage == e.blow ? "" : fmt::format(", felt as {}", grouped(e.damage));
    return fmt::format("{} strikes {} for {}{}{}, leaving {}", who, unit_name(opposite(e.side), e.target),
                       grouped(e.blow), why, taken, grouped(e.health));
}

std::string words(const event::Faint& e) { return unit_name(e.side, e.unit) + " faints"; }

std::string words(const event::Repeat& e) {
    return fmt::format("a cycle of {} repeats {}, each time felling {} of ours and {} of theirs",
                       counted(e.length, "event"), counted(e.times, "more time"), grouped(e.our_stride),
                       grouped(e.their_stride));
}

std::string words(const event::BattleEnd& e) {
    const std::string turns = counted(e.turns, "turn");
    if (e.outcome == Outcome::victory) {
        return fmt::format("Won in {}, with {} left", turns, counted(e.survivors, "warrior"));
    }
    const std::string enemies = counted(e.enemy_survivors, "enemy", "enemies");
    if (e.outcome == Outcome::defeat) {
        return fmt::format("Lost in {}, with {} left", turns, enemies);
    }
    return fmt::format("Stalemate after {}: {} and {} cannot fell each other", turns,
                       counted(e.survivors, "warrior"), enemies);
}

std::string words(const event::Withdraw& e) { return unit_name(Side::ours, e.unit) + " moves to the back"; }

std::string words(const event::Verdict& e) {
    const std::string days = counted(e.days.value_or(0), "day");
    switch (e.outcome) {
    case Outcome::victory:
        return fmt::format("Victory: {} {} in {}", counted(e.survivors, "warrior reaches", "warriors reach"),
                           e.village, days);
    case Outcome::defeat:
        return fmt::format("Defeat: the army falls at {} after {}", e.village, days);
    case Outcome::stalemate:
        return fmt::format("Stalemate: the army is held at {} after {}, with {}", e.village, days,
                           counted(e.survivors, "warrior"));
    case Outcome::unreachable:
        break;
    }
    return "Unreachable: no route leads to " + e.village;
}

std::string words(const event::OfGame& e) { return e.text; }

}  // namespace

std::string describe(const Event& event) {
    return std::visit([](const auto& e) { return words(e); }, event);
}

}  // namespace warcast
