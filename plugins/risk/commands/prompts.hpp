// The questions of `risk battle`. Each is asked again after a bad answer; the end of input is a refusal.
#pragma once

#include "commands/setup.hpp"
#include "rules/wave.hpp"

namespace risk {

Troops ask_troops(const Session& session, Side side, const Limit& limit, Troops reserve);

/// How the lines typed at the table are read. A recorded run must be read as it was when it was played.
enum class Reading {
    current,
    release_1,  ///< a slash is a space, hands are full, and nothing is taken back
};

/// What a player does before a wave.
struct Move {
    enum class Kind { rolled, typed, retreat, undo };

    Kind kind = Kind::rolled;
    Roll roll{};
};

class Prompts {
public:
    Prompts(const Session& session, const Setup& setup, Reading reading)
        : session_(session), setup_(setup), reading_(reading) {}

    /// Shows the odds as they stand after `waves`, and takes the next move.
    [[nodiscard]] Move ask_move(Forces forces, Troops waves, const Stage& odds) const;

    /// Offers to take back the wave that ended the battle. Any other answer, or none, lets it stand.
    [[nodiscard]] bool ask_undo() const;

private:
    [[nodiscard]] Roll read_roll(std::string_view line, Forces forces) const;

    const Session& session_;
    const Setup& setup_;
    Reading reading_;
};

}  // namespace risk
