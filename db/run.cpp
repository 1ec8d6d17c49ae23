#include <warcast/base/error.hpp>
#include <warcast/base/file.hpp>
#include <warcast/db/run.hpp>

namespace warcast::db {
namespace {

std::string hash_of(const Library& library) {
    try {
        return content_hash(read_file(library.path()));
    } catch (const InputError&) {
        return "";  // deleted since it was loaded, which is no reason to lose the run
    }
}

PluginStamp stamp_of(const char* kind, const std::string& name, const Library& library) {
    if (const std::optional<std::string>& source = library.source()) {
        return {kind, name, library.version(), content_hash(*source),
                Script{library.path().filename().string(), *source}};
    }
    return {kind, name, library.version(), hash_of(library)};
}

}  // namespace

PluginStamp stamp(const Race& race) { return stamp_of("race", race.name(), race.library()); }

PluginStamp stamp(const Game& game) { return stamp_of("game", game.name(), game.library()); }

}  // namespace warcast::db
