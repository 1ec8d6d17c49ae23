// The listener `luck`, which says who was lucky over an evening's battles.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include <warcast/sdk/listener.hpp>

#include "commands/common/players.hpp"
#include "luck/account.hpp"

namespace risk {

class Luck : public warcast::sdk::Listener {
public:
    static constexpr const char* name = "luck";
    static constexpr const char* summary = translatable("Which Risk player was lucky with the dice?");
    static constexpr std::array kinds{"start", "rules", "wave", "undo", "end"};

    void on_event(const warcast::sdk::Event& event);
    [[nodiscard]] warcast::sdk::Record finish() const;
    [[nodiscard]] std::vector<warcast::sdk::Data> show() const;

private:
    struct FoughtWave {
        const WaveOdds* odds;
        int killed;
    };

    /// The battle that is being told. Its waves count only at its end, since they may still be taken back.
    struct Battle {
        Players players;
        Troops defenders = 0;
        const Waves* dice = nullptr;  ///< null in a blitz, which rolls none
        std::vector<FoughtWave> waves{};
    };

    void hear_wave(const warcast::sdk::Event& wave);
    /// Adds the battle that has ended to the account of that side's player.
    void settle(Side side);
    /// The luckiest comes first.
    [[nodiscard]] std::vector<const Account*> ranking() const;

    Battle battle_;
    std::map<Rules, Waves> dice_;
    std::map<std::string, Account> accounts_;  ///< by folded_name(); each keeps its first spelling
};

}  // namespace risk
