#include <cstring>

#include <dlfcn.h>
#include <link.h>

#include <warcast/platform/libraries.hpp>

namespace warcast::platform {

std::string library_extension() { return ".so"; }

// Bound lazily, a missing symbol would end the process in the middle of a battle.
unsigned library_load_flags() { return RTLD_NOW; }

// The loader maps a library's segments unchecked, so a truncated one would end the process with SIGBUS.
LibraryFlaw inspect_library(std::istream& file, std::uintmax_t size) {
    const auto read = [&file](auto& record, std::uintmax_t offset) {
        file.seekg(static_cast<std::streamoff>(offset));
        return !file.read(reinterpret_cast<char*>(&record), sizeof record).fail();
    };
    ElfW(Ehdr) header{};
    bool whole = read(header, 0);
    if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
        return LibraryFlaw::not_a_library;
    }
    if (whole && header.e_phentsize != sizeof(ElfW(Phdr))) {
        return LibraryFlaw::other_machine;
    }
    // The section headers come last, so any cut at all loses some of them.
    whole = whole && header.e_shoff + (std::uintmax_t{header.e_shnum} * header.e_shentsize) <= size;
    for (std::size_t index = 0; whole && index < header.e_phnum; ++index) {
        ElfW(Phdr) segment{};
        whole = read(segment, header.e_phoff + (index * sizeof segment)) && segment.p_offset <= size &&
                segment.p_filesz <= size - segment.p_offset;
    }
    return whole ? LibraryFlaw::none : LibraryFlaw::truncated;
}

}  // namespace warcast::platform
