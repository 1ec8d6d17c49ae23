#include <windows.h>

#include <warcast/platform/libraries.hpp>

namespace warcast::platform {

std::string library_extension() { return ".dll"; }

// A plugin's own libraries are looked for beside it, beside the program and in the system's folder, and so
// never in the current folder.
unsigned library_load_flags() { return LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS; }

LibraryFlaw inspect_library(std::istream& file, std::uintmax_t size) {
    const auto read = [&file](auto& record, std::uintmax_t offset) {
        file.seekg(static_cast<std::streamoff>(offset));
        return !file.read(reinterpret_cast<char*>(&record), sizeof record).fail();
    };
    IMAGE_DOS_HEADER stub{};
    bool whole = read(stub, 0);
    if (stub.e_magic != IMAGE_DOS_SIGNATURE) {
        return LibraryFlaw::not_a_library;
    }
    IMAGE_NT_HEADERS headers{};
    const auto start = static_cast<std::uintmax_t>(stub.e_lfanew);
    whole = whole && read(headers, start);
    if (whole && headers.FileHeader.Machine != IMAGE_FILE_MACHINE_AMD64) {
        return LibraryFlaw::other_machine;
    }
    const std::uintmax_t sections =
        start + offsetof(IMAGE_NT_HEADERS, OptionalHeader) + headers.FileHeader.SizeOfOptionalHeader;
    for (std::size_t index = 0; whole && index < headers.FileHeader.NumberOfSections; ++index) {
        IMAGE_SECTION_HEADER section{};
        whole = read(section, sections + (index * sizeof section)) &&
                std::uintmax_t{section.PointerToRawData} + section.SizeOfRawData <= size;
    }
    return whole ? LibraryFlaw::none : LibraryFlaw::truncated;
}

}  // namespace warcast::platform
