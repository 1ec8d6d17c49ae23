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

    /// The progress of a stretch of this work, which it must not outlive.
    [[nodiscard]] Progress between(double from, double to) const {
        return Progress([this, from, to](double done) { (*this)(from + (done * (to - from))); });
    }

    /// Likewise, of one of `parts` equal parts.
    [[nodiscard]] Progress part(std::int64_t index, std::int64_t parts) const {
        const auto whole = static_cast<double>(parts);
        return between(static_cast<double>(index) / whole, static_cast<double>(index + 1) / whole);
    }

private:
    std::function<void(double)> report_;
};

}  // namespace risk
