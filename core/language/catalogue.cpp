#include <algorithm>
#include <charconv>

#include <warcast/base/decode.hpp>
#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/language/catalogue.hpp>

namespace warcast {
namespace {

class CatalogueParser {
public:
    explicit CatalogueParser(const std::string& file) : file_(file) {}

    void read(std::string_view line) {
        ++line_number_;
        require_utf8(line);
        for (rest_ = line; skip_blanks();) {
            if (rest_.starts_with('"')) {
                take_string();
                continue;
            }
            if (!rest_.starts_with("msgstr") && !entry_.forms.empty()) {
                end_entry();
            }
            if (rest_.starts_with('#')) {
                // The flags above an obsolete entry, which "#~" comments out, are that entry's.
                fuzzy_ = !rest_.starts_with("#~") &&
                         (fuzzy_ || (rest_.starts_with("#,") && rest_.find("fuzzy") != std::string::npos));
                return;
            }
            field_ = field_named(take(rest_.find_first_of(" \t\"")));
            require(skip_blanks() && rest_.starts_with('"'));
        }
    }

    Catalogue finish() && {
        end_entry();
        return std::move(catalogue_);
    }

private:
    void require(bool well_formed) const {
        if (!well_formed) {
            throw InputError(
                msg("{}:{}: this is no line of a .po file", printable(file_), std::to_string(line_number_)));
        }
    }

    void require_utf8(std::string_view text) const {
        if (!is_utf8(text)) {
            throw InputError(msg("{}:{}: this is not UTF-8; convert the file with `msgconv --to-code=UTF-8`",
                                 printable(file_), std::to_string(line_number_)));
        }
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Returns whether anything is left of the line.
    bool skip_blanks() {
        take(rest_.find_first_not_of(" \t\r"));
        return !rest_.empty();
    }

    std::string* field_named(std::string_view keyword) {
        const bool indexed = keyword.size() == 9 && keyword.starts_with("msgstr[") && keyword.ends_with(']');
        if (indexed || keyword == "msgstr") {
            const std::size_t index = indexed ? std::string_view("0123456789").find(keyword[7]) : 0;
            require(index != std::string::npos);
            entry_.forms.resize(std::max(entry_.forms.size(), index + 1));
            require(entry_.forms[index].empty());
            return &entry_.forms[index];
        }
        if (keyword == "msgid" || keyword == "msgid_plural") {
            return keyword == "msgid" ? &entry_.one : &entry_.many;
        }
        return keyword == "msgctxt" ? &entry_.context : nullptr;
    }

    void take_string() {
        require(field_ != nullptr);
        for (take(1);; *field_ += take_escape()) {
            const auto stop = std::ranges::find_if(rest_, [](char c) { return c == '"' || c == '\\'; });
            require(stop != rest_.end());
            *field_ += take(static_cast<std::size_t>(stop - rest_.begin()));
            if (take(1) == "\"") {
                return;
            }
        }
    }

    /// Takes what follows a backslash, which means what it does in C.
    char take_escape() {
        require(!rest_.empty());
        if (const auto at = std::string_view(R"(abfnrtv\"'?)").find(rest_[0]); at != std::string::npos) {
            take(1);
            return std::string_view("\a\b\f\n\r\t\v\\\"'?")[at];
        }
        const bool hex = rest_.starts_with('x');
        const std::string digits(rest_.substr(hex ? 1 : 0, hex ? 2 : 3));
        unsigned char byte = 0;
        const auto [end, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, hex ? 16 : 8);
        require(error == std::errc());
        take(static_cast<std::size_t>(end - digits.data()) + (hex ? 1 : 0));
        return static_cast<char>(byte);
    }

    void end_entry() {
        Translation entry = std::exchange(entry_, {});
        field_ = nullptr;
        const bool fuzzy = std::exchange(fuzzy_, false);
        if (entry.forms.empty() || std::ranges::any_of(entry.forms, &std::string::empty)) {
            return;
        }
        for (const std::string& form : entry.forms) {
            require_utf8(form);  // An escape can spell any byte.
        }
        constexpr std::string_view rule = "plural=";
        if (const std::string& header = entry.forms[0];
            entry.one.empty() && header.find(rule) != std::string::npos) {
            const std::size_t start = header.find(rule) + rule.size();
            catalogue_.plural_rule = header.substr(start, header.find_first_of(";\n", start) - start);
        } else if (!fuzzy && !entry.one.empty()) {
            entry.plural_rule = entry.many.empty() ? "" : catalogue_.plural_rule;
            catalogue_.translations.insert(std::move(entry));
        }
    }

    const std::string& file_;
    std::int64_t line_number_ = 0;
    std::string_view rest_;  // of the line
    Catalogue catalogue_;
    Translation entry_;
    std::string* field_ = nullptr;
    bool fuzzy_ = false;
};

}  // namespace

Catalogue parse_catalogue(std::string_view text, const std::string& file) {
    CatalogueParser parser(file);
    std::string storage;
    text = decode_text(text, Encodings::utf8_as_it_is, storage);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        parser.read(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return std::move(parser).finish();
}

}  // namespace warcast
