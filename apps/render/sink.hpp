#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <warcast/language/language.hpp>

namespace warcast::app {

enum class Style : std::uint8_t { plain, strong, faint, good, bad, doubtful };

struct Sentence {
    Message words;
    Style style = Style::plain;
};

/// Puts a terminal's escapes for that style around the text.
std::string coloured(std::string_view text, Style style);

struct Display {
    bool colour = false;
    int terminal_columns = 0;  ///< 0 if the output is no terminal
    std::size_t width = 80;    ///< the width that tables are fitted to
};

/// Where a view writes, and in what language.
class Sink {
public:
    /// The language must outlive it.
    explicit Sink(const Language& language, Display display = {}) : language_(language), display_(display) {}
    virtual ~Sink() = default;

    /// Both write the text as it is.
    virtual void write(std::string_view text) = 0;
    void write_line(std::string_view text);

    virtual void flush() {}

    /// Translates the message, and makes it safe for a terminal.
    [[nodiscard]] std::string words(const Message& message, Style style = Style::plain) const;
    void line(const Message& message = {}, Style style = Style::plain) { write_line(words(message, style)); }

    [[nodiscard]] const Language& language() const { return language_; }
    [[nodiscard]] const Display& display() const { return display_; }

    /// Whether CSV is written as Excel expects it.
    bool for_excel = false;

private:
    const Language& language_;
    Display display_;
};

}  // namespace warcast::app
