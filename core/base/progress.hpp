#pragma once

#include <functional>
#include <string_view>

namespace warcast {

/// Hears, many times a second, what long work is doing and how much of it is done, from 0 to 1. May be empty.
using Progress = std::function<void(std::string_view task, double done)>;

}  // namespace warcast
