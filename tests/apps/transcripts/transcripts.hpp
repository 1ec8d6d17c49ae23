// Each .txt here is a sitting at a shell: lines that begin with "$ ", and all that they print.
#pragma once

#include <algorithm>
#include <regex>
#include <sstream>

#include "support/sandbox.hpp"

namespace warcast::testing {

inline std::filesystem::path transcript_file(const std::string& name) {
    return WARCAST_SOURCE "/tests/apps/transcripts/" + name + ".txt";
}

inline Words transcript_names() {
    Words names;
    for (const auto& entry : std::filesystem::directory_iterator(transcript_file("any").parent_path())) {
        if (entry.path().extension() == ".txt" && entry.path().stem() != "CMakeLists") {
            names.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

/// Hides times and the hashes of plugins, which differ from run to run.
inline std::string masked(std::string text) {
    text = std::regex_replace(text, std::regex(R"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d)"), "YYYY-MM-DD hh:mm");
    text = std::regex_replace(text, std::regex(R"(:\d\dZ)"), ":ssZ");
    return std::regex_replace(text, std::regex(R"(\([0-9a-f]{8}\))"), "(........)");
}

/// Gives each command line of a transcript to `shell`, and returns the transcript of what happened, unmasked.
inline std::string replayed(const std::string& transcript,
                            const std::function<Finished(const std::string&)>& shell) {
    std::string printed;
    std::istringstream lines(transcript);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("$ ")) {
            const Finished finished = shell(line.substr(2));
            printed += line + "\n" + finished.out;
            printed += finished.code == 0 ? "\n" : "[exit " + std::to_string(finished.code) + "]\n\n";
        }
    }
    return printed;
}

}  // namespace warcast::testing
