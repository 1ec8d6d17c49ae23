#include <algorithm>
#include <cctype>
#include <cstring>

#include <boost/algorithm/string/replace.hpp>

#include <warcast/platform/shell.hpp>

namespace warcast::platform {

// Double quotes serve cmd and PowerShell alike. PowerShell would run what follows $ or ` inside them, so such
// a word gets PowerShell's single quotes.
std::string shell_word(const std::string& word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 || std::strchr("_-./\\:=,+", c);
    };
    const bool powershell_splits_it = word.starts_with('-') && word.find_first_of(".:") != std::string::npos;
    if (!word.empty() && std::ranges::all_of(word, plain) && !powershell_splits_it) {
        return word;
    }
    if (word.find_first_of("$`") != std::string::npos) {
        return "'" + boost::replace_all_copy(word, "'", "''") + "'";
    }
    return '"' + boost::replace_all_copy(word, "\"", "\"\"") + (word.ends_with('\\') ? "\\\"" : "\"");
}

std::string program_extension() { return ".exe"; }

}  // namespace warcast::platform
