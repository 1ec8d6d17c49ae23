#include <algorithm>
#include <numeric>

#include <warcast/odds/lattice.hpp>

namespace warcast::odds {
namespace {

/// What may be cut from the bands of one diagonal, so that half a million of them stay within most_error.
constexpr double diagonal_error = 1e-15;

/// By then, what one diagonal costs is a fair guide to the least that the rest will.
constexpr std::int64_t diagonals_before_forecast = 1'000;

constexpr std::size_t table_entry_bytes = 96;

}  // namespace

BattleOdds Lattice::sweep(const Army& line, std::span<const Entrant> entrants, const Army& enemy) {
    line_up(line, enemy);
    const auto under_way = [this] { return !diagonal(0).in_use.empty() || !diagonal(1).in_use.empty(); };
    auto entrant = entrants.begin();
    for (; under_way() || entrant != entrants.end(); ++faints_) {
        if (!under_way()) {
            faints_ = entrant->losses;
        }
        for (; entrant != entrants.end() && entrant->losses == faints_; ++entrant) {
            const Id opening = turns_.opening(entrant->front, enemy.front().unit);
            band_of(diagonal(0), opening).add(faints_, {&entrant->probability, 1}, 1);
        }
        const std::int64_t before = budget_.spent();
        sweep_diagonal();
        if (faints_ % diagonals_before_forecast == 0 && faints_ > entrants.back().losses) {
            const std::int64_t diagonals_left = std::min(our_size_, their_size_) - faints_;
            budget_.foresee(static_cast<double>(budget_.spent() - before) *
                            static_cast<double>(diagonals_left));
        }
    }
    return std::exchange(odds_, {});
}

void Lattice::line_up(const Army& line, const Army& enemy) {
    runs_.clear();
    our_size_ = 0;
    for (const Squad& squad : line.squads()) {
        our_size_ += squad.count;
        runs_.push_back({our_size_, turns_.id_of(squad.unit)});
    }
    runs_.push_back({our_size_ + 1, nobody});
    their_size_ = enemy.size();
    their_unit_ = turns_.id_of(enemy.front().unit);
}

Lattice::Diagonal& Lattice::diagonal(std::int64_t ahead) {
    return diagonals_[static_cast<std::size_t>(faints_ + ahead) % diagonals_.size()];
}

Band& Lattice::band_of(Diagonal& diagonal, Id state) {
    if (state >= diagonal.bands.size()) {
        diagonal.bands.resize(std::size_t{state} + 1);
    }
    Band& band = diagonal.bands[state];
    if (band.empty()) {
        diagonal.in_use.push_back(state);
    }
    return band;
}

void Lattice::sweep_diagonal() {
    Diagonal& present = diagonal(0);
    for (const Id state : present.in_use) {
        Band& band = present.bands[state];
        budget_.keep(band.new_bytes());
        budget_.spend(cost::lookup + band.end() - band.first());
        odds_.error += band.trim(diagonal_error / static_cast<double>(2 * present.in_use.size()));
        if (const Standoff standoff = turns_.standoff(state); !standoff.both_stand()) {
            settle(standoff, band);
        } else if (!band.empty()) {
            fight_on(state, band);
        }
        band.clear();
    }
    present.in_use.clear();
}

void Lattice::fight_on(Id state, const Band& band) {
    const Duel& duel = duels_.from(state);
    const std::span<const double> whole = band.part(band.first(), band.end());
    const double probability = std::accumulate(whole.begin(), whole.end(), 0.0);
    odds_.stalemate += probability * duel.stalemate;
    odds_.error += probability * duel.error;

    // The band is taken in parts, within each of which the same two units are next to step up.
    const std::array ahead{&diagonal(1), &diagonal(2)};
    for (std::int64_t first = band.first(), end = 0; first < band.end(); first = end) {
        const Run& our_next = *std::ranges::upper_bound(runs_, first + 1, {}, &Run::end);
        const bool their_last = faints_ - first + 1 == their_size_;
        end = their_last ? first + 1 : std::min(band.end(), our_next.end - 1);

        const std::vector<Move>& moves = moves_of(state, our_next.unit, their_last ? nobody : their_unit_);
        const std::span<const double> part = band.part(first, end);
        budget_.spend((2 * cost::lookup) + (std::ssize(moves) * (cost::step + end - first)));
        for (const Move& move : moves) {
            band_of(*ahead[move.faints - 1U], move.to).add(first + move.our_losses, part, move.probability);
        }
    }
}

void Lattice::settle(const Standoff& end, const Band& band) {
    std::int64_t losses = band.first();
    for (const double probability : band.part(band.first(), band.end())) {
        if (end.ours == nobody) {
            odds_.expected_enemy_survivors +=
                probability * static_cast<double>(their_size_ - (faints_ - losses));
        } else {
            odds_.victories.push_back({losses, &turns_.unit(end.ours), end.front_struck, probability});
        }
        ++losses;
    }
}

const std::vector<Lattice::Move>& Lattice::moves_of(Id state, Id our_next, Id their_next) {
    const auto [id, added] = move_ids_.intern({state, our_next, their_next});
    if (added) {
        std::vector<Move>& moves = moves_.emplace_back();
        for (const Share& end : duels_.from(state).ends) {
            Standoff next = turns_.standoff(end.state);
            const bool we_faint = next.ours == nobody;
            const bool they_faint = next.theirs == nobody;
            next.ours = we_faint ? our_next : next.ours;
            next.theirs = they_faint ? their_next : next.theirs;
            moves.push_back({turns_.id_of(next), static_cast<std::uint8_t>(we_faint),
                             static_cast<std::uint8_t>(int{we_faint} + int{they_faint}), end.probability});
        }
        budget_.spend(cost::lookup * std::ssize(moves));
        budget_.keep(table_entry_bytes + (moves.capacity() * sizeof(Move)));
    }
    return moves_[id];
}

}  // namespace warcast::odds
