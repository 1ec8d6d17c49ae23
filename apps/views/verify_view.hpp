#pragma once

#include <warcast/base/json.hpp>

#include "service/verify.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

void print_verification(Sink& out, const service::VerifiedRun& verified);
Json verification_json(const service::VerifiedRun& verified);

/// Tells only of the runs that fail, and counts the rest.
void print_verification(Sink& out, const service::VerifiedLog& all);
Json verification_json(const service::VerifiedLog& all);

}  // namespace warcast::cli
