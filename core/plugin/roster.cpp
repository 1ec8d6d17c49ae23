#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>
#include <warcast/platform/libraries.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/library_cache.hpp>
#include <warcast/plugin/listener.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast {
namespace {

namespace fs = std::filesystem;

template <class Part>
std::vector<const Part*> by_name(const std::vector<std::shared_ptr<const Part>>& parts) {
    std::vector<const Part*> sorted;
    sorted.reserve(parts.size());
    for (const auto& part : parts) {
        sorted.push_back(part.get());
    }
    std::ranges::sort(sorted, {}, &Part::name);
    return sorted;
}

template <class Part>
std::vector<std::string> names_of(const std::vector<const Part*>& parts) {
    std::vector<std::string> names(parts.size());
    std::ranges::transform(parts, names.begin(), &Part::name);
    return names;
}

template <class Part>
void admit(std::vector<std::shared_ptr<const Part>>& parts, Part part, const Part* namesake,
           const log::Listener& listener) {
    const std::string file = printable(part.library().path().string());
    if (namesake != nullptr) {
        listener(log::Level::notice, msg("{}: its {} is left out, since {} has that name and was found first",
                                         file, part.name(), printable(namesake->library().path().string())));
        return;
    }
    listener(log::Level::debug,
             fmt::format("loaded {} {} from {}", part.name(), part.library().version(), file));
    parts.push_back(std::make_shared<const Part>(std::move(part)));
}

/// Between libraries the first wins, but within one a name that is used twice can only be a slip.
template <class Part>
void require_distinct(const std::vector<Part>& parts) {
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        if (std::any_of(parts.begin(), part,
                        [&](const Part& seen) { return same_word(seen.name(), part->name()); })) {
            part->library().blame(msg("it uses the name {} twice", part->name()));
        }
    }
}

constexpr std::array<std::pair<std::string_view, Fact>, 4> facts_by_name{{{"health", Fact::health},
                                                                          {"damage", Fact::damage},
                                                                          {"min_range", Fact::min_range},
                                                                          {"max_range", Fact::max_range}}};

Race overridden(const Race& race, std::string_view fact, std::string_view value) {
    const auto number = [&](std::string_view text, std::int64_t least) {
        return parse_integer(text, fmt::format("{}.{}", race.name(), fact), least, limits::fact);
    };
    for (const auto& [name, known] : facts_by_name) {
        if (fact == name) {
            return race.with(known, number(value, known == Fact::health ? 1 : 0));
        }
    }
    if (fact != "range") {
        return race.with_setting(fact, value);
    }
    const std::size_t dash = value.find('-', 1);
    if (dash == std::string_view::npos) {
        return race.with(Fact::max_range, number(value, 0));
    }
    return race.with(Fact::min_range, number(value.substr(0, dash), 0))
        .with(Fact::max_range, number(value.substr(dash + 1), 0));
}

}  // namespace

Roster::Roster(const std::vector<fs::path>& folders) : Roster(folders, log::to_logger) {}

Roster::Roster(const std::vector<fs::path>& folders, log::Listener listener, LibraryCache* cache)
    : Roster(with_loaders_in(folders, std::move(listener), cache)) {
    for (const fs::path& folder : folders_) {
        load_folder(folder);
    }
}

Roster Roster::with_loaders_in(const std::vector<fs::path>& folders, log::Listener listener,
                               LibraryCache* cache) {
    Roster roster;
    roster.cache_ = cache;
    roster.tell_ = std::move(listener);
    for (const fs::path& folder : folders) {
        std::error_code ignored;
        const auto same = [&](const fs::path& seen) { return fs::equivalent(seen, folder, ignored); };
        if (std::ranges::none_of(roster.folders_, same)) {
            roster.folders_.push_back(folder);
        }
    }
    return roster;
}

fs::path Roster::loader_of(const fs::path& file) const {
    for (const fs::path& folder : file.has_extension() ? folders_ : std::vector<fs::path>()) {
        std::error_code ignored;
        for (const fs::path& loader : fs::directory_iterator(folder / "loaders", ignored)) {
            if (same_word("." + loader.filename().string(),
                          file.extension().string() + platform::library_extension())) {
                return loader;
            }
        }
    }
    return {};
}

void Roster::load_folder(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (same_word(entry.path().extension().string(), platform::library_extension()) ||
            !loader_of(entry.path()).empty()) {
            files.push_back(entry.path());
        }
    }
    if (std::error_code ignored; error && fs::is_regular_file(folder, ignored)) {
        files.push_back(folder);
    } else if (error && error != std::errc::no_such_file_or_directory) {
        tell_(log::Level::warning, msg("{}: cannot look for plugins: {}", printable(folder.string()),
                                       system_message(error.value())));
    }
    std::ranges::sort(files);
    for (const fs::path& file : files) {
        try {
            load(file);
        } catch (const PluginError& fault) {
            tell_(log::Level::warning, msg("skipped the plugin {}", fault.message()));
        }
    }
}

void Roster::load(const fs::path& file) {
    if (loader_of(file).empty()) {
        return admit_all(shared_library(file));
    }
    constexpr std::uintmax_t script_bytes = 1 << 20;
    std::error_code error;
    if (const std::uintmax_t size = fs::file_size(file, error); error || size > script_bytes) {
        throw plugin_error(file, 0,
                           error ? msg("it cannot be read: {}", system_message(error.value()))
                                 : msg("the script is past the limit of 1 MiB"));
    }
    try {
        load_script(file, read_file(file));
    } catch (const InputError& unread) {
        throw plugin_error(file, 0, unread.message().last_value());
    }
}

void Roster::load_script(const fs::path& name, std::string source) {
    const fs::path loader = loader_of(name);
    if (loader.empty()) {
        throw plugin_error(name, 0, msg("no plugin loads files of this kind"));
    }
    admit_all(std::make_shared<const Library>(name, std::move(source), shared_library(loader)));
}

std::shared_ptr<const Library> Roster::shared_library(const fs::path& file) const {
    return cache_ != nullptr ? cache_->load(file) : std::make_shared<const Library>(file);
}

void Roster::admit_all(const std::shared_ptr<const Library>& library) {
    std::vector<Race> races;
    std::vector<Game> games;
    for (const auto* race :
         library->entries(library->table().races, WARCAST_SIZE_THROUGH(warcast_race, rest))) {
        races.emplace_back(library, *race);
    }
    for (const auto* game :
         library->entries(library->table().games, WARCAST_SIZE_THROUGH(warcast_game, commands))) {
        games.emplace_back(library, *game);
    }
    std::vector<ListenerPlugin> listeners;
    if (library->table().size >= offsetof(warcast_plugin, listeners) + sizeof(void*)) {
        for (const auto* listener :
             library->entries(library->table().listeners, WARCAST_SIZE_THROUGH(warcast_listener, stop))) {
            listeners.emplace_back(library, *listener, games.empty() ? "" : games.front().name());
        }
    }
    if (races.empty() && games.empty() && listeners.empty()) {
        library->blame(msg("it holds no race and no game, and no listener"));
    }
    require_distinct(races);
    require_distinct(games);
    require_distinct(listeners);
    for (const Race& race : races) {
        admit(races_, race, find_race(race.name()), tell_);
    }
    for (const Game& game : games) {
        admit(games_, game, find_game(game.name()), tell_);
    }
    for (const ListenerPlugin& listener : listeners) {
        admit(listeners_, listener, find_listener(listener.name()), tell_);
    }
}

void Roster::set(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const std::size_t dot = assignment.substr(0, equals).find('.');
    if (equals == std::string_view::npos || dot == std::string_view::npos) {
        throw InputError(msg("{} is not RACE.FACT=N or RACE.SETTING=VALUE", quote(assignment)));
    }
    const Race& old = race(assignment.substr(0, dot));
    Race changed =
        overridden(old, assignment.substr(dot + 1, equals - dot - 1), assignment.substr(equals + 1));
    if (const warcast_facts& facts = changed.facts(); facts.min_range > facts.max_range) {
        throw InputError(msg("{} leaves a range from {} down to {}; give both ends, as {}.range=5-10",
                             quote(assignment), std::to_string(facts.min_range),
                             std::to_string(facts.max_range), old.name()));
    }
    *std::ranges::find(races_, &old, &std::shared_ptr<const Race>::get) =
        std::make_shared<const Race>(std::move(changed));
    overrides_.emplace_back(assignment);
}

std::vector<const Race*> Roster::races() const { return by_name(races_); }
std::vector<const Game*> Roster::games() const { return by_name(games_); }
std::vector<const ListenerPlugin*> Roster::listeners() const { return by_name(listeners_); }

const Race* Roster::find_race(std::string_view name) const {
    // A search for readings asks for exact names millions of times, and same_word is slow beside that.
    if (const auto exact = std::ranges::find(races_, name, &Race::name); exact != races_.end()) {
        return exact->get();
    }
    const auto matches = [name](const std::string& spelling) { return same_word(spelling, name); };
    const auto found = std::ranges::find_if(races_, [&](const auto& race) {
        return matches(race->name()) || std::ranges::any_of(race->aliases(), matches);
    });
    return found == races_.end() ? nullptr : found->get();
}

const Game* Roster::find_game(std::string_view name) const {
    const auto found = std::ranges::find(games_, name, &Game::name);
    return found == games_.end() ? nullptr : found->get();
}

const Race& Roster::race(std::string_view name) const {
    const Race* found = find_race(name);
    if (found == nullptr) {
        throw InputError(msg("unknown race {}: {}", quote(name), advice_words(name)));
    }
    return *found;
}

const ListenerPlugin* Roster::find_listener(std::string_view name) const {
    const auto found = std::ranges::find_if(
        listeners_, [name](const auto& listener) { return same_word(listener->name(), name); });
    return found == listeners_.end() ? nullptr : found->get();
}

const ListenerPlugin& Roster::listener(std::string_view name) const {
    if (const ListenerPlugin* found = find_listener(name)) {
        return *found;
    }
    if (!loader_of(name).empty() || name.ends_with(platform::library_extension())) {
        throw InputError(
            msg("{} names a file: load it with --plugins, and give the name of its listener", quote(name)));
    }
    const std::vector<std::string> names = names_of(listeners());
    const Message loaded =
        names.empty() ? msg("no listener is loaded") : msg("the listeners loaded are {}", and_list(names));
    throw InputError(msg("unknown listener {}: {}", quote(name), advice(loaded, name, names)));
}

std::string Roster::advice_on(std::string_view name) const { return advice_words(name).english(); }

Message Roster::advice_words(std::string_view name) const {
    const std::vector<std::string> names = names_of(races());
    return advice(names.empty() ? msg("no race is loaded") : msg("the races loaded are {}", and_list(names)),
                  name, names);
}

Message Roster::advice(Message loaded, std::string_view name, const std::vector<std::string>& names) const {
    std::vector<std::string> searched;
    searched.reserve(folders_.size());
    for (const fs::path& folder : folders_) {
        searched.push_back(printable(folder.string()));
    }
    if (!searched.empty()) {
        loaded = msg("{}; plugins were searched for in {}", loaded, and_list(searched));
    }
    const auto likely = closest(name, names);
    return likely ? msg("did you mean {}? ({})", *likely, loaded) : loaded;
}

}  // namespace warcast
