#include "engine/languages.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <warcast/base/error.hpp>
#include <warcast/base/file.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>

namespace warcast::app {
namespace {

/// The .po files come folder by folder, and by name within each.
std::vector<std::filesystem::path> catalogues_in(const std::vector<std::filesystem::path>& folders) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        const auto first = std::ssize(files);
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
            if (same_word(entry.path().extension().string(), ".po") && entry.is_regular_file(ignored)) {
                files.push_back(entry.path());
            }
        }
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

std::set<std::string> language_codes(const Settings& settings) {
    std::set<std::string> codes{"en"};
    for (const std::filesystem::path& file : catalogues_in(settings.locale_folders())) {
        codes.insert(file.stem().string());
    }
    return codes;
}

/// Codes, from the most wanted to the least. Each gives the sentences that those before it lack.
using Fallbacks = std::vector<std::string>;

/// "pt-BR" and "pt_br" are one code.
std::string normal_code(std::string_view code) {
    std::string normal = case_folded(code);
    std::ranges::replace(normal, '-', '_');
    return normal;
}

/// The fallbacks of "es_AR.UTF-8" are es_ar and es.
Fallbacks fallbacks_of(const std::string& locale) {
    Fallbacks codes{normal_code(locale.substr(0, locale.find_first_of(".@")))};
    for (std::size_t cut = 0; (cut = codes.back().rfind('_')) != std::string::npos;) {
        codes.push_back(codes.back().substr(0, cut));
    }
    const std::string& language = codes.back();
    return language == "en" || language == "c" || language == "posix" ? Fallbacks{"en"} : codes;
}

/// The first variable that is set decides. It may hold a list, with colons between. English lacks no
/// sentence, so it ends the list.
Fallbacks fallbacks_of_environment(const Settings& settings) {
    std::string list;
    for (const char* name : {"WARCAST_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        list = list.empty() ? settings.variable(name) : list;
    }
    Fallbacks codes;
    std::istringstream locales(list);
    for (std::string locale; std::getline(locales, locale, ':');) {
        for (const std::string& code : fallbacks_of(locale)) {
            if (code == "en") {
                return codes;
            }
            if (std::ranges::find(codes, code) == codes.end()) {
                codes.push_back(code);
            }
        }
    }
    return codes;
}

/// The first code that is a language of warcast, as its catalogue spells it.
std::optional<std::string> first_known(const Fallbacks& codes, const Settings& settings) {
    for (const std::string& wanted : codes) {
        for (const std::string& code : language_codes(settings)) {
            if (normal_code(code) == wanted) {
                return code;
            }
        }
    }
    return std::nullopt;
}

/// Returns the faults of the catalogues that it had to skip.
std::vector<Message> add_catalogues(Language& language, const Fallbacks& codes, const Arguments& arguments,
                                    const Settings& settings) {
    std::vector<Message> faults;
    const auto add = [&](const std::filesystem::path& file, const std::string& plugin) {
        try {
            language.add(parse_catalogue(read_file(file), file.string()), plugin);
        } catch (const InputError& error) {
            faults.push_back(error.message());
        }
    };
    for (const std::string& code : codes) {
        for (const std::filesystem::path& file : catalogues_in(settings.locale_folders())) {
            if (normal_code(file.stem().string()) == code) {
                add(file, "");
            }
        }
    }
    // These come last, so that no plugin rewords a sentence of warcast's own.
    for (const std::string& code : codes) {
        for (const std::filesystem::path& file : catalogues_in(settings.plugin_folders(arguments))) {
            if (normal_code(file.stem().extension().string()) == "." + code) {
                add(file, file.stem().stem().string());
            }
        }
    }
    return faults;
}

}  // namespace

std::vector<Message> load_readers_language(Language& language, const Arguments& arguments,
                                           const Settings& settings) {
    const auto named = arguments.value("--lang");
    const Fallbacks codes = named && first_known(fallbacks_of(*named), settings)
                                ? fallbacks_of(*named)
                                : fallbacks_of_environment(settings);
    language = Language(first_known(codes, settings).value_or("en"));
    return language.code() == "en" ? std::vector<Message>()
                                   : add_catalogues(language, codes, arguments, settings);
}

void require_known_language(const Arguments& arguments, const Settings& settings) {
    if (const auto named = arguments.value("--lang"); named && !first_known(fallbacks_of(*named), settings)) {
        std::vector<std::string> choices;
        std::ranges::transform(language_codes(settings), std::back_inserter(choices), printable);
        throw InputError(msg("{} must be {}, not {}", "--lang", or_list(choices), quote(*named)));
    }
}

}  // namespace warcast::app
