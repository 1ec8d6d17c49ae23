#pragma once

#include <filesystem>

#include <warcast/base/json.hpp>

#include "service/generate.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

void print_exam(Sink& out, const service::Exam& exam, const std::filesystem::path& folder);
Json exam_json(const service::Exam& exam, const std::filesystem::path& folder);

}  // namespace warcast::cli
