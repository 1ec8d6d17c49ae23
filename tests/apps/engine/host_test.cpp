// The engine under a host that is no terminal. `./dev threads` runs these under ThreadSanitizer.
#include <future>
#include <iomanip>

#include <fnmatch.h>

#include "apps/cli_test.hpp"
#include "apps/transcripts/transcripts.hpp"
#include "support/memory_host.hpp"

namespace warcast::testing {
namespace {

namespace fs = std::filesystem;
using app::Diagnostic;
using app::Exit;

/// The process works in the sandbox, which holds the manual's examples, for as long as the test lasts.
class Hosting : public Cli {
protected:
    Hosting() { fs::copy(WARCAST_SOURCE "/docs/examples", path(), fs::copy_options::recursive); }

    /// Expands a * in the last part of a path.
    static Words expanded(const std::string& word) {
        if (word.find('*') == std::string::npos) {
            return {word};
        }
        Words names;
        for (const auto& entry : fs::directory_iterator(fs::path(word).parent_path())) {
            if (fnmatch(word.c_str(), entry.path().c_str(), 0) == 0) {
                names.push_back(entry.path().string());
            }
        }
        std::ranges::sort(names);
        return names;
    }

    /// The transcripts use only warcast, cat and "printf TEXT > FILE".
    void run_simple_command(const Words& words, MemoryHost& runner, Finished& finished) const {
        const Words arguments(words.begin() + 1, words.end());
        if (words[0] == "warcast") {
            finished.code = static_cast<int>(runner.run(arguments));
            finished.out += runner.screen;
        } else if (words[0] == "cat") {
            finished.out += read(arguments.at(0));
        } else {
            ASSERT_EQ(words[0], "printf");
            write(arguments.at(2), std::regex_replace(arguments[0], escaped_newline_, "\n"));
        }
    }

    Finished run_line(const std::string& line, MemoryHost& runner) const {
        Finished finished;
        std::istringstream commands(line);
        for (std::string command; std::getline(commands, command, ';');) {
            Words words;
            std::istringstream typed(command);
            for (std::string word; typed >> std::quoted(word, '\'', '\0');) {
                std::ranges::copy(expanded(word), std::back_inserter(words));
            }
            run_simple_command(words, runner, finished);
        }
        return finished;
    }

    MemoryHost host{path("log.db")};

private:
    WorkingIn sandbox_{path()};
    std::regex escaped_newline_{R"(\\n)"};
};

TEST_F(Hosting, PlaysEveryTranscriptAtOnceInBothLanguages) {
    const auto play = [this](const std::string& transcript, const std::string& log) {
        MemoryHost own(log);
        own.threads = 2;
        return replayed(transcript, [&](const std::string& line) { return run_line(line, own); });
    };
    // The sittings share a folder, so each puts its own letter first in the names of the files that it
    // writes.
    const std::regex written(R"(\b(?:l(og\.db)|e(xam)|f(aulty))\b)");
    Words transcripts;
    std::vector<std::future<std::string>> sittings;
    for (const std::string& name : transcript_names()) {
        const std::string letter(1, static_cast<char>('a' + transcripts.size()));
        transcripts.push_back(std::regex_replace(read(transcript_file(name)), written, letter + "$1$2$3"));
        sittings.push_back(std::async(std::launch::async, play, transcripts.back(), letter + "og.db"));
    }
    ASSERT_THAT(sittings, Not(IsEmpty()));
    for (std::size_t sitting = 0; sitting < sittings.size(); ++sitting) {
        const std::string printed = sittings[sitting].get();
        EXPECT_EQ(masked(printed), transcripts[sitting]);
    }
}

TEST_F(Hosting, CommandsAtOnceShareALogButNotTheirSettings) {
    const auto survivors = [this](const std::string& setting) {
        MemoryHost own(path("log.db"));
        EXPECT_EQ(own.run({"predict", "map.txt", "--set", setting, "--json"}), Exit::answered) << own.screen;
        return Json::parse(own.answer)["survivors"].get<int>();
    };
    const Words settings{"Wrives.doubles=second", "Wrives.damage=20", "Wrives.doubles=second"};
    std::vector<std::future<int>> results;
    for (const std::string& setting : settings) {
        results.push_back(std::async(std::launch::async, survivors, setting));
    }
    EXPECT_EQ(results[0].get(), 76);
    EXPECT_LT(results[1].get(), 76);
    EXPECT_EQ(results[2].get(), 76);
    EXPECT_EQ(host.run({"verify", "--all"}), Exit::answered) << host.screen;
    EXPECT_EQ(json({"history"}).size(), settings.size());
}

TEST_F(Hosting, RunsAgainAfterAStop) {
    for (const char* command : {"predict", "plan", "explain"}) {
        host.stop = true;
        EXPECT_EQ(host.run({command, "map.txt"}), Exit::interrupted) << command;
        host.stop = false;
        EXPECT_EQ(host.run({command, "map.txt"}), Exit::answered) << command;
        EXPECT_THAT(host.answer, HasSubstr("76")) << command;
    }
}

TEST_F(Hosting, AMapsFaultsArriveAsValuesInTheReadersLanguage) {
    host.input.str("2\n1 1O Wrives propio\n2 5 Wrives enemgo\n1 -> 2\n1 2 4\n");
    EXPECT_EQ(host.run({"predict", "-", "--json"}), Exit::bad_input);
    EXPECT_THAT(host.answer, IsEmpty());
    ASSERT_EQ(host.diagnostics.size(), 1);
    const Diagnostic english = host.diagnostics[0];
    EXPECT_EQ(english.level, Diagnostic::Level::error);
    ASSERT_EQ(english.faults.size(), 2);
    EXPECT_EQ(english.faults[0].line, 2);
    EXPECT_THAT(english.faults[0].cause, HasSubstr("\"1O\" is not a number"));
    EXPECT_EQ(english.faults[0].mend, "did you mean 10?");
    EXPECT_EQ(english.faults[1].line, 3);

    host.settings["LANG"] = "es_AR.UTF-8";
    host.run({"predict", "-"});
    EXPECT_THAT(host.diagnostics.at(0).faults.at(0).mend, StartsWith("¿"));
}

TEST_F(Hosting, WarningsArriveAsValuesBesideTheAnswer) {
    write("titled.txt", std::string("Grupo 2\n") + reconquest);
    write("titled.csv", "who,map,outcome,survivors,days\nAna,titled.txt,victory,76,25\n");
    for (const Words& words : {Words{"predict", "titled.txt"}, Words{"grade", "titled.csv"}}) {
        EXPECT_EQ(host.run(words), Exit::answered);
        EXPECT_THAT(host.answer, AllOf(Not(IsEmpty()), Not(HasSubstr("Grupo 2"))));
        ASSERT_EQ(host.diagnostics.size(), 1);
        EXPECT_EQ(host.diagnostics[0].level, Diagnostic::Level::warning);
        ASSERT_EQ(host.diagnostics[0].faults.size(), 1) << words[0];
        EXPECT_EQ(host.diagnostics[0].faults[0].file, "titled.txt");
        EXPECT_EQ(host.diagnostics[0].faults[0].line, 1);
    }
}

TEST_F(Hosting, AFaultyMapAmongAClasssArrivesAsValues) {
    write("bad.txt", "2\n1 9 Wrives propio\n2 x Wrives enemigo\n1 -> 2\n1 2 4\n");
    write("bad.csv", "who,map,outcome,survivors,days\nAna,bad.txt,defeat\n");
    EXPECT_EQ(host.run({"grade", "bad.csv"}), Exit::bad_input);
    EXPECT_EQ(host.diagnostics.at(0).faults.at(0).line, 3);
}

TEST_F(Hosting, AScriptIsReadAnewAndItsErrorsArriveAsValues) {
    const Words battle{"--plugins", "viper.lua", "battle", "1", "Viper", "1", "Wrives", "--seed", "1"};
    const std::string sound = read("races/viper.lua");
    write("viper.lua", sound);
    EXPECT_EQ(host.run(battle), Exit::answered) << host.screen;

    const std::regex first_hook(R"(function[^(\n]*\([^)]*\))");
    std::smatch hook;
    ASSERT_TRUE(std::regex_search(sound, hook, first_hook));
    const std::string before = hook.prefix().str() + hook.str();
    for (const char* slip : {" = ", " error('slip') "}) {  // The first fails to load, and the second to run.
        write("viper.lua", before + slip + hook.suffix().str());
        EXPECT_NE(host.run(battle), Exit::answered);
        const Diagnostic::Fault& fault = host.diagnostics.at(0).faults.at(0);
        EXPECT_THAT(fault.file, ::testing::EndsWith("viper.lua"));
        EXPECT_EQ(fault.line, 1 + std::ranges::count(before, '\n'));
    }
}

}  // namespace
}  // namespace warcast::testing
