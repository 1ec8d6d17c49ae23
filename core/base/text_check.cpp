#include <algorithm>
#include <utility>

#include <warcast/base/decode.hpp>

namespace warcast {
namespace {

using namespace std::string_view_literals;

/// A document is known by its signature, and an Office one also by the names of the parts inside it.
void refuse_documents(std::string_view head) {
    const auto holds = [head](std::string_view part) { return head.find(part) != std::string_view::npos; };
    if (head.starts_with("{\\rtf")) {
        throw NotText(msg("the file is an RTF document, not plain text"),
                      msg("save it as plain text; in TextEdit, choose Format > Make Plain Text"));
    }
    if (head.starts_with("%PDF-")) {
        throw NotText(msg("the file is a PDF document, not plain text"),
                      msg("copy the map from it into a plain text file"));
    }
    if (!head.starts_with("PK\x03\x04") && !head.starts_with("\xD0\xCF\x11\xE0")) {
        return;
    }
    if (holds("word/") || holds("W\0o\0r\0d\0D\0o\0c"sv) || holds("opendocument.text")) {
        throw NotText(msg("the file is a Word or Writer document, not plain text"),
                      msg("save it as plain text"));
    }
    if (holds("xl/") || holds("W\0o\0r\0k\0b\0o\0o\0k"sv) || holds("opendocument.spreadsheet")) {
        throw NotText(msg("the file is an Excel or Calc spreadsheet, not plain text"), msg("save it as CSV"));
    }
    throw NotText(msg("the file is binary: a Word or Excel file, or an archive"),
                  msg("save the spreadsheet as CSV, or the document as plain text"));
}

bool has_many_controls(std::string_view head) {
    const auto controls =
        std::ranges::count_if(head, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); });
    return 32 * controls > std::ssize(head);
}

bool has_utf16_nul(std::string_view piece) {
    for (std::size_t at = 0; at + 1 < piece.size(); at += 2) {
        if (piece[at] == 0 && piece[at + 1] == 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

void TextCheck::operator()(std::string_view piece) {
    const bool first = !std::exchange(begun_, true);
    if (first) {
        utf16_ = has_utf16_mark(piece);
        refuse_documents(piece);
    }
    if (utf16_ ? has_utf16_nul(piece)
               : (first && has_many_controls(piece.substr(0, 512))) ||
                     piece.find('\0') != std::string_view::npos) {
        throw NotText(msg("the file is binary, or is UTF-16 without a byte order mark"),
                      msg("save it as plain text in UTF-8"));
    }
}

}  // namespace warcast
