#include <algorithm>
#include <utility>

#include <warcast/army/lineup.hpp>
#include <warcast/base/limits.hpp>

namespace warcast {

std::int64_t head_count(const Lineup& lineup) {
    std::int64_t sum = 0;
    for (const NamedSquad& squad : lineup) {
        sum = checked_sum(sum, squad.count);
    }
    return sum;
}

Lineup merged(const Lineup& lineup) {
    Lineup line;
    for (const NamedSquad& squad : lineup) {
        if (!line.empty() && line.back().race == squad.race) {
            line.back().count = checked_sum(line.back().count, squad.count);
        } else if (squad.count != 0) {
            line.push_back(squad);
        }
    }
    return line;
}

Lineup in_order(const Lineup& lineup, const SquadOrder& order) {
    Lineup line;
    for (const std::int64_t position : order) {
        if (position < 1 || position > std::ssize(lineup)) {
            throw InputError(msg("the army has no squad {}", position));
        }
        line.push_back(lineup[static_cast<std::size_t>(position - 1)]);
    }
    return order.empty() ? lineup : line;
}

Lineup if_mixed(Lineup lineup) { return lineup.size() > 1 ? std::move(lineup) : Lineup(); }

Message lineup_words(const Lineup& lineup) {
    constexpr std::size_t most_named = 10;
    std::vector<Message> parts;
    for (std::size_t place = 0; place < std::min(lineup.size(), most_named); ++place) {
        parts.push_back(verbatim("{} {}", lineup[place].count, lineup[place].race));
    }
    if (lineup.size() > most_named) {
        parts.push_back(plural("{} more squad", "{} more squads", lineup.size() - most_named));
    }
    return joined(parts, " + ");
}

}  // namespace warcast
