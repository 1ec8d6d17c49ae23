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

}  // namespace

void Narrator::on_event(std::int64_t seq, const Event& event) {
    if (!is_one_of<event::Turn, event::Faint, event::Repeat, event::OfGame>(event)) {
        catch_up();
        told_ = 0;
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
    if (const auto* rest = std::get_if<event::Rest>(&event); rest != nullptr && detail_.rests) {
        tell_effect(seq, *rest);
    }
}

void Narrator::tell_effect(std::int64_t seq, const event::Rest& rest) const {
    if (const Message effect = effect_words(rest); !effect.empty()) {
        const std::size_t margin = detail_.numbered ? number_of(seq).size() : 0;
        out_.line(verbatim("{}{}  {}", std::string(margin, ' '), indent_, effect));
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
