#pragma once

#include <warcast/base/json.hpp>

#include "commands/races/matchups_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

Json matchups_json(const service::Matchups& matchups);
void print_matchups(Sink& out, const service::Matchups& matchups);
void print_matchups_csv(Sink& out, const service::Matchups& matchups);

}  // namespace warcast::app
