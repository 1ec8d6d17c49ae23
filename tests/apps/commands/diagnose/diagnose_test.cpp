#include <csignal>

#include "apps/commands/diagnose/processes.hpp"

namespace warcast::testing {

class Diagnose : public Cli {
protected:
    Diagnose() { create_directory(path("tmp")); }

    /// Makes a folder whose run.sh is the script. There, `solve HABIT [FILE]` is a student's solution.
    void enrol(const std::string& folder, const std::string& script) const {
        create_directories(path(folder));
        write(folder + "/run.sh", "solve() { exec awk -v habit=$1 -f '" WARCAST_SOURCE
                                  "/tests/support/student.awk' $2; }\n" +
                                      script);
    }

    static Words command(Words flags, const Words& arguments = {}) {
        flags.insert(flags.begin(), "diagnose");
        flags.insert(flags.end(), {"--", "sh", "run.sh"});
        flags.insert(flags.end(), arguments.begin(), arguments.end());
        return flags;
    }

    /// The text for a program from which no answer can be read.
    std::string complaint(const std::string& script, const Words& flags = {}) const {
        enrol(".", script);
        const Finished finished = run(command(flags));
        EXPECT_EQ(finished.code, 2) << finished.err;
        return finished.out;
    }

    Launch own_temporary_folder{.environment = {{"TMPDIR", path("tmp")}}};
};

TEST_F(Diagnose, ShowsABugWithItsMapItsBlowsAndWhatToTry) {
    enrol(".", "solve sturdy $1");
    const std::string page = text(command({"--out", "out"}, {"{}"}));
    EXPECT_THAT(page, StartsWith("Your program has a bug: a battle goes wrong, with Radaiteran."));
    EXPECT_THAT(page,
                AllOf(HasSubstr("Expected: "), HasSubstr(" strikes "), HasSubstr("warcast trace Radaiteran "),
                      ContainsRegex("[0-9]+ survivors ← Llegan [0-9]+ guerreros")));
    EXPECT_THAT(page, HasSubstr(read("out/" + path().parent_path().filename().string() + "/bug-1.txt")));
}

TEST_F(Diagnose, AFixedPathIsWrittenOnlyInACopyWhateverLinksLeadToIt) {
    enrol("group",
          "read option; [ \"$option\" = 1 ] && echo >data/log && echo >notes && solve hasty data/in.txt");
    create_directory(path("outside"));
    write("outside/in.txt", "mine");
    write("group/diary", "mine");
    create_directory_symlink("../outside", path("group/data"));
    create_directory_symlink("../group", path("outside/back"));
    create_symlink(path("group/diary"), path("group/notes"));
    create_symlink("nowhere", path("group/dangling"));

    const Json answer =
        Json::parse(text(command({"--json", "--in", "group", "--map-at", "data/in.txt", "--type", "1"}),
                         own_temporary_folder));
    EXPECT_EQ(answer["verdict"], "reading");
    EXPECT_EQ(answer["flags"], Json({"--rule", "stop-days=none"}));
    EXPECT_EQ(read("outside/in.txt") + read("group/diary"), "minemine");
    EXPECT_FALSE(exists(path("outside/log")));
    EXPECT_TRUE(is_empty(path("tmp")));
}

TEST_F(Diagnose, AClassGetsARowAndAPageEachAndOneGroupSpoilsNoOther) {
    enrol("=a/src", "solve lost");
    enrol("b/src", "kill -SEGV $$");
    const Finished finished = run(command({"--csv", "--out", "out", "--in", "missing", "b/src", "=a/src"}));
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(lines_of(finished.out),
                ::testing::ElementsAre("who,verdict,area,race,flags,runs,finding",
                                       "missing,unreadable,,,,0,missing: No such file or directory",
                                       StartsWith("b/src,unreadable,"), StartsWith("'=a/src,bug,crash,,,")));
    EXPECT_THAT(read("out/b-src/feedback.txt"), HasSubstr("it crashed (Segmentation fault)"));
    EXPECT_THAT(
        read("out/=a-src/feedback.txt"),
        AllOf(HasSubstr("NullPointerException"), HasSubstr("No route reaches"), Not(HasSubstr("\x1b"))));

    const Json marks = json({"grade", "out/answers.csv"});
    ASSERT_EQ(marks.size(), 1U);
    EXPECT_GT(marks[0]["right"], 10);
    EXPECT_THAT(read("out/" + marks[0]["unexplained"].at(0).get<std::string>()), HasSubstr("->"));
    EXPECT_THAT(refusal(command({"--out", "out"})), HasSubstr("nothing is overwritten"));
}

TEST_F(Diagnose, EachKindOfUnreadableProgramGetsItsFindingAndAFlag) {
    EXPECT_THAT(complaint("echo Hola"), AllOf(HasSubstr("the same whatever the map"), HasSubstr("| Hola"),
                                              HasSubstr("Command: sh run.sh"), HasSubstr("--map-at")));
    EXPECT_THAT(complaint("echo 'no input.txt' >&2; exit 7"),
                AllOf(HasSubstr("exit code 7"), HasSubstr("| no input.txt")));
    EXPECT_THAT(complaint("sleep 600", {"--timeout", "0.05"}),
                AllOf(HasSubstr("still running after 0.05 s"), HasSubstr("--timeout")));
    EXPECT_THAT(complaint("yes 'Opcion:'"), AllOf(HasSubstr("more than 16 MB"), HasSubstr("--type")));
    EXPECT_THAT(run({"diagnose", "--lang", "es", "--", "./absent"}).out, HasSubstr("no se pudo iniciar"));
}

TEST_F(Diagnose, RefusesBadFlagsBeforeRunningAnything) {
    enrol("group", "touch ran");
    for (const char* outside : {"../map.txt", "a/../../map.txt", "/map.txt", "data/"}) {
        EXPECT_THAT(refusal(command({"--in", "group", "--map-at", outside})),
                    HasSubstr("inside the program's"));
    }
    EXPECT_THAT(refusal(command({"--in", "group", "--timeout", "0"})), HasSubstr("--timeout must be"));
    EXPECT_THAT(refusal(command({"--in", "group", "--days-pattern", "("})), HasSubstr("--days-pattern"));
    EXPECT_THAT(refusal({"diagnose", "java", "-jar", "tp.jar"}), HasSubstr("write -- before"));
    write("group/video", "");
    resize_file(path("group/video"), 200'000'001);
    EXPECT_THAT(refusal(command({"--in", "group", "--map-at", "in.txt"})), HasSubstr("more than 200 MB"));
    EXPECT_FALSE(exists(path("group/ran")));
}

TEST_F(Diagnose, CtrlCEndsTheProgramAndRemovesItsCopy) {
    enrol("group", "sleep 600 & echo $$ $! >>'" + path("ids").string() + "'; wait");
    write("ids", "");
    const Process process =
        start(command({"--in", "group", "--map-at", "in.txt", "--timeout", "600"}), own_temporary_folder);
    while (process.running() && read("ids").empty()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().signal, SIGINT);
    EXPECT_EQ(wait_until_gone(read("ids")), 2 * std::ssize(lines_of(read("ids"))));
    EXPECT_TRUE(is_empty(path("tmp")));
}

}  // namespace warcast::testing
