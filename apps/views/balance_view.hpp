#pragma once

#include <warcast/base/json.hpp>

#include "service/balance.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json balance_json(const service::Balance& balance);
void print_balance(Sink& out, const service::Balance& balance);

}  // namespace warcast::cli
