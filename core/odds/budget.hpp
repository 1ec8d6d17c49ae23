// What exact odds may spend. It is counted, not timed, so that every machine gives the same answer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>

#include <warcast/base/pacer.hpp>
#include <warcast/odds/odds.hpp>

namespace warcast::odds {

/// Exact odds are out of reach. The object that threw this can go on only to measure possibility.
class OverBudget : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "exact odds are past their budget"; }
};

/// The cause is a turn with too many sequences of rolls.
class TooManyRolls : public OverBudget {};

/// What is worked out for each outcome.
enum class Measure : std::uint8_t {
    chance,
    possibility,  ///< in place of each chance, 0 if it cannot happen and at least 1 if it can
};

/// Which methods work out the chances. The last two are for checking one against the other.
enum class Methods : std::uint8_t {
    quickest,
    plain,  ///< every duel goes a turn at a time, and every block is swept
    fast,   ///< the methods for large armies and long duels serve small ones too, wherever they are sound
};

/// The most that exact odds may be off.
inline constexpr double most_error = 1e-9;

/// Work is counted in multiplications of the lattice's inner loop. These are the costs of other steps.
namespace cost {
inline constexpr std::int64_t step = 16;     ///< following one arc, or answering one roll
inline constexpr std::int64_t lookup = 128;  ///< one look-up in a hash table
inline constexpr std::int64_t turn = 2'000;  ///< playing a turn with its hooks, which may be scripts
inline constexpr std::int64_t army = 4'000;  ///< copying an army and filing it
}  // namespace cost

class Budget {
public:
    /// The work allowed at an effort of 1, which takes a few seconds.
    static constexpr double full_work = 16e9;
    static constexpr std::int64_t most_bytes = 500'000'000;

    explicit Budget(const OddsOptions& options)
        : effort_(options.effort), limit_(effort_ * full_work), progress_(options.progress) {}

    /// Starts to count work again, with a small allowance for proving what cannot happen.
    void renew_for_proofs() {
        constexpr double share = 0.01;
        limit_ = share * effort_ * full_work;
        spent_ = next_check_ = 0;
    }

    /// spend, foresee and keep all throw OverBudget.
    void spend(std::int64_t work) {
        spent_ += work;
        if (spent_ > next_check_) [[unlikely]] {
            check();
        }
    }

    /// Gives up early if `work`, which is sure to come, would not fit.
    void foresee(double work) const {
        if (static_cast<double>(spent_) + work > limit_) {
            throw OverBudget();
        }
    }

    /// Counts memory that is never given back.
    void keep(std::size_t bytes) {
        kept_ += static_cast<std::int64_t>(bytes);
        if (kept_ > most_bytes) {
            throw OverBudget();
        }
    }

    [[nodiscard]] std::int64_t spent() const { return spent_; }

    /// Reports progress during work that is only charged once it ends.
    void report() const {
        if (progress_) {
            progress_(translatable("Working out exact odds, up to the limit"),
                      static_cast<double>(spent_) / limit_);
        }
    }

private:
    void check() {
        foresee(0);
        if (pacer_.look()) {
            report();
        }
        // The limit is met at the same step whatever the clock says.
        next_check_ =
            static_cast<std::int64_t>(std::min(static_cast<double>(spent_ + pacer_.stride()), limit_));
    }

    double effort_;
    double limit_;
    Progress progress_;
    std::int64_t spent_ = 0;
    std::int64_t next_check_ = 0;
    std::int64_t kept_ = 0;
    Pacer pacer_{128 * cost::turn};
};

}  // namespace warcast::odds
