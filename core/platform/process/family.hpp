// A child and all of its descendants, which each system keeps together in its own way.
#pragma once

#include <functional>

#include <uv.h>

namespace warcast::platform {

/// Kills every process of a family, and returns whether there was one. It must be called exactly once.
using EndFamily = std::function<bool()>;

/// Does what uv_spawn does, and sets `end` if that succeeds. Only one thread may call it at a time.
int spawn_family(uv_loop_t& loop, uv_process_t& child, uv_process_options_t options, EndFamily& end);

}  // namespace warcast::platform
