#include <algorithm>
#include <unordered_set>

#include <warcast/base/decode.hpp>
#include <warcast/classroom/diagnose/printout.hpp>

namespace warcast::classroom {
namespace {

constexpr std::size_t bytes_kept_at_each_end = 128 << 10;
constexpr std::size_t lines_shown = 6;
constexpr std::size_t bytes_of_a_line_shown = 400;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Every byte outside ASCII is taken for a letter, so a symbol such as a tick is a word too.
bool is_letter(char c) {
    return static_cast<unsigned char>(c) >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

std::string without_colours(std::string_view text) {
    std::string plain;
    for (std::size_t escape = 0; (escape = text.find("\x1B[")) != std::string_view::npos;) {
        plain += text.substr(0, escape);
        text.remove_prefix(std::min(text.find_first_not_of("0123456789;?", escape + 2), text.size() - 1) + 1);
    }
    return plain += text;
}

/// Bytes in no known encoding still have their digits and their plain letters.
std::string readable(std::string_view bytes) {
    std::string kept(bytes.substr(0, bytes_kept_at_each_end));
    bytes.remove_prefix(kept.size());
    if (bytes.size() > bytes_kept_at_each_end) {
        kept.erase(kept.find_last_of('\n') + 1);
        bytes.remove_prefix(bytes.size() - bytes_kept_at_each_end);
        bytes.remove_prefix(bytes.find('\n') + 1);
    }
    kept = without_colours(kept += bytes);
    try {
        std::string storage;
        kept = std::string(decode_text(kept, Encodings::any_usual, storage));
    } catch (const NotText&) {
        std::erase(kept, '\0');
        std::ranges::replace_if(kept, [](unsigned char byte) { return byte >= 0x80; }, '?');
    }
    std::erase(kept, '\r');
    kept.erase(kept.find_last_not_of(" \t\n") + 1);
    return kept;
}

/// Takes the first lines of the text, or its last, and cuts each long one short.
std::string few_lines(std::string_view text, bool last) {
    std::string lines;
    for (std::size_t count = 0; count < lines_shown && !text.empty(); ++count) {
        const std::size_t length =
            std::min(last ? text.size() - (text.rfind('\n') + 1) : text.find('\n'), text.size());
        const std::string line(
            text.substr(last ? text.size() - length : 0, std::min(length, bytes_of_a_line_shown)));
        const char* separator = count > 0 ? "\n" : "";
        last ? lines.insert(0, line + separator) : lines.append(separator + line);
        const std::size_t left = text.size() - std::min(length + 1, text.size());
        text = text.substr(last ? 0 : text.size() - left, left);
    }
    return lines;
}

/// Python names the exception after its trace, and other languages before theirs.
std::string_view from_exception_on(std::string_view errors) {
    if (errors.find("Traceback (most recent") != std::string_view::npos) {
        return errors.substr(errors.rfind('\n') + 1);
    }
    const std::size_t frame = std::min(errors.find("\n\tat "), errors.find("\n   at "));
    const std::size_t end = std::min(frame, errors.find("\n    at "));
    return end == std::string_view::npos || end == 0 ? "" : errors.substr(errors.rfind('\n', end - 1) + 1);
}

/// A dash is a minus sign in "left: -3", but not in "1-3" or "--3".
bool has_minus(std::string_view before) {
    return before.ends_with('-') &&
           (before.size() == 1 ||
            std::string_view(" \n:=(").find(before[before.size() - 2]) != std::string_view::npos);
}

/// Takes a number off the text, and rounds it up. A fraction counts only in its first decimals, so
/// that 3.0000000000000004 days are 3.
std::int64_t take_number(std::string_view& text, bool decimal_comma) {
    constexpr std::int64_t largest = 100'000'000'000'000'000;
    constexpr std::size_t decimals = 4;
    const auto take_digits = [&text] {
        const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
        text.remove_prefix(digits.size());
        return digits;
    };
    std::int64_t value = 0;
    for (const char digit : take_digits()) {
        value = std::min(largest, (value * 10) + (digit - '0'));
    }
    if (text.size() > 1 && (text[0] == '.' || (text[0] == ',' && decimal_comma)) && is_digit(text[1])) {
        text.remove_prefix(1);
        value += take_digits().substr(0, decimals).find_first_not_of('0') != std::string_view::npos ? 1 : 0;
    }
    return value;
}

}  // namespace

Stem stem_of(std::string_view word) {
    constexpr std::size_t letters = 5;
    if (word.size() > 2 && (word.back() | 0x20) == 's') {
        word.remove_suffix(1);
    }
    Stem stem = 0;
    for (const char letter : word.substr(0, letters)) {
        stem = (stem << 8U) | static_cast<unsigned char>(letter) | 0x20U;
    }
    return stem;
}

Printout::Printout(const ProgramRun& run, const Spelling& spelling) : tokens_(1) {
    const std::string output = readable(run.output);
    const std::string errors = readable(run.errors);
    const std::string_view trace = from_exception_on(errors);
    const bool java_like = trace.find('\n') != std::string_view::npos;
    exception_ = trace.substr(0, trace.find('\n'));
    ending_ = {.ending = run.ending,
               .code = run.code,
               .last_output = few_lines(output, true),
               .last_errors = few_lines(java_like ? trace : errors, !java_like)};

    // Shells, and Windows, tell a crash by an exit code that no program would choose.
    const bool odd_code =
        run.code != 255 && run.code != -1 && run.code != 0xFFFFFFFF && (run.code < 0 || run.code > 125);
    broke_off_ =
        run.ending != RunEnding::exited || odd_code || (run.code != 0 && output.empty() && errors.empty());

    text_ = errors + '\n' + output + '\n';
    for (std::string_view rest = text_; !rest.empty();) {
        const std::size_t offset = text_.size() - rest.size();
        if (is_digit(rest[0])) {
            const std::int64_t value = take_number(rest, spelling.decimal_comma);
            tokens_.push_back({number, offset, has_minus({text_.data(), offset}) ? -value : value});
        } else if (is_letter(rest[0])) {
            const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
            const Stem stem = stem_of(word);
            tokens_.push_back({std::ranges::count(spelling.races, stem) > 0 ? race : stem, offset});
            rest.remove_prefix(word.size());
        } else {
            if (rest[0] == '\n' && tokens_.back().stem != line_end) {
                tokens_.push_back({line_end, offset});
            }
            rest.remove_prefix(1);
        }
    }
}

std::string Printout::line_at(std::size_t offset) const {
    const std::size_t begin =
        std::max(text_.rfind('\n', offset) + 1, offset - std::min(offset, bytes_of_a_line_shown));
    const std::size_t first = text_.find_first_not_of(" \t", begin);
    return text_.substr(first, std::min(text_.find('\n', offset), offset + bytes_of_a_line_shown) - first);
}

std::vector<std::uint64_t> Printout::phrases() const {
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    std::unordered_set<std::uint64_t> found;
    for (std::size_t at = 1; at < tokens_.size(); ++at) {
        found.insert(tokens_[at].stem);
        found.insert((tokens_[at - 1].stem * mixer) + tokens_[at].stem);
    }
    std::vector<std::uint64_t> sorted(found.begin(), found.end());
    std::ranges::sort(sorted);
    return sorted;
}

}  // namespace warcast::classroom
