#include <algorithm>

#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/listener.hpp>

namespace warcast {

ListenerPlugin::ListenerPlugin(std::shared_ptr<const Library> library, const warcast_listener& table,
                               std::string game)
    : library_(std::move(library)),
      table_(&table),
      name_(library_->require_name(table.name, translatable("listener"))),
      summary_(text_or_empty(table.summary)),
      game_(std::move(game)) {
    if (table.on_event == nullptr || table.finish == nullptr) {
        library_->blame(msg("{} lacks one of its hooks: on_event and finish", name_));
    }
    if (table.kinds != nullptr) {
        kinds_.emplace();
        for (const char* const* kind = table.kinds; *kind != nullptr; ++kind) {
            kinds_->push_back(library_->require_name(*kind, translatable("kind of event")));
        }
    }
}

bool ListenerPlugin::wants(std::string_view kind) const {
    return !kinds_ || std::ranges::find(*kinds_, kind) != kinds_->end();
}

}  // namespace warcast
