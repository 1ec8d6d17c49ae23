#include "report/wording.hpp"

#include <algorithm>

#include <warcast/base/text.hpp>

namespace warcast::report {

std::string Wording::clip(std::string_view text, std::size_t longest) {
    std::size_t end = 0;
    for (std::size_t characters = 0; characters < longest && end < text.size(); ++characters) {
        end += std::max<std::size_t>(character_length(text.substr(end)), 1);
    }
    const bool is_cut = end < text.size();
    has_cut_ = has_cut_ || is_cut;
    return printable(text.substr(0, end)) + (is_cut ? "…" : "");
}

}  // namespace warcast::report
