#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <warcast/base/error.hpp>

namespace warcast {

/// Something wrong with a map file, or worth a warning. Its text is safe to show on a terminal.
struct Fault {
    std::int64_t line = 0;  ///< from 1; 0 if no line is at fault
    std::string cause;
    std::string mend;  ///< may be empty
    std::string text;  ///< the line itself

    /// Internal: the cause and the mend, for other languages.
    Message cause_words = {};
    Message mend_words = {};

    /// "FILE:LINE: cause", and under it the line and the mend.
    [[nodiscard]] std::string describe(const std::string& file) const;

    /// Internal: the same, to be translated; and "line LINE: cause".
    [[nodiscard]] Message in_full(const std::string& file) const;
    [[nodiscard]] Message brief() const;
};

/// Internal. A fault that is on no line yet.
Fault fault_of(const Message& cause, const Message& mend = {});

/// A refused map. what() describes every fault.
class MapError : public InputError {
public:
    static constexpr std::size_t most_faults = 20;

    /// Keeps the first faults by line, up to the most.
    MapError(const std::string& file, std::vector<Fault> faults);

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }

private:
    std::string file_;
    std::vector<Fault> faults_;
};

}  // namespace warcast
