// MinGW's std::filesystem::path writes narrow text as UTF-8, but reads it through mbrtowc, which knows no
// UTF-8 in msvcrt.dll. The linker's --wrap sends those calls here, so that a name with an accent survives
// both ways.
#include <cerrno>
#include <cstdint>
#include <cwchar>
#include <utility>

#include <utf8proc.h>

// A character past U+FFFF takes two calls. The first leaves its last byte unread, and its second half in
// `state`.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    std::int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text),
                                         static_cast<utf8proc_ssize_t>(size), &code);
    if (length < 0) {
        errno = EILSEQ;
        return static_cast<std::size_t>(-1);
    }
    if (code > 0xFFFF) {
        *unit = static_cast<wchar_t>(0xD800 + ((code - 0x10000) >> 10));
        *state = 0xDC00 + (code & 0x3FF);
        return 3;
    }
    *unit = static_cast<wchar_t>(code);
    return code == 0 ? 0 : static_cast<std::size_t>(length);
}
