// Every flaw that a plugin can have, in one library: a copy named FLAW.so has that flaw, and no other.
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <dlfcn.h>
#include <unistd.h>

#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

bool has(std::string_view flaw) {
    static const std::string own = [] {
        Dl_info library{};
        dladdr(reinterpret_cast<void*>(&has), &library);
        const std::string path = library.dli_fname;
        const std::size_t start = path.rfind('/') + 1;
        return path.substr(start, path.rfind('.') - start);
    }();
    return own == flaw;
}

std::int64_t calls = 0;

std::int64_t blow_of(const Facts& facts) {
    if (has("global") || has("rare_global")) {
        return facts.damage + (++calls % (has("global") ? 2 : 1000) == 0 ? 1 : 0);
    }
    if (has("chance")) {
        return std::rand() % 100;
    }
    if (has("chance_once")) {
        return getpid();
    }
    if (has("negative_blow") || has("huge_blow")) {
        return has("huge_blow") ? INT64_MAX : -1;
    }
    return has("fixed_damage") ? 10 : facts.damage;
}

struct Flawed : Warrior {
    static constexpr Facts base_facts{.name = "Flawed", .health = 500, .damage = 10, .range = {0, 5}};

    std::int64_t turns;

    Turn take_turn(const Facts& facts) {
        turns = has("counter") ? turns + 1 : (turns + 1) % 2;
        if (has("throws")) {
            throw std::runtime_error("the spear broke");
        }
        if (has("throws_oddly")) {
            throw 7;
        }
        if (has("buffer")) {
            static std::array<char, 32> note;
            std::snprintf(note.data(), note.size(), "turn %d", static_cast<int>(turns));
            return strike(facts.damage, note.data());
        }
        if (has("chatty")) {
            std::puts("a turn");
        }
        return has("odd_action") ? Turn{9, 0, nullptr} : strike(blow_of(facts));
    }

    static std::int64_t receive_blow(const Facts& /*facts*/, std::int64_t blow) {
        if (has("crashes")) {
            std::raise(SIGSEGV);
        }
        return has("negative_damage") ? -5 : blow;
    }

    void rest(const Facts& /*facts*/) {
        while (has("hangs")) {
            pause();
        }
        if (has("exits")) {
            _exit(0);
        }
        health = has("self_harm") ? 0 : max_health + (has("overheals") ? 1 : 0);
    }
};

warcast_status throw_across(const warcast_hook_in* /*in*/, warcast_hook_out* /*out*/) { throw 7; }
warcast_status fail_mutely(const warcast_hook_in* /*in*/, warcast_hook_out* /*out*/) {
    return WARCAST_FAILED;
}

/// Facts as a later SDK might lay them out.
struct LongerFacts {
    warcast_facts known;
    std::int64_t added;
};

const warcast_race* flawed_race() {
    static warcast_race race = detail::RaceTable<Flawed>::race;
    static LongerFacts longer{*race.facts, 1};
    warcast_facts& facts = longer.known;
    facts.size = has("short_facts") ? 16 : sizeof longer;
    facts.name = has("bad_name") ? "Two words" : has("namesake") ? "wrives" : facts.name;
    facts.health = has("no_health") ? 0 : facts.health;
    facts.min_range = has("backward_range") ? 6 : facts.min_range;
    facts.weapon = nullptr;
    race.facts = has("no_facts") ? nullptr : &facts;
    race.rest = has("no_hook") ? nullptr : race.rest;
    race.take_turn = has("throws_across") ? throw_across : has("fails") ? fail_mutely : race.take_turn;
    return &race;
}

void spin(const Session& session) {
    if (has("game_throws")) {
        throw std::runtime_error("the wheel came off");
    }
    if (has("game_gives_up")) {
        throw Interrupted();
    }
    const auto slot = has("game_global") ? static_cast<std::uint64_t>(++calls) : session.roll(37);
    session.emit("spin", R"({"slot":)" + std::to_string(slot) + "}",
                 has("game_peeks") && session.wants_json() ? "" : "It spins");
}

const warcast_game* flawed_game() {
    std::vector<Command> commands{
        {.name = "spin",
         .summary = "Spin the wheel",
         .example =
             has("bad_example") ? "warcast wheel spin --fast" : R"(warcast wheel spin --on "red 7" > out)",
         .options = {{.name = has("option_clash") ? "--json" : "--on", .value = "SLOT"}},
         .recorded = true,
         .run = spin}};
    if (has("twin_commands")) {
        commands.push_back(commands.front());
    }
    if (has("no_commands")) {
        commands.clear();
    }
    static const detail::GameTable table(has("command_clash") ? "predict" : "wheel", "A wheel", commands);
    if (has("no_function")) {
        const_cast<warcast_command*>(table.game()->commands[0])->run = nullptr;
    }
    return table.game();
}

}  // namespace

const warcast_plugin* warcast_plugin_entry() {
    if (has("entry_throws")) {
        throw std::runtime_error("not today");
    }
    if (has("entry_aborts")) {
        std::abort();
    }
    static const warcast_race* const race = flawed_race();
    static const std::array<const warcast_race*, 3> races{race, has("twin_races") ? race : nullptr};
    static const std::array<const warcast_game*, 2> games{flawed_game()};
    static const warcast_plugin plugin{sizeof plugin, WARCAST_ABI_VERSION + (has("newer_abi") ? 1U : 0U),
                                       has("no_version") ? nullptr : "0.1",
                                       has("empty") ? nullptr : races.data(),
                                       has("empty") ? nullptr : games.data()};
    return has("entry_null") ? nullptr : &plugin;
}
