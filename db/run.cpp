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

}  // namespace

PluginStamp stamp(const Race& race) {
    return {"race", race.name(), race.library().version(), hash_of(race.library())};
}

PluginStamp stamp(const Game& game) {
    return {"game", game.name(), game.library().version(), hash_of(game.library())};
}

}  // namespace warcast::db
