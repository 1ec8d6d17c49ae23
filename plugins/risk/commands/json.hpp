// Writes JSON as text. An answer may hold a million numbers, and is never read back, so no tree is built.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace risk {

class Json {
public:
    struct Member;

    Json(bool truth) : text_(truth ? "true" : "false") {}
    Json(std::integral auto number) : text_(std::to_string(number)) {}
    Json(double number);
    /// The text must be UTF-8.
    Json(std::string_view words);
    Json(const char* words) : Json(std::string_view(words)) {}
    Json(const std::string& words) : Json(std::string_view(words)) {}

    template <class T>
    Json(const std::optional<T>& value) : text_(value ? Json(*value).text_ : "null") {}

    template <class T>
    Json(const std::vector<T>& items) : text_("[]") {
        for (const T& item : items) {
            push(item);
        }
    }

    static Json array(std::initializer_list<Json> items = {});
    static Json object(std::initializer_list<Member> members);

    /// Appends to an array.
    void push(const Json& item) { append(item.text_); }
    /// Appends to an object.
    void set(std::string_view key, const Json& value);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    Json() = default;
    void append(std::string_view element);

    std::string text_;
};

struct Json::Member {
    std::string_view key;
    Json value;
};

}  // namespace risk
