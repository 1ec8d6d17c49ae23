#pragma once

#include <cstdint>
#include <string_view>

namespace warcast::parsing {

struct Line {
    std::int64_t number = 0;
    std::string_view text;
};

/// Digits with no sign and no leading zero, and what they spell.
struct PlainNumber {
    std::string_view text;
    std::uint64_t value = 0;
};

struct PlainRoad {
    PlainNumber from;
    PlainNumber to;
    PlainNumber cost;
};

/// Walks through decoded text, which a NUL follows, a line at a time.
class Lines {
public:
    explicit Lines(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

    [[nodiscard]] bool done() const { return at_ == end_; }
    [[nodiscard]] std::ptrdiff_t bytes_left() const { return end_ - at_; }
    [[nodiscard]] std::int64_t taken() const { return taken_; }

    Line take() {
        const char* start = at_;
        const char* stop = at_;
        while (static_cast<unsigned char>(*stop) > '\r' || !ends_line(stop)) {
            ++stop;
        }
        finish(stop);
        return {taken_, {start, stop}};
    }

    /// Takes the next line if it is three plain numbers below 10^9 with one separator between them, as nearly
    /// all lines of a large map are. take() and Fields would read it the same, in five times the time.
    bool take_plain_road(PlainRoad& road) {
        const char* at = at_;
        if (!read(at, road.from)) {
            return false;
        }
        const char separator = *at++;
        if ((separator != ' ' && separator != ',' && separator != '\t' && separator != ';') ||
            !read(at, road.to) || *at != separator) {
            return false;
        }
        ++at;
        if (!read(at, road.cost) || !ends_line(at)) {
            return false;
        }
        finish(at);
        return true;
    }

private:
    static bool read(const char*& at, PlainNumber& number) {
        const char* start = at;
        std::uint64_t value = 0;
        for (unsigned digit = 0; (digit = static_cast<unsigned char>(*at) - unsigned{'0'}) < 10; ++at) {
            value = (10 * value) + digit;
        }
        number = {{start, at}, value};
        return number.text.size() - 1 < 9 && (*start != '0' || number.text.size() == 1);
    }

    bool ends_line(const char* at) const { return *at == '\n' || *at == '\r' || at == end_; }

    void finish(const char* stop) {
        at_ = stop == end_ ? stop : stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
        ++taken_;
    }

    const char* at_;
    const char* end_;
    std::int64_t taken_ = 0;
};

}  // namespace warcast::parsing
