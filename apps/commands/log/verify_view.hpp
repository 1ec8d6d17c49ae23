#pragma once

#include <warcast/base/json.hpp>

#include "commands/log/verify_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

void print_verification(Sink& out, const service::VerifiedRun& verified);
Json verification_json(const service::VerifiedRun& verified);

/// Tells only of the runs that fail, and counts the rest.
void print_verification(Sink& out, const service::VerifiedLog& all);
Json verification_json(const service::VerifiedLog& all);

}  // namespace warcast::app
