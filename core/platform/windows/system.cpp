#include <algorithm>
#include <array>
#include <system_error>
#include <thread>

#include <windows.h>

#include <warcast/platform/system.hpp>

namespace warcast::platform {

std::size_t usable_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

std::filesystem::path program_path() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    if (name.empty()) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
    return name;
}

// Large pages need a privilege that users lack.
void advise_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace warcast::platform
