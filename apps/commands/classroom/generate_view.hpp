#pragma once

#include <filesystem>

#include <warcast/base/json.hpp>

#include "commands/classroom/generate_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

void print_exam(Sink& out, const service::Exam& exam, const std::filesystem::path& folder);
Json exam_json(const service::Exam& exam, const std::filesystem::path& folder);

}  // namespace warcast::app
