// The questions of `risk battle`. Each is asked again after a bad answer; the end of input is a refusal.
#pragma once

#include "commands/common/setup.hpp"
#include "rules/wave.hpp"

namespace risk {

Troops ask_troops(const Session& session, const Setup& setup, Side side, const Limit& limit);

/// How the lines typed under --step are parsed. A recorded run keeps the syntax that it was played with.
enum class StepSyntax {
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
    Prompts(const Session& session, const Setup& setup, StepSyntax syntax)
        : session_(session), setup_(setup), syntax_(syntax) {}

    /// Shows the odds as they stand after `waves`, and takes the next move.
    [[nodiscard]] Move ask_move(Forces forces, Troops waves, const Stage& odds) const;

    /// Offers to take back the wave that ended the battle. Any other answer, or none, lets it stand.
    [[nodiscard]] bool ask_undo() const;

private:
    [[nodiscard]] Roll read_roll(std::string_view line, Forces forces) const;

    const Session& session_;
    const Setup& setup_;
    StepSyntax syntax_;
};

}  // namespace risk
