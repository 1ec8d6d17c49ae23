#include <algorithm>
#include <numeric>

#include <warcast/odds/lattice.hpp>

namespace warcast::odds {
namespace {

/// The probability that one diagonal may drop. Half a million diagonals then stay within most_error.
constexpr double diagonal_error = 1e-15;

/// After this many diagonals, the cost of the latest is a fair lower bound on the cost of each one to come.
constexpr std::int64_t diagonals_before_forecast = 1'000;

constexpr std::size_t sequel_bytes = 128;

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
        sweep_diagonal();
        if (faints_ % diagonals_before_forecast == 0 && faints_ > entrants.back().losses) {
            const std::int64_t diagonals_left = std::min(our_size_, their_size_) - faints_;
            budget_.foresee(static_cast<double>(diagonal_work_) * static_cast<double>(diagonals_left));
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
    const double allowance = diagonal_error / static_cast<double>(2 * present.in_use.size());
    diagonal_work_ = 0;
    for (const Id state : present.in_use) {
        Band& band = present.bands[state];
        budget_.keep(band.new_bytes());
        diagonal_work_ += cost::step + band.end() - band.first();
        if (measure_ == Measure::possibility) {
            band.saturate();
        }
        odds_.error += band.trim(allowance);
        if (const Standoff standoff = turns_.standoff(state); !standoff.both_stand()) {
            settle(standoff, band);
        } else if (!band.empty()) {
            fight_on(state, band);
        }
        band.clear();
    }
    present.in_use.clear();
    budget_.spend(diagonal_work_);
}

void Lattice::fight_on(Id state, const Band& band) {
    // The band is taken in parts, within each of which the same two units are next to step up.
    const std::array ahead{&diagonal(1), &diagonal(2)};
    for (std::int64_t first = band.first(), end = 0; first < band.end(); first = end) {
        const Run& our_next = *std::ranges::upper_bound(runs_, first + 1, {}, &Run::end);
        const bool their_last = faints_ - first + 1 == their_size_;
        end = their_last ? first + 1 : std::min(band.end(), our_next.end - 1);

        const Sequel& sequel = sequel_of(state, our_next.unit, their_last ? nobody : their_unit_);
        const std::span<const double> part = band.part(first, end);
        const double probability = std::accumulate(part.begin(), part.end(), 0.0);
        odds_.stalemate += probability * sequel.stalemate;
        odds_.error += probability * sequel.error;
        diagonal_work_ += (4 * cost::step) + (std::ssize(sequel.moves) * (cost::step + end - first));
        for (const Move& move : sequel.moves) {
            band_of(*ahead[move.faints - 1U], move.to).add(first + move.our_losses, part, move.probability);
        }
    }
}

void Lattice::settle(const Standoff& end, const Band& band) {
    std::int64_t losses = band.first();
    for (const double probability : band.part(band.first(), band.end())) {
        if (end.ours == nobody) {
            odds_.defeat += probability;
            odds_.expected_enemy_survivors +=
                probability * static_cast<double>(their_size_ - (faints_ - losses));
        } else {
            odds_.victories.push_back({losses, &turns_.unit(end.ours), end.front_struck, probability});
        }
        ++losses;
    }
}

const Lattice::Sequel& Lattice::sequel_of(Id state, Id our_next, Id their_next) {
    if (state >= last_sequel_.size()) {
        last_sequel_.resize(std::size_t{state} + 1);
    }
    const Sequel*& last = last_sequel_[state];
    if (last == nullptr || last->our_next != our_next || last->their_next != their_next) {
        budget_.spend(4 * cost::lookup);
        const auto [known, added] = sequels_.try_emplace({state, our_next, their_next});
        if (added) {
            known->second = new_sequel(state, our_next, their_next);
        }
        last = &known->second;
    }
    return *last;
}

Lattice::Sequel Lattice::new_sequel(Id state, Id our_next, Id their_next) {
    const Duel& duel = duels_.from(state);
    Sequel sequel{our_next, their_next, {}, duel.stalemate, duel.error};
    sequel.moves.reserve(duel.ends.size());
    for (const Share& end : duel.ends) {
        Standoff next = turns_.standoff(end.state);
        const bool we_faint = next.ours == nobody;
        const bool they_faint = next.theirs == nobody;
        next.ours = we_faint ? our_next : next.ours;
        next.theirs = they_faint ? their_next : next.theirs;
        sequel.moves.push_back({turns_.id_of(next), static_cast<std::uint8_t>(we_faint),
                                static_cast<std::uint8_t>(int{we_faint} + int{they_faint}), end.probability});
    }
    budget_.spend(cost::lookup * std::ssize(sequel.moves));
    budget_.keep(sequel_bytes + (sequel.moves.size() * sizeof(Move)));
    return sequel;
}

}  // namespace warcast::odds
