// After a change on purpose, run this with WARCAST_REWRITE=1 and read the diff.
// WARCAST_PROGRAM_FOLDER names the folder of another build of warcast, which is then held to the same text.
#include <fstream>

#include "apps/cli_test.hpp"
#include "apps/transcripts/transcripts.hpp"

namespace warcast::testing {
namespace {

class Transcripts : public Cli, public ::testing::WithParamInterface<std::string> {};

TEST_P(Transcripts, AreWhatTheProgramPrints) {
    std::filesystem::copy(WARCAST_SOURCE "/docs/examples", path(), std::filesystem::copy_options::recursive);
    const char* other = std::getenv("WARCAST_PROGRAM_FOLDER");
    const std::string folder =
        other != nullptr ? other : std::filesystem::path(WARCAST_PROGRAM).parent_path();
    const Launch shell{.environment = {{"PATH", folder + ":" + std::getenv("PATH")}}, .program = "sh"};
    const std::filesystem::path file = transcript_file(GetParam());

    const std::string printed = masked(replayed(
        read(file), [&](const std::string& line) { return run({"-c", "exec 2>&1; " + line}, shell); }));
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
