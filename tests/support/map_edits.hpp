#pragma once

#include <string>
#include <vector>

#include "support/maps.hpp"

namespace warcast::testing {

/// The classic example, with every `from` replaced.
inline std::string edited(const std::string& from, const std::string& to, std::string text = reconquest) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string in_utf16(const std::string& latin1, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : latin1) {
        bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

inline std::vector<Fault> faults_of(const std::string& text) {
    try {
        map_of(text);
    } catch (const MapError& error) {
        return error.faults();
    }
    return {};
}

}  // namespace warcast::testing
