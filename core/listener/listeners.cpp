#include <algorithm>
#include <utility>

#include <warcast/events/json.hpp>
#include <warcast/listener/listeners.hpp>

namespace warcast {

Listeners::Listeners(const std::vector<const ListenerPlugin*>& plugins, ListenerHost host)
    : host_(std::move(host)) {
    for (const ListenerPlugin* plugin : plugins) {
        listenings_.emplace_back(*plugin, host_);
    }
}

void Listeners::begin_run(std::int64_t id, std::string command) {
    command_ = std::move(command);
    run_ = {sizeof run_, id, command_.c_str()};
    races_ = {};
    copy_end_ = 0;
    for (Listening& listening : listenings_) {
        listening.begin(run_);
    }
    note_wants();
}

void Listeners::subscribe_to(EventBus& bus) {
    wants_turns_or_faints() ? bus.subscribe_as_follower(*this) : bus.subscribe(*this);
}

void Listeners::on_event(std::int64_t seq, const Event& event) {
    if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
        copy_end_ = seq + repeat->length;
        copies_ = repeat->times;
        return;
    }
    if (!wants_turns_ && std::holds_alternative<event::Turn>(event)) {
        return;
    }
    races_.follow(event);
    if (!wants(kind_of(event))) {
        return;
    }
    kind_ = kind_of(event);
    const warcast_event told{.size = sizeof told,
                             .run = &run_,
                             .seq = seq,
                             .kind = kind_.c_str(),
                             .times = seq < copy_end_ ? copies_ : 1,
                             .race = race_in(event),
                             .fields = fields_.of(event)};
    for (Listening& listening : listenings_) {
        if (listening.wants(kind_)) {
            listening.hear(told);
            if (listening.failed()) {
                note_wants();
            }
        }
    }
}

const char* Listeners::race_in(const Event& event) const {
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        return races_.of(turn->side, turn->unit).c_str();
    }
    const auto* faint = std::get_if<event::Faint>(&event);
    return faint == nullptr ? "" : races_.of(faint->side, faint->unit).c_str();
}

bool Listeners::wants(std::string_view kind) const {
    return std::ranges::any_of(listenings_, [kind](const Listening& one) { return one.wants(kind); });
}

void Listeners::note_wants() {
    wants_turns_ =
        wants(name_of(Action::strike)) || wants(name_of(Action::miss)) || wants(name_of(Action::hold));
}

bool Listeners::all_failed() const { return std::ranges::all_of(listenings_, &Listening::failed); }

void Listeners::finish() {
    for (; !listenings_.empty(); listenings_.pop_front()) {
        results_.push_back(listenings_.front().finish());
    }
}

}  // namespace warcast
