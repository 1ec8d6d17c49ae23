#pragma once

#include <warcast/base/json.hpp>

#include "commands/races/balance_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

Json balance_json(const service::Balance& balance);
void print_balance(Sink& out, const service::Balance& balance);

}  // namespace warcast::app
