// For warcast's own source files. It is slow to compile, so no other header includes it.
#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include <warcast/base/text.hpp>

/// An empty optional is null.
template <class Type>
struct nlohmann::adl_serializer<std::optional<Type>> {
    static void to_json(ordered_json& json, const std::optional<Type>& value) {
        json = value ? ordered_json(*value) : ordered_json();
    }
    static void from_json(const ordered_json& json, std::optional<Type>& value) {
        value = json.is_null() ? std::nullopt : std::optional(json.get<Type>());
    }
};

namespace warcast {

using Json = nlohmann::ordered_json;

/// On one line, and safe for a terminal. Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
inline std::string dump(const Json& json) {
    return printable(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

template <class Items, class Encode>
Json json_array(const Items& items, Encode encode) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(encode(item));
    }
    return array;
}

}  // namespace warcast
