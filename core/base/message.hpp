// The host words its sentences as plugins do.
#pragma once

#include <warcast/sdk/message.hpp>

namespace warcast {

using sdk::and_list;
using sdk::joined;
using sdk::looked_up;
using sdk::Message;
using sdk::msg;
using sdk::msg_as;
using sdk::numeral;
using sdk::or_list;
using sdk::plural;
using sdk::translatable;
using sdk::verbatim;

}  // namespace warcast
