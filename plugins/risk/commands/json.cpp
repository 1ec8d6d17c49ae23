#include "commands/json.hpp"

#include <fmt/core.h>

namespace risk {

Json::Json(double number) : text_(fmt::format("{}", number)) {
    // Readers tell integers from fractions by the point, and a field should not change its type.
    if (text_.find_first_of(".e") == std::string::npos) {
        text_ += ".0";
    }
}

Json::Json(std::string_view words) : text_("\"") {
    for (const char c : words) {
        if (c == '"' || c == '\\') {
            text_ += {'\\', c};
        } else if (static_cast<unsigned char>(c) < ' ') {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            text_ += c;
        }
    }
    text_ += '"';
}

Json Json::array(std::initializer_list<Json> items) { return std::vector(items); }

Json Json::object(std::initializer_list<Member> members) {
    Json object;
    object.text_ = "{}";
    for (const auto& [key, value] : members) {
        object.set(key, value);
    }
    return object;
}

void Json::set(std::string_view key, const Json& value) { append(Json(key).text_ + ':' + value.text_); }

void Json::append(std::string_view element) {
    if (text_.size() > 2) {
        text_.insert(text_.size() - 1, 1, ',');
    }
    text_.insert(text_.size() - 1, element);
}

}  // namespace risk
