#pragma once

#include <ostream>

#include <warcast/base/file.hpp>

#include "apps/cli_test.hpp"

namespace warcast::testing {

inline std::string sample_plugin(const std::string& name) {
    return WARCAST_SAMPLE_PLUGINS "/" + name + ".so";
}

/// A flaw, as plugins/flawed.cpp names it, and what warcast must say of it.
struct Flaw {
    std::string name;
    std::string cause;

    friend std::ostream& operator<<(std::ostream& stream, const Flaw& flaw) { return stream << flaw.name; }
};

class PluginTools : public Cli {
protected:
    /// Puts a plugin with this flaw in the sandbox's folder `extra`, and returns its path.
    std::string plant(const std::string& flaw) const {
        const std::string file = "extra/" + flaw + ".so";
        write(file, bytes_with(flaw));
        return path(file);
    }

private:
    static std::string bytes_with(const std::string& flaw) {
        if (flaw == "no_entry" || flaw == "unbound") {
            return read_file(sample_plugin(flaw));
        }
        std::string bytes = read_file(sample_plugin("flawed"));
        if (flaw == "foreign") {
            bytes.at(54) = 32;  // the size of a program header on a 32-bit machine
        }
        return flaw == "text"        ? "no library\n"
               : flaw == "truncated" ? bytes.substr(0, bytes.size() / 2)
                                     : bytes;
    }
};

class FlawedPluginTest : public PluginTools, public ::testing::WithParamInterface<Flaw> {
protected:
    std::string file = plant(GetParam().name);
};

}  // namespace warcast::testing
