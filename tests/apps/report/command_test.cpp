#include <sys/stat.h>

#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

namespace fs = std::filesystem;

class ReportCommand : public Report {
protected:
    ReportCommand() { json({"predict", path("map.txt")}); }

    [[nodiscard]] std::string page() const { return text({"report", "1", "-o", "-"}); }
};

TEST_F(ReportCommand, WritesOneFileAndSaysSo) {
    const std::string map = path("map.txt");
    EXPECT_THAT(text({"report", "last", "-o", "run.html"}),
                StartsWith("Wrote run 1 (predict " + map + ") to run.html ("));
    EXPECT_THAT(read("run.html"), AllOf(StartsWith("<!doctype html>"), HasSubstr("default-src 'none'"),
                                        HasSubstr("<h1>Victory: 76 warriors reach 4 in 25 days</h1>")));
    EXPECT_EQ(json({"report", "1", "--output=again.html"}), (Json{{"run", 1},
                                                                  {"file", "again.html"},
                                                                  {"bytes", read("run.html").size()},
                                                                  {"command", "predict"},
                                                                  {"map", map},
                                                                  {"subject", map}}));
    EXPECT_EQ(read("again.html"), read("run.html"));
}

TEST_F(ReportCommand, KeepsTheMapsFolderOffThePage) {
    EXPECT_THAT(page(), AllOf(HasSubstr("<title>predict map.txt:"), Not(HasSubstr(path().string()))));
}

TEST_F(ReportCommand, NeedsNoPluginAndNoMapFile) {
    const std::string expected = page();
    fs::remove(path("map.txt"));
    fs::copy_file(WARCAST_PROGRAM, path("alone"));
    const Launch alone{.program = path("alone")};
    EXPECT_EQ(json({"plugins", "list"}, alone), Json::array());
    EXPECT_EQ(text({"report", "1", "-o", "-"}, alone), expected);
}

TEST_F(ReportCommand, WritesToStandardOutputAndToDevices) {
    EXPECT_EQ(text({"report", "1", "-o", "/dev/stdout"}), page());
    EXPECT_THAT(refusal({"report", "1", "-o", "-", "--json"}), HasSubstr("choose one"));

    // A pipe of the test's own stands for any file that a rename would destroy.
    ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
    const Process writer = start({"report", "1", "-o", "pipe"});
    EXPECT_EQ(read("pipe"), page());
    EXPECT_EQ(writer.wait().code, 0);
    EXPECT_TRUE(fs::is_fifo(path("pipe")));
}

TEST_F(ReportCommand, ReplacesAFileThroughItsLinkAndKeepsItPrivate) {
    constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    write("old.html", "old");
    fs::permissions(path("old.html"), own);
    fs::create_symlink("old.html", path("link.html"));
    text({"report", "1", "-o", "link.html"});
    EXPECT_TRUE(fs::is_symlink(path("link.html")));
    EXPECT_EQ(read("old.html"), page());
    EXPECT_EQ(fs::status(path("old.html")).permissions(), own);
}

TEST_F(ReportCommand, LeavesNothingHalfWrittenOnAFullDisk) {
    fs::create_directory(path("out"));
    write("out/run.html", "old");
    json({"battle", "2000", "Wrives", "2000", "Nortaichian"});
    const Finished finished = run({"report", "last", "-o", "out/run.html"}, with_quota(100'000));
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.err, HasSubstr("cannot write out/run.html"));
    EXPECT_EQ(read("out/run.html"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(path("out")), {}), 1);
}

TEST_F(ReportCommand, RefusesToOverwriteTheLog) {
    fs::create_symlink("log.db", path("soft.html"));
    fs::create_hard_link(path("log.db"), path("hard.html"));
    for (const char* name : {"log.db", "./log.db", "log.db-wal", "soft.html", "hard.html"}) {
        EXPECT_THAT(refusal({"report", "1", "-o", name}), HasSubstr("belongs to the event log")) << name;
    }
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
}

TEST_F(ReportCommand, RefusesToOverwriteTheMap) {
    fs::create_symlink("map.txt", path("soft.html"));
    fs::create_hard_link(path("map.txt"), path("hard.html"));
    write("moved/copy.html", reconquest);
    write("map.txt", "edited since");
    write("elsewhere/map.txt", "edited since");
    for (const char* name : {"map.txt", "soft.html", "hard.html", "moved/copy.html", "elsewhere/map.txt"}) {
        const std::string before = read(name);
        EXPECT_THAT(refusal({"report", "1", "-o", name}), HasSubstr("the map of this run")) << name;
        EXPECT_EQ(read(name), before);
    }
}

TEST_F(ReportCommand, RefusesWhatItCannotWrite) {
    EXPECT_THAT(refusal({"report", "1"}), HasSubstr("-o is missing"));
    EXPECT_THAT(refusal({"report", "1", "-o", ""}), HasSubstr("-o"));
    EXPECT_THAT(refusal({"report", "1", "-o", "."}), HasSubstr("cannot write .: Is a directory"));
    EXPECT_THAT(refusal({"report", "1", "-o", "no/run.html"}),
                HasSubstr("cannot write no/run.html: No such"));
    EXPECT_THAT(refusal({"report", "7", "-o", "run.html"}), HasSubstr("there is no run 7"));
    EXPECT_FALSE(fs::exists(path("run.html")));
}

TEST_F(ReportCommand, KeepsHostileNamesAsText) {
    const Json report = document_of_map(
        "{{report}}&lt 9 Wrives own\n\x1b[31m 1 Wrives ally\n</script><b><!-- 1 Wrives own\n"
        "{{report}}&lt -> </script><b><!--\n{{report}}&lt \x1b[31m 1\n\x1b[31m </script><b><!-- 1\n");
    EXPECT_THAT(each(report["map"]["villages"], "name"),
                ElementsAre("{{report}}&lt", "\\x1b[31m", "</script><b><!--"));
    EXPECT_THAT(text({"report", "last", "-o", "-"}),
                AllOf(Not(HasSubstr("<b>")), Not(HasSubstr("<!--")), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace warcast::testing
