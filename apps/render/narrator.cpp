#include "render/narrator.hpp"

#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/events/words.hpp>

#include "render/lines.hpp"

namespace warcast::app {
namespace {

constexpr std::size_t day_width = 9;

template <class... Kinds>
bool is_one_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

std::string number_of(std::int64_t seq) { return fmt::format("{:>6}  ", seq); }

Message squads_words(const char* sentence, const Lineup& squads) {
    return squads.empty() ? Message() : msg(sentence, lineup_words(squads));
}

}  // namespace

std::vector<Message> survivors_words(const Event& event) {
    std::vector<Message> lines;
    if (const auto* verdict = std::get_if<event::Verdict>(&event)) {
        lines = {squads_words(translatable("Our survivors: {}"), verdict->squads)};
    } else if (const auto* end = std::get_if<event::BattleEnd>(&event)) {
        lines = {squads_words(translatable("Our survivors: {}"), end->squads),
                 squads_words(translatable("Their survivors: {}"), end->enemy_squads)};
    }
    std::erase_if(lines, [](const Message& line) { return line.empty(); });
    return lines;
}

void Narrator::on_event(std::int64_t seq, const Event& event) {
    if (!is_one_of<event::Turn, event::Faint, event::Repeat, event::OfGame>(event)) {
        catch_up();
        told_ = 0;
        races_.follow(event);
        if (const auto* start = std::get_if<event::BattleStart>(&event)) {
            front_races_ = {races_.of(Side::ours, start->front_unit), start->enemy_race};
        }
        tell(seq, event);
    } else if (wants_turns()) {
        offer(seq, event);
    }
}

void Narrator::offer(std::int64_t seq, const Event& event) {
    if (is_one_of<event::Repeat>(event)) {
        catch_up();
        tell(seq, event);
    } else if (told_ < detail_.first) {
        ++told_;
        tell(seq, event);
    } else {
        held_.emplace_back(seq, event);
        if (held_.size() > detail_.last) {
            held_.pop_front();
            ++left_out_;
        }
    }
}

void Narrator::catch_up() {
    if (left_out_ > 0) {
        const Message gap = plural("{} more event; `replay --all` shows them",
                                   "{} more events; `replay --all` shows them", std::exchange(left_out_, 0));
        out_.line(verbatim("{}  ... {}", indent_, gap), Style::faint);
    }
    for (const auto& [seq, event] : std::exchange(held_, {})) {
        tell(seq, event);
    }
}

void Narrator::tell(std::int64_t seq, const Event& event) {
    if (const auto* turn = std::get_if<event::Turn>(&event); turn != nullptr && !detail_.numbered) {
        tell_new_fronts(*turn);
    }
    const Message words = words_of(event);
    if (const auto* muster = std::get_if<event::Muster>(&event)) {
        tell_muster(seq, *muster);
    } else if (const auto* march = std::get_if<event::March>(&event)) {
        std::string day = out_.words(msg("Day {}", march->day)) + ' ';
        indent_.assign(std::max(day_width, display_width(day)), ' ');
        day.append(indent_.size() - display_width(day), ' ');
        write(seq, out_.words(day, Style::strong) + out_.words(words));
    } else if (const auto* verdict = std::get_if<event::Verdict>(&event)) {
        out_.write(indent_.empty() || detail_.numbered ? "" : "\n");
        write(seq, out_.words(words, style_of(verdict->outcome)));
    } else if (const auto* end = std::get_if<event::BattleEnd>(&event);
               end != nullptr && end->village.empty()) {
        write(seq, out_.words(words, style_of(end->outcome)));
    } else if (const auto* of_game = std::get_if<event::OfGame>(&event)) {
        write(seq, out_.words(out_.language().recognise(of_game->text, background_.game)));
    } else if (is_one_of<event::Repeat>(event)) {
        write(seq, out_.words(verbatim("{}  ... {}", indent_, words), Style::faint));
    } else {
        write(seq, indent_ + (is_one_of<event::Turn, event::Faint>(event) ? "  " : "") + out_.words(words));
    }
    tell_details(seq, event);
}

/// A turn names units by number, so the reader is told when one of another race has come to a front.
void Narrator::tell_new_fronts(const event::Turn& turn) {
    for (const auto& [side, unit] :
         {std::pair(turn.side, turn.unit), std::pair(opposite(turn.side), turn.target)}) {
        std::string& known = front_races_.at(static_cast<std::size_t>(side));
        if (unit != 0 && races_.of(side, unit) != known) {
            known = races_.of(side, unit);
            out_.line(verbatim("{}  {}", indent_,
                               side == Side::ours ? msg("our {} are now at the front", known)
                                                  : msg("their {} are now at the front", known)),
                      Style::strong);
        }
    }
}

/// Gives the lines that stand under an event's own.
void Narrator::tell_details(std::int64_t seq, const Event& event) const {
    std::vector<Message> lines = survivors_words(event);
    if (const auto* rest = std::get_if<event::Rest>(&event); rest != nullptr && detail_.rests) {
        lines.push_back(effect_words(*rest));
    }
    const auto* start = std::get_if<event::BattleStart>(&event);
    if (start != nullptr && wants_turns() && !start->village.empty() && !start->front_squads.empty()) {
        const char* pattern = head_count(start->front_squads) < start->warriors ? "{} + ..." : "{}";
        lines.push_back(verbatim(pattern, msg("our line: {}", lineup_words(start->front_squads))));
    }
    const std::string margin(detail_.numbered ? number_of(seq).size() : 0, ' ');
    for (const Message& line : lines) {
        if (!line.empty()) {
            out_.line(verbatim("{}{}  {}", margin, is_one_of<event::Verdict>(event) ? "" : indent_, line));
        }
    }
}

void Narrator::tell_muster(std::int64_t seq, const event::Muster& muster) {
    write(seq, out_.words(words_of(muster), Style::strong));
    if (!detail_.numbered) {
        print_rules(out_, background_.rules, background_.overrides);
        out_.line();
    }
}

void Narrator::write(std::int64_t seq, const std::string& line) const {
    out_.write_line(detail_.numbered ? out_.words(number_of(seq), Style::faint) + line : line);
}

}  // namespace warcast::app
