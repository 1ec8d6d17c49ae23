// Each .txt here is a sitting at a shell: lines that begin with "$ ", and all that they print.
// After a change on purpose, run this with WARCAST_REWRITE=1 and read the diff.
#include <fstream>
#include <regex>

#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

const std::filesystem::path transcripts = WARCAST_SOURCE "/tests/apps/transcripts";

Words transcript_names() {
    Words names;
    for (const auto& entry : std::filesystem::directory_iterator(transcripts)) {
        if (entry.path().extension() == ".txt" && entry.path().stem() != "CMakeLists") {
            names.push_back(entry.path().stem());
        }
    }
    std::ranges::sort(names);
    return names;
}

/// Without times and the hashes of plugins.
std::string masked(std::string text) {
    text = std::regex_replace(text, std::regex(R"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d)"), "YYYY-MM-DD hh:mm");
    text = std::regex_replace(text, std::regex(R"(:\d\dZ)"), ":ssZ");
    return std::regex_replace(text, std::regex(R"(\([0-9a-f]{8}\))"), "(........)");
}

class Transcripts : public Cli, public ::testing::WithParamInterface<std::string> {};

TEST_P(Transcripts, AreWhatTheProgramPrints) {
    std::filesystem::copy(WARCAST_SOURCE "/docs/examples", path(), std::filesystem::copy_options::recursive);
    const std::string folder = std::filesystem::path(WARCAST_PROGRAM).parent_path();
    const Launch shell{.environment = {{"PATH", folder + ":" + std::getenv("PATH")}}, .program = "sh"};
    const std::filesystem::path file = transcripts / (GetParam() + ".txt");

    std::string printed;
    for (const std::string& line : lines_of(read(file))) {
        if (line.starts_with("$ ")) {
            const Finished finished = run({"-c", "exec 2>&1; " + line.substr(2)}, shell);
            printed += line + "\n" + masked(finished.out);
            printed += finished.code == 0 ? "\n" : "[exit " + std::to_string(finished.code) + "]\n\n";
        }
    }
    if (std::getenv("WARCAST_REWRITE") != nullptr) {
        std::ofstream(file) << printed;
    }
    ASSERT_THAT(printed, Not(IsEmpty()));
    EXPECT_EQ(printed, read(file));
}

INSTANTIATE_TEST_SUITE_P(Sittings, Transcripts, ::testing::ValuesIn(transcript_names()),
                         [](const auto& sitting) { return sitting.param; });

}  // namespace
}  // namespace warcast::testing
