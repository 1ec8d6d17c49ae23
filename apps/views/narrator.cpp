#include "views/narrator.hpp"

#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/events/describe.hpp>

namespace warcast::cli {
namespace {

constexpr std::size_t day_width = 9;

template <class... Kinds>
bool is_one_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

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
        const std::string gap = counted(std::exchange(left_out_, 0), "more event");
        print_line(styled(fmt::format("{}  ... {}; `replay --all` shows them", indent_, gap), Style::faint));
    }
    for (const auto& [seq, event] : std::exchange(held_, {})) {
        tell(seq, event);
    }
}

void Narrator::tell(std::int64_t seq, const Event& event) {
    const std::string words = printable(describe(event));
    if (const auto* muster = std::get_if<event::Muster>(&event)) {
        tell_muster(seq, *muster);
    } else if (const auto* march = std::get_if<event::March>(&event)) {
        const std::string day = fmt::format("{:<{}}", fmt::format("Day {} ", grouped(march->day)), day_width);
        indent_.assign(day.size(), ' ');
        write(seq, styled(day, Style::strong) + words);
    } else if (const auto* verdict = std::get_if<event::Verdict>(&event)) {
        print(indent_.empty() || detail_.numbered ? "" : "\n");
        write(seq, styled(words, style_of(verdict->outcome)));
    } else if (const auto* end = std::get_if<event::BattleEnd>(&event);
               end != nullptr && end->village.empty()) {
        write(seq, styled(words, style_of(end->outcome)));
    } else if (is_one_of<event::Repeat>(event)) {
        write(seq, styled(fmt::format("{}  ... {}", indent_, words), Style::faint));
    } else {
        write(seq, indent_ + (is_one_of<event::Turn, event::Faint>(event) ? "  " : "") + words);
    }
}

void Narrator::tell_muster(std::int64_t seq, const event::Muster& muster) {
    write(seq, styled(printable(describe(muster)), Style::strong));
    if (!detail_.numbered) {
        print_rules(muster.rules, overrides_);
        print_line();
    }
}

void Narrator::write(std::int64_t seq, const std::string& line) const {
    print_line(detail_.numbered ? styled(fmt::format("{:>6}  ", seq), Style::faint) + line : line);
}

Style style_of(Outcome outcome) {
    if (outcome == Outcome::victory) {
        return Style::good;
    }
    return outcome == Outcome::defeat ? Style::bad : Style::doubtful;
}

std::string route_text(const std::vector<std::string>& route) {
    return printable(fmt::format("{}", fmt::join(route, " → ")));
}

void print_route(const std::vector<std::string>& route) {
    if (!route.empty()) {
        print_line("Route: " + route_text(route));
    }
}

void print_seed(std::uint64_t seed) { print_line(styled(fmt::format("Seed: {}", seed), Style::faint)); }

void print_rules(const std::string& rules, const std::vector<std::string>& overrides) {
    const std::string with = overrides.empty() ? "" : "; with " + listed(overrides);
    print_line(styled(printable("Rules: " + rules + with), Style::faint));
}

}  // namespace warcast::cli
