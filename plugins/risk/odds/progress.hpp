#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace risk {

/// Where long work reports how far it has come, from 0 to 1. A report may throw, to stop the work.
class Progress {
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> report) : report_(std::move(report)) {}

    void operator()(double done) const {
        if (report_) {
            report_(done);
        }
    }

    /// The progress of one of `parts` equal parts of this work, which it must not outlive.
    [[nodiscard]] Progress part(std::int64_t index, std::int64_t parts) const {
        return Progress([this, index, parts](double done) {
            (*this)((static_cast<double>(index) + done) / static_cast<double>(parts));
        });
    }

private:
    std::function<void(double)> report_;
};

}  // namespace risk
