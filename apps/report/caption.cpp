#include "report/caption.hpp"

#include <limits>

#include <warcast/events/words.hpp>

namespace warcast::report {
namespace {

/// A number that no unit has, by which a side's unit is found in a sentence.
constexpr std::int64_t marker_of(Side side) {
    return std::numeric_limits<std::int64_t>::max() - static_cast<std::int64_t>(side);
}

std::size_t blank_for(std::string_view value, Caption& caption) {
    for (const Side side : {Side::ours, Side::theirs}) {
        if (value == std::to_string(marker_of(side))) {
            return static_cast<std::size_t>(side);
        }
    }
    caption.values.emplace_back(value);
    return caption.values.size() + 1;
}

/// A brace in a plugin's note is taken out too, so that it cannot pass for a blank.
Caption with_blanks(std::string_view text) {
    Caption caption;
    for (std::size_t start = 0; (start = text.find_first_of("0123456789{")) != std::string_view::npos;) {
        caption.form += text.substr(0, start);
        text.remove_prefix(start);
        std::string_view value = text.substr(0, text.find_first_not_of("0123456789.,", 1));
        value = value.substr(0, value.find_last_not_of(".,") + 1);
        caption.form.append("{").append(std::to_string(blank_for(value, caption))).append("}");
        text.remove_prefix(value.size());
    }
    caption.form += text;
    return caption;
}

}  // namespace

Caption caption_of(event::Turn turn, const std::vector<Side>& fainted, Wording& wording) {
    turn.unit = marker_of(turn.side);
    turn.target = turn.reaches_target() ? marker_of(opposite(turn.side)) : 0;
    for (std::string* note : {&turn.note, &turn.damage_note}) {
        *note = wording(looked_up(*note), longest_cell);
    }
    std::string text = wording.language()(words_of(turn));
    for (const Side side : fainted) {
        text.append("\n").append(wording(words_of(event::Faint{side, marker_of(side)})));
    }
    return with_blanks(text);
}

}  // namespace warcast::report
