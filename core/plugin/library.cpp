#include <algorithm>
#include <charconv>
#include <fstream>
#include <optional>

#include <boost/dll/shared_library.hpp>

#include <warcast/base/decode.hpp>
#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/platform/libraries.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/library.hpp>

namespace warcast {
namespace {

constexpr const char* entry_symbol = "warcast_plugin_entry";

std::optional<Message> file_fault(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    std::ifstream file;
    if (!error) {
        file.open(path, std::ios::binary);
    }
    if (!file.is_open()) {
        return msg("it cannot be read: {}", system_message(error ? error.value() : errno));
    }
    switch (platform::inspect_library(file, size)) {
    case platform::LibraryFlaw::not_a_library:
        return msg("it is not a shared library");
    case platform::LibraryFlaw::other_machine:
        return msg("it is not a shared library for this kind of machine");
    case platform::LibraryFlaw::truncated:
        return msg("the library is truncated");
    default:
        return std::nullopt;
    }
}

/// Boost wraps the loader's own words as "... (dlerror...: FILE: CAUSE): ...", or on Windows as "...: CAUSE".
std::string_view loader_cause(std::string_view what, const std::string& file) {
    const std::size_t start = what.find(": ", what.find("(dlerror"));
    if (start == std::string_view::npos) {
        return what.substr(what.rfind(": ") == std::string_view::npos ? 0 : what.rfind(": ") + 2);
    }
    what = what.substr(0, what.rfind(')')).substr(start + 2);
    return what.starts_with(file + ": ") ? what.substr(file.size() + 2) : what;
}

/// Makes the path absolute, without "." and "..". A link is followed only where ".." comes after it.
std::filesystem::path tidy_absolute(const std::filesystem::path& file) {
    std::filesystem::path path;
    for (const std::filesystem::path& part : std::filesystem::absolute(file)) {
        path /= part;
        if (part == "..") {
            std::error_code error;
            const std::filesystem::path real = std::filesystem::canonical(path, error);
            path = error ? path : real;
        }
    }
    return path.lexically_normal();
}

}  // namespace

PluginError plugin_error(const std::filesystem::path& file, std::int64_t line, const Message& cause) {
    const std::string name = printable(file.string());
    const std::string digits = std::to_string(line);
    return {line == 0 ? name : name + ":" + digits,
            Message(Message::Kind::fault, {.one = "{2}"}, {name, digits, cause})};
}

Library::Library(const std::filesystem::path& file) : path_(tidy_absolute(file)) {
    if (const auto fault = file_fault(path_)) {
        blame(*fault);
    }
    const auto library = std::make_shared<boost::dll::shared_library>();
    handle_ = library;
    try {
        library->load(path_, static_cast<boost::dll::load_mode::type>(platform::library_load_flags()));
    } catch (const std::exception& error) {
        blame(msg("it cannot be loaded: {}", printable(loader_cause(error.what(), path_.string()))));
    }
    if (!library->has(entry_symbol)) {
        blame(msg("it lacks the symbol {}, so it is not a warcast plugin", entry_symbol));
    }
    try {
        table_ = library->get<const warcast_plugin*()>(entry_symbol)();
    } catch (...) {
        blame(msg("its entry threw an exception"));
    }
    if (table_ == nullptr) {
        blame(msg("its entry returned NULL"));
    }
    check_table();
}

Library::Library(const std::filesystem::path& file, std::string source, std::shared_ptr<const Library> loader)
    : path_(tidy_absolute(file)), source_(std::move(source)) {
    const warcast_plugin& plugin = loader->table();
    if (plugin.size < offsetof(warcast_plugin, loader) + sizeof(void*) || plugin.loader == nullptr) {
        loader->blame(msg("it holds no loader"));
    }
    loader->require_size(plugin.loader->size, WARCAST_SIZE_THROUGH(warcast_loader, unload));
    const char* error = "";
    std::string storage;
    const std::string_view text = decode_text(*source_, Encodings::utf8_as_it_is, storage);
    table_ = plugin.loader->load(path_.filename().string().c_str(), text.data(), text.size(), &error);
    if (table_ == nullptr) {
        const auto [line, cause] = locate(text_or_empty(error));
        throw plugin_error(path_, line, cause);
    }
    handle_ = {nullptr, [loader = std::move(loader), script = table_](void* /*nothing*/) {
                   loader->table().loader->unload(script);
               }};
    check_table();
}

std::pair<std::int64_t, Message> Library::locate(std::string_view error) const {
    if (!source_) {
        return {0, printable(error)};
    }
    std::int64_t line = 0;
    const char* end = error.data() + error.size();
    const std::string_view rest(std::from_chars(error.data(), error.data() + error.size(), line).ptr, end);
    if (line > 0 && rest.starts_with(": ")) {
        error = rest.substr(2);
    } else {
        line = 0;
    }
    const sdk::MessageKey key{.context = case_folded(path_.extension().string()).erase(0, 1),
                              .one = printable(error),
                              .finished = true};
    return {line, {Message::Kind::translated, key}};
}

void Library::check_table() {
    require_size(table_->size, WARCAST_SIZE_THROUGH(warcast_plugin, abi_version));
    if (table_->abi_version == 0 || table_->abi_version > WARCAST_ABI_VERSION) {
        blame(msg("it needs ABI version {}, and this warcast has version {}",
                  std::to_string(table_->abi_version), WARCAST_ABI_VERSION));
    }
    require_size(table_->size, WARCAST_SIZE_THROUGH(warcast_plugin, games));
    version_ = printable(text_or_empty(table_->version));
}

void Library::blame(std::string_view cause) const { refuse(printable(cause)); }

void Library::refuse(const Message& cause) const { throw plugin_error(path_, 0, cause); }

void Library::require_size(std::size_t size, std::size_t least_size) const {
    if (size < least_size) {
        blame(msg("one of its structs gives its size as {}, and must have {} or more", size, least_size));
    }
}

std::string Library::require_name(const char* name, std::string_view of_what) const {
    std::string text = text_or_empty(name);
    const auto letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80); };
    const auto fits = [&](char c) { return letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_'; };
    if (text.empty() || !letter(text[0]) || !std::ranges::all_of(text, fits) || printable(text) != text) {
        blame(msg("{} is no name for a {}: begin with a letter, then use letters, digits, - and _",
                  quote(text), looked_up(of_what)));
    }
    return text;
}

}  // namespace warcast
