#pragma once

#include <warcast/base/json.hpp>

#include "service/matchups.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json matchups_json(const service::Matchups& matchups);
void print_matchups(Sink& out, const service::Matchups& matchups);
void print_matchups_csv(Sink& out, const service::Matchups& matchups);

}  // namespace warcast::cli
