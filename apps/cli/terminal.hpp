#pragma once

#include <chrono>
#include <memory>

#include "engine/host.hpp"

namespace spdlog {
class logger;
}

namespace warcast::cli {

/// The host of the command line. Answers go to standard output; progress, prompts and logging go to standard
/// error. It takes over the process's signals and the World, so a process has only one.
class Terminal final : public app::Host {
public:
    Terminal();

    /// Both throw std::system_error if the output cannot be written.
    void write(std::string_view text) override;
    void flush() override;

    void tell(const app::Diagnostic& diagnostic) override;
    std::optional<std::string> ask(std::string_view question) override;
    std::string read_input() override;
    [[nodiscard]] std::string setting(const std::string& name) const override;

    /// Draws a bar once the command has run for a second. Any other output wipes it.
    void progress(std::string_view task, double done) override;

    [[nodiscard]] bool interrupted() const override;
    std::shared_ptr<void> take_care(app::Care care) override;
    [[nodiscard]] bool is_output(const std::string& file) const override;
    const Map& hold_map(Map map) override;
    void drop_map() override;

private:
    void wipe_progress();
    void prepare_stderr();
    void write_to_stderr(std::string_view text);
    void require_output(bool worked);

    std::shared_ptr<spdlog::logger> logger_;
    bool progress_wanted_ = false;
    bool progress_shown_ = false;
    bool reader_gone_ = false;
    std::chrono::steady_clock::time_point next_progress_;
};

}  // namespace warcast::cli
