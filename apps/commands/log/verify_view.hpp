// What `verify` says of one run, or of the whole log.
#pragma once

#include <vector>

#include <warcast/base/json.hpp>
#include <warcast/db/verify.hpp>

#include "render/sink.hpp"

namespace warcast::app {

struct VerifiedRun {
    db::Run run;
    db::Verification result;
};

Json verification_json(const VerifiedRun& verified);

/// Gives the first event that differs, and both endings.
void print_verification(Sink& out, const VerifiedRun& verified);

/// Gives a line to each run that ends otherwise or cannot be played, and sums up the rest.
void print_verifications(Sink& out, const std::vector<VerifiedRun>& runs);

}  // namespace warcast::app
