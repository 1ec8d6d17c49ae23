#pragma once

#include "apps/cli_test.hpp"

namespace warcast::testing {

/// A sandbox for the races of tests/fixtures/plugins/effects.cpp, with a march of theirs as ticks.txt.
class CliWithChance : public Cli {
protected:
    CliWithChance() {
        write("ticks.txt",
              "1 5 Ticks propio\n1 -> 4\n2 1 Asps enemigo\n3 2 Ticks aliado\n4 3 Wrives enemigo\n"
              "1 2 1\n2 3 1\n3 4 1\n1 4 9\n");
    }

    static Words with_effects(Words words) {
        words.insert(words.end(), {"--plugins", WARCAST_EFFECT_PLUGINS "/effects.so"});
        return words;
    }

    /// Whoever strikes first wins, and the Tick hits 7 times in 10.
    static Words sudden_death(Words words) {
        words.insert(words.end(), {"--set", "Ticks.health=1", "--set", "Asps.health=1"});
        return with_effects(std::move(words));
    }
};

}  // namespace warcast::testing
