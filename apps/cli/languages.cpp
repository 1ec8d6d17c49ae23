#include "cli/languages.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <warcast/base/error.hpp>
#include <warcast/base/file.hpp>
#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>

#include "cli/folders.hpp"
#include "cli/terminal.hpp"

namespace warcast::cli {
namespace {

/// Folder by folder, and by name within each.
std::vector<std::filesystem::path> catalogues_in(const std::vector<std::filesystem::path>& folders) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        const auto first = std::ssize(files);
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
            if (entry.path().extension() == ".po" && entry.is_regular_file(ignored)) {
                files.push_back(entry.path());
            }
        }
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

std::set<std::string> language_codes() {
    std::set<std::string> codes{"en"};
    for (const std::filesystem::path& file : catalogues_in(locale_folders())) {
        codes.insert(file.stem());
    }
    return codes;
}

/// For "es_AR.UTF-8" it is es_AR if that has a catalogue, and else es.
std::optional<std::string> code_of_locale(const std::string& locale) {
    const std::string country = locale.substr(0, locale.find_first_of(".@"));
    const std::string language = country.substr(0, country.find_first_of("_-"));
    if (language == "en" || language == "C" || language == "POSIX") {
        return "en";
    }
    const std::set<std::string> codes = language_codes();
    for (const std::string& wanted : {country, language}) {
        const auto found =
            std::ranges::find_if(codes, [&](const std::string& code) { return same_word(code, wanted); });
        if (found != codes.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

/// The first variable that is set decides. It may hold a list, with colons between.
std::string code_of_environment() {
    std::string list;
    for (const char* name : {"WARCAST_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        list = list.empty() ? environment_variable(name) : list;
    }
    std::istringstream locales(list);
    for (std::string locale; std::getline(locales, locale, ':');) {
        if (const auto code = code_of_locale(locale)) {
            return *code;
        }
    }
    return "en";
}

/// Returns the faults of the catalogues that it had to skip.
std::vector<Message> add_catalogues(Language& language, const Arguments& arguments) {
    std::vector<Message> faults;
    const auto add = [&](const std::filesystem::path& file, const std::string& plugin) {
        try {
            language.add(parse_catalogue(read_file(file), file), plugin);
        } catch (const InputError& error) {
            faults.push_back(error.message());
        }
    };
    for (const std::filesystem::path& file : catalogues_in(locale_folders())) {
        if (file.stem() == language.code()) {
            add(file, "");
        }
    }
    for (const std::filesystem::path& file : catalogues_in(plugin_folders(arguments))) {
        if (file.stem().extension() == "." + language.code()) {
            add(file, file.stem().stem());
        }
    }
    return faults;
}

}  // namespace

void speak_readers_language(const Arguments& arguments) {
    const auto named = arguments.value("--lang");
    const auto code = named ? code_of_locale(*named) : std::nullopt;
    Language language(code ? *code : code_of_environment());
    if (language.code() == "en") {
        return;
    }
    const std::vector<Message> faults = add_catalogues(language, arguments);
    speak(std::move(language));
    for (const Message& fault : faults) {
        log::warn(msg("skipped the translations in {}", fault));
    }
}

void require_known_language(const Arguments& arguments) {
    if (const auto named = arguments.value("--lang"); named && !code_of_locale(*named)) {
        std::vector<std::string> choices;
        std::ranges::transform(language_codes(), std::back_inserter(choices), printable);
        throw InputError(msg("{} must be {}, not {}", "--lang", or_list(choices), quote(*named)));
    }
}

}  // namespace warcast::cli
