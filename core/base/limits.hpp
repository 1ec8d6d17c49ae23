// The stated limits, and arithmetic that refuses to pass the last of them.
#pragma once

#include <cstdint>

#include <warcast/base/error.hpp>

namespace warcast {

namespace limits {
inline constexpr std::int64_t file_bytes = std::int64_t{2} << 30;
inline constexpr std::int64_t line_bytes = 64 << 10;
inline constexpr std::int64_t warriors = 1'000'000'000'000;  ///< in a village or an army
inline constexpr std::int64_t road = 1'000'000'000;          ///< also kilometres a day
inline constexpr std::int64_t squads = 100;                  ///< in a village, or on a side of a lone battle
inline constexpr std::int64_t rests = 1'000'000;
inline constexpr std::int64_t turns = 200'000'000;               ///< played one by one in a command
inline constexpr std::int64_t fact = 1'000'000'000'000;          ///< of a race; also metres apart
inline constexpr std::int64_t blow = 1'000'000'000'000'000'000;  ///< leaves a race room to double it
}  // namespace limits

/// Internal: for the checked arithmetic below.
[[noreturn]] inline void refuse_overflow() {
    throw LimitError(msg("a count of turns or events passes the limit of 9,223,372,036,854,775,807"));
}

inline std::int64_t checked_sum(std::int64_t a, std::int64_t b) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(a, b, &sum)) {
        refuse_overflow();
    }
    return sum;
}

inline std::int64_t checked_product(std::int64_t a, std::int64_t b) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(a, b, &product)) {
        refuse_overflow();
    }
    return product;
}

}  // namespace warcast
