#include <array>
#include <cerrno>
#include <system_error>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

namespace warcast {
namespace {

/// The C library's words for common errors are listed here so that the catalogue has them.
[[maybe_unused]] constexpr std::array system_words{translatable("No such file or directory"),
                                                   translatable("Permission denied"),
                                                   translatable("Operation not permitted"),
                                                   translatable("Is a directory"),
                                                   translatable("Not a directory"),
                                                   translatable("File exists"),
                                                   translatable("No space left on device"),
                                                   translatable("Disk quota exceeded"),
                                                   translatable("File too large"),
                                                   translatable("Read-only file system"),
                                                   translatable("File name too long"),
                                                   translatable("Input/output error"),
                                                   translatable("Too many levels of symbolic links"),
                                                   translatable("Too many open files")};

}  // namespace

Message system_message(int error) {
    return error == EBUSY ? msg("another program has it open: close that program, and try again")
                          : looked_up(std::generic_category().message(error));
}

Message message_of(const std::exception& error) {
    if (const auto* own = dynamic_cast<const Error*>(&error)) {
        return own->message();
    }
    const std::string words = printable(error.what());
    if (const auto* system = dynamic_cast<const std::system_error*>(&error)) {
        const std::string cause = system->code().message();
        if (words.ends_with(": " + cause)) {
            return verbatim("{}: {}", looked_up(words.substr(0, words.size() - cause.size() - 2)),
                            system->code() == std::errc::device_or_resource_busy ? system_message(EBUSY)
                                                                                 : looked_up(cause));
        }
    }
    return words;
}

}  // namespace warcast
