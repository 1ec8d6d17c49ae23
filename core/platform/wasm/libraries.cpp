#include <dlfcn.h>

#include <warcast/platform/libraries.hpp>

namespace warcast::platform {

std::string library_extension() { return ".so"; }

// Bound lazily, a missing symbol would end the process in the middle of a battle.
unsigned library_load_flags() { return RTLD_NOW; }

// WebAssembly validates a whole module before it runs any of it, so only the signature is left to check.
LibraryFlaw inspect_library(std::istream& file, std::uintmax_t /*size*/) {
    std::string signature(4, '\0');
    file.read(signature.data(), std::ssize(signature));
    if (signature.ends_with("ELF")) {
        return LibraryFlaw::other_machine;
    }
    return signature.ends_with("asm") ? LibraryFlaw::none : LibraryFlaw::not_a_library;
}

}  // namespace warcast::platform
