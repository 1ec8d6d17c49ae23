// Sentences whose language is chosen when they are shown. xgettext finds them by the names of the functions.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warcast::sdk {

/// What a catalogue is asked for: gettext's msgctxt, msgid and msgid_plural, and the number that chooses.
struct MessageKey {
    std::string context;
    std::string one;
    std::string many;  ///< empty if there is no plural
    std::int64_t count = 1;
    bool finished = false;  ///< Internal: `one` is a plugin's English, with its values already in it

    [[nodiscard]] const std::string& english() const { return many.empty() || count == 1 ? one : many; }
};

/// Gives a key's text in some language. The text must last until the next call.
using Translate = std::function<std::string_view(const MessageKey&)>;

/// A text and the values for its `{}`, or `{0}` and `{1}` in any order. Make one with the functions below.
class Message {
public:
    enum class Kind : std::uint8_t { verbatim, numeral, translated, fault };

    Message() = default;

    /// A name, or other text that no language changes. A literal must say what it is: msg or verbatim.
    Message(std::string text) : key_{.one = std::move(text)} {}
    Message(std::string_view text) : Message(std::string(text)) {}
    Message(const char*) = delete;

    Message(Kind kind, MessageKey key, std::vector<Message> values = {})
        : kind_(kind), key_(std::move(key)), values_(std::move(values)) {}

    [[nodiscard]] bool empty() const { return key_.one.empty(); }

    /// The last of its values, such as the cause in "FILE: cause"; or itself, if it has none.
    [[nodiscard]] const Message& last_value() const { return values_.empty() ? *this : values_.back(); }

    /// Internal. The file, line and cause of the plugin's fault that this tells of, at any depth; or null.
    [[nodiscard]] const std::vector<Message>* fault() const {
        const std::vector<Message>* found = kind_ == Kind::fault ? &values_ : nullptr;
        for (auto value = values_.begin(); found == nullptr && value != values_.end(); ++value) {
            found = value->fault();
        }
        return found;
    }

    [[nodiscard]] std::string english() const {
        return in([](const MessageKey& key) -> std::string_view { return key.english(); });
    }

    [[nodiscard]] std::string in(const Translate& translate) const {
        std::string text;
        append(text, translate);
        return text;
    }

private:
    void append(std::string& text, const Translate& translate) const {
        if (kind_ == Kind::numeral) {
            append_numeral(text, translate);
        } else if (kind_ == Kind::translated && !empty()) {
            append_filled(text, std::string(translate(key_)), translate);
        } else {
            append_filled(text, key_.one, translate);
        }
    }

    void append_numeral(std::string& text, const Translate& translate) const;

    void append_filled(std::string& text, std::string_view form, const Translate& translate) const {
        std::size_t next = 0;
        for (std::size_t open = 0; !values_.empty() && (open = form.find('{')) != std::string_view::npos;) {
            const bool numbered = form.substr(open + 1, 1) != "}";
            const std::size_t close = open + (numbered ? 2 : 1);
            const bool closed = close < form.size() && form[close] == '}';
            const std::size_t index =
                closed && numbered ? static_cast<std::size_t>(form[open + 1] - '0') : next;
            if (closed && index < values_.size()) {
                text += form.substr(0, open);
                values_[index].append(text, translate);
                next = index + 1;
                form.remove_prefix(close + 1);
            } else {
                text += form.substr(0, open + 1);
                form.remove_prefix(open + 1);
            }
        }
        text += form;
    }

    Kind kind_ = Kind::verbatim;
    MessageKey key_;
    std::vector<Message> values_;
};

/// A number as English writes it, such as "1,234.5". Other languages put in their own marks.
inline Message numeral(std::string digits) { return {Message::Kind::numeral, {.one = std::move(digits)}}; }

/// A whole number, with its digits grouped.
template <std::integral Number>
Message numeral(Number number) {
    std::string digits = std::to_string(number);
    const std::size_t first_group = digits.starts_with('-') ? 4 : 3;
    for (std::size_t end = digits.size(); end > first_group;) {
        digits.insert(end -= 3, 1, ',');
    }
    return numeral(std::move(digits));
}

// Internal: all that this namespace holds.
namespace detail {

/// Whole numbers are grouped, so give an id as text.
template <class Value>
Message message_value(const Value& value) {
    if constexpr (std::integral<Value>) {
        return numeral(value);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
        return std::string_view(value);
    } else {
        return value;
    }
}

}  // namespace detail

/// msg("{} set out for {}", race, village)
template <class... Values>
Message msg(const char* text, const Values&... values) {
    return {Message::Kind::translated, {.one = text}, {detail::message_value(values)...}};
}

/// For a text that translates in more than one way: msg_as("army", "none").
template <class... Values>
Message msg_as(const char* context, const char* text, const Values&... values) {
    return {Message::Kind::translated, {.context = context, .one = text}, {detail::message_value(values)...}};
}

/// plural("{} day", "{} days", days). The count is the first value.
template <std::integral Number, class... Values>
Message plural(const char* one, const char* many, Number count, const Values&... values) {
    return {Message::Kind::translated,
            {.one = one, .many = many, .count = static_cast<std::int64_t>(count)},
            {numeral(count), detail::message_value(values)...}};
}

/// A layout with no words in it: verbatim("{}: {}", file, cause).
template <class... Values>
Message verbatim(const std::string& layout, const Values&... values) {
    return {Message::Kind::verbatim, {.one = layout}, {detail::message_value(values)...}};
}

/// Marks a literal that is kept as text, such as an option's help, and that looked_up translates later.
constexpr const char* translatable(const char* text) { return text; }

inline Message looked_up(std::string_view text, std::string_view context = {}) {
    return {Message::Kind::translated, {.context = std::string(context), .one = std::string(text)}};
}

/// The items, which are messages or text, with a separator between them.
template <class Items = std::vector<Message>>
Message joined(const Items& items, std::string_view separator) {
    std::string layout;
    std::vector<Message> values;
    for (const auto& item : items) {
        layout.append(values.empty() ? "" : separator).append("{}");
        values.push_back(detail::message_value(item));
    }
    return {Message::Kind::verbatim, {.one = std::move(layout)}, std::move(values)};
}

/// "a, b and c"
template <class Items = std::vector<Message>>
Message and_list(const Items& items) {
    return items.size() < 2
               ? joined(items, "")
               : msg("{} and {}", joined(std::vector(items.begin(), items.end() - 1), ", "), items.back());
}

/// "a, b or c"
template <class Items = std::vector<Message>>
Message or_list(const Items& items) {
    return items.size() < 2
               ? joined(items, "")
               : msg("{} or {}", joined(std::vector(items.begin(), items.end() - 1), ", "), items.back());
}

inline void Message::append_numeral(std::string& text, const Translate& translate) const {
    for (const char c : key_.one) {
        if (c == ',' || c == '.') {
            (c == ',' ? msg_as("between thousands", ",") : msg_as("before decimals", "."))
                .append(text, translate);
        } else {
            text += c;
        }
    }
}

}  // namespace warcast::sdk
