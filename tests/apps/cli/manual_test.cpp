// Holds the README and the manual to what the program does.
#include <span>

#include <warcast/base/file.hpp>

#include "apps/cli_test.hpp"

namespace warcast::testing {

Words pages_with_commands() {
    const std::filesystem::path source = WARCAST_SOURCE;
    Words pages{"README.md"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source / "docs")) {
        if (entry.path().extension() == ".md" && read_file(entry).find("```console") != std::string::npos) {
            pages.push_back(entry.path().lexically_relative(source));
        }
    }
    std::ranges::sort(pages);
    return pages;
}

class Manual : public Cli, public ::testing::WithParamInterface<std::string> {
protected:
    struct Step {
        std::string command;
        Words output;
    };

    /// In a `console` block, a line that begins with "$ " is a command, and its output follows.
    static std::vector<Step> steps_in(const std::string& page) {
        std::vector<Step> steps;
        bool inside = false;
        for (const std::string& line : lines_of(page)) {
            if (line.starts_with("```")) {
                inside = line == "```console";
            } else if (inside && line.starts_with("$ ")) {
                steps.push_back({line.substr(2)});
            } else if (inside) {
                steps.back().output.push_back(line);
            }
        }
        return steps;
    }

    /// A line "..." stands for any number of lines.
    static bool matches(std::span<const std::string> shown, std::span<const std::string> actual) {
        if (shown.empty()) {
            return actual.empty();
        }
        if (shown[0] == "...") {
            return matches(shown.subspan(1), actual) ||
                   (!actual.empty() && matches(shown, actual.subspan(1)));
        }
        return !actual.empty() && shown[0] == actual[0] && matches(shown.subspan(1), actual.subspan(1));
    }
};

TEST_P(Manual, ShowsWhatItsCommandsPrint) {
    const std::filesystem::path source = WARCAST_SOURCE;
    create_directory_symlink(source / "docs", path("docs"));
    // The real script would build the very program that is being tested.
    write("dev", "#!/bin/sh\n[ \"$1\" = run ] && shift && exec warcast \"$@\"\n");
    permissions(path("dev"), std::filesystem::perms::owner_all);
    const std::string folder = std::filesystem::path(WARCAST_PROGRAM).parent_path();
    const Launch shell{.environment = {{"PATH", folder + ":" + std::getenv("PATH")}}, .program = "sh"};

    const std::vector<Step> steps = steps_in(read(source / GetParam()));
    ASSERT_FALSE(steps.empty());
    for (const auto& [command, output] : steps) {
        const std::string printed = run({"-c", "exec 2>&1; " + command}, shell).out;
        EXPECT_TRUE(matches(output, lines_of(printed))) << "$ " << command << "\n" << printed;
    }
}

TEST_F(Cli, TheClassDiagramNamesOnlyWhatTheCodeHas) {
    const std::filesystem::path source = WARCAST_SOURCE;
    int classes = 0;
    for (std::string line : lines_of(read(source / "docs/sources/class-diagram.dot"))) {
        const std::size_t start = line.find("[tooltip=");
        if (start == std::string::npos) {
            continue;
        }
        ++classes;
        const std::string file = line.substr(start + 10, line.find('"', start + 10) - start - 10);
        const std::string code = read(source / file);
        line.erase(0, line.rfind(line.find("»") == std::string::npos ? "{" : "»"));
        for (std::size_t escape = 0; (escape = line.find('\\')) != std::string::npos;) {
            line.replace(escape, 2, " ");
        }
        std::ranges::replace_if(line, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
        std::istringstream names(line);
        for (std::string name; names >> name;) {
            EXPECT_NE(code.find(name), std::string::npos) << name << " is not in " << file;
        }
    }
    EXPECT_GT(classes, 20);
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, ::testing::ValuesIn(pages_with_commands()));

}  // namespace warcast::testing
