// What a script may use up. The first four hold for each call of a hook, and for loading the file.
#pragma once

#include <cstddef>
#include <cstdint>

namespace warcast::lua::limits {

inline constexpr std::int64_t instructions = 10'000'000;
inline constexpr std::size_t mebibytes = 32;  ///< garbage included, so that the collector decides nothing
inline constexpr std::size_t string_bytes = 100'000;
inline constexpr std::int64_t seconds = 2;  ///< of the processor, for instructions that are few but slow

inline constexpr std::size_t text_bytes = 500;     ///< of a note, a name or a sentence of help
inline constexpr std::size_t notes = 10'000;       ///< different ones, in a script's life
inline constexpr std::size_t lines_said = 10'000;  ///< by a listener, in one call
inline constexpr int result_levels = 50;
inline constexpr std::size_t settings = 100;
inline constexpr std::int64_t fact = 1'000'000'000'000;
inline constexpr std::int64_t amount = 1'000'000'000'000'000'000;

}  // namespace warcast::lua::limits
