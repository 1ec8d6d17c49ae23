// The `input` column of a run.
#pragma once

#include <string>
#include <string_view>

#include <warcast/db/run.hpp>

namespace warcast::db {

/// The run's input, overrides and seed.
std::string input_json(const Run& run);
void parse_input(std::string_view json, Run& run);

}  // namespace warcast::db
