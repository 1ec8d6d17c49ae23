#include <algorithm>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/language/catalogue.hpp>

namespace warcast {
namespace {

class CatalogueParser {
public:
    explicit CatalogueParser(const std::string& file) : file_(file) {}

    void read(std::string_view line) {
        ++line_number_;
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        if (!line.starts_with('"') && !line.starts_with("msgstr") && !entry_.forms.empty()) {
            end_entry();
        }
        if (line.empty() || line.starts_with('#')) {
            fuzzy_ = fuzzy_ || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos);
            return;
        }
        const std::size_t open = line.find('"');
        if (open != 0) {
            field_ = field_named(line.substr(0, line.find_first_of(" \t[")));
        }
        if (field_ == nullptr || open >= line.size() - 1 || !line.ends_with('"')) {
            throw InputError(
                msg("{}:{}: this is no line of a .po file", printable(file_), std::to_string(line_number_)));
        }
        append_unescaped(line.substr(open + 1, line.size() - open - 2));
    }

    Catalogue finish() && {
        end_entry();
        return std::move(catalogue_);
    }

private:
    std::string* field_named(std::string_view keyword) {
        if (keyword == "msgstr") {
            return &entry_.forms.emplace_back();
        }
        if (keyword == "msgid" || keyword == "msgid_plural") {
            return keyword == "msgid" ? &entry_.one : &entry_.many;
        }
        return keyword == "msgctxt" ? &entry_.context : nullptr;
    }

    void append_unescaped(std::string_view text) {
        for (std::size_t slash = 0; (slash = text.find('\\')) < text.size() - 1 && !text.empty();) {
            const char escaped = text[slash + 1];
            field_->append(text.substr(0, slash)) += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
            text.remove_prefix(slash + 2);
        }
        *field_ += text;
    }

    void end_entry() {
        Translation entry = std::exchange(entry_, {});
        field_ = nullptr;
        const bool fuzzy = std::exchange(fuzzy_, false);
        if (entry.forms.empty() || std::ranges::any_of(entry.forms, &std::string::empty)) {
            return;
        }
        constexpr std::string_view rule = "plural=";
        if (const std::string& header = entry.forms[0];
            entry.one.empty() && header.find(rule) != std::string::npos) {
            const std::size_t start = header.find(rule) + rule.size();
            catalogue_.plural_rule = header.substr(start, header.find_first_of(";\n", start) - start);
        } else if (!fuzzy && !entry.one.empty()) {
            catalogue_.translations.insert(std::move(entry));
        }
    }

    const std::string& file_;
    std::int64_t line_number_ = 0;
    Catalogue catalogue_;
    Translation entry_;
    std::string* field_ = nullptr;
    bool fuzzy_ = false;
};

}  // namespace

Catalogue parse_catalogue(std::string_view text, const std::string& file) {
    CatalogueParser parser(file);
    text.remove_prefix(text.starts_with("\uFEFF") ? 3 : 0);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        parser.read(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return std::move(parser).finish();
}

}  // namespace warcast
