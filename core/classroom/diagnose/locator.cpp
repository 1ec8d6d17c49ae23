#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <regex>
#include <set>
#include <span>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/classroom/diagnose/locator.hpp>

namespace warcast::classroom {
namespace {

using Tokens = std::vector<Printout::Token>;

/// The words round a number. With none, it matches every number.
struct Context {
    std::vector<Stem> stems;
    std::size_t before = 0;  ///< how many of them come before the number

    friend auto operator<=>(const Context&, const Context&) = default;

    /// The places of the numbers that have this context.
    [[nodiscard]] std::vector<std::size_t> matches(const Tokens& tokens) const {
        std::vector<std::size_t> places;
        for (std::size_t first = 0; first + stems.size() <= tokens.size(); ++first) {
            const auto here = std::span(tokens).subspan(first, stems.size());
            if (here[before].stem == Printout::number &&
                std::ranges::equal(stems, here, {}, {}, &Printout::Token::stem)) {
                places.push_back(first + before);
            }
        }
        return places;
    }
};

/// Which of a context's matches is meant: 1 for the last, 2 for the one before it, and 0 for the first.
constexpr std::array<std::size_t, 5> occurrences{1, 0, 2, 3, 4};

std::optional<std::size_t> pick(const std::vector<std::size_t>& places, std::size_t occurrence) {
    if (places.empty() || occurrence > places.size()) {
        return std::nullopt;
    }
    return occurrence == 0 ? places.front() : places[places.size() - occurrence];
}

/// One number of the output, with every way to find it that gives the same tokens in the lessons that are
/// won.
struct Slot {
    std::vector<std::pair<Context, std::size_t>> ways = {};  ///< the longest context first
    std::vector<std::optional<std::size_t>> places = {};     ///< in each lesson; none unless it is won
    bool steady = false;  ///< a context with words occurs equally often on every map, as narration does not

    /// A shorter context serves where the wording changes, as it does for a single warrior.
    std::optional<FoundNumber> operator()(const Printout& printout) const {
        for (const auto& [context, occurrence] : ways) {
            if (const auto place = pick(context.matches(printout.tokens()), occurrence)) {
                return FoundNumber{printout.tokens()[*place].value, printout.tokens()[*place].offset};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::int64_t> value(const std::vector<Lesson>& lessons,
                                                    std::size_t at) const {
        return places[at] ? std::optional(lessons[at].printout.tokens()[*places[at]].value) : std::nullopt;
    }
};

/// The contexts of the numbers at both ends of the shortest output, which has the least narration.
std::set<Context> contexts_in(const std::vector<Lesson>& lessons) {
    constexpr std::size_t numbers_at_each_end = 40;
    constexpr std::size_t most_before = 4;
    constexpr std::size_t most_after = 2;
    const Tokens& tokens = std::ranges::min_element(lessons, {}, [](const Lesson& lesson) {
                               return std::pair(!lesson.is_won(), lesson.kind);
                           })->printout.tokens();
    std::vector<std::size_t> places = Context{{Printout::number}}.matches(tokens);
    if (places.size() > 2 * numbers_at_each_end) {
        places.erase(places.begin() + numbers_at_each_end, places.end() - numbers_at_each_end);
    }
    std::set<Context> contexts;
    for (const std::size_t place : places) {
        for (std::size_t before = 0; before <= std::min(most_before, place); ++before) {
            Context context{{}, before};
            for (std::size_t at = place - before; at <= std::min(place + most_after, tokens.size() - 1);
                 ++at) {
                context.stems.push_back(tokens[at].stem);
                if (at >= place) {
                    contexts.insert(context);
                }
            }
        }
    }
    return contexts;
}

std::vector<Slot> slots_in(const std::vector<Lesson>& lessons) {
    std::map<std::vector<std::optional<std::size_t>>, Slot> slots;
    for (const Context& context : contexts_in(lessons)) {
        std::vector<std::vector<std::size_t>> matches;
        std::set<std::size_t> counts;
        for (const Lesson& lesson : lessons) {
            matches.emplace_back();
            if (lesson.is_won()) {
                counts.insert((matches.back() = context.matches(lesson.printout.tokens())).size());
            }
        }
        for (const std::size_t occurrence : occurrences) {
            std::vector<std::optional<std::size_t>> places(matches.size());
            std::ranges::transform(matches, places.begin(),
                                   [&](const auto& all) { return pick(all, occurrence); });
            Slot& slot = slots.try_emplace(places, Slot{.places = places}).first->second;
            slot.ways.emplace_back(context, occurrence);
            slot.steady = slot.steady || counts.size() == 1;
        }
    }
    std::vector<Slot> all;
    for (auto& [places, slot] : slots) {
        std::ranges::stable_sort(slot.ways, std::greater(),
                                 [](const auto& way) { return way.first.stems.size(); });
        all.push_back(std::move(slot));
    }
    return all;
}

/// Of the slots with the most merit, takes a steady one, and then the latest. No merit rules a slot out.
Locator best_slot(const std::vector<Lesson>& lessons, const std::function<int(const Slot&)>& merit) {
    std::optional<Slot> best;
    std::pair best_rank{0, true};
    for (Slot& slot : slots_in(lessons)) {
        if (const std::pair rank{merit(slot), slot.steady}; rank.first > 0 && rank >= best_rank) {
            best_rank = rank;
            best = std::move(slot);
        }
    }
    return best ? Locator(std::move(*best)) : Locator();
}

/// The survivors are the whole army if it meets nobody, and fewer after a fight.
int merit_as_survivors(const Slot& slot, const std::vector<Lesson>& lessons) {
    int whole = 0;
    int fewer = 0;
    bool echoed = false;
    for (std::size_t at = 0; at < lessons.size(); ++at) {
        const Lesson& lesson = lessons[at];
        const std::int64_t gap = slot.value(lessons, at).value_or(0) - lesson.army;
        if (lesson.kind == Lesson::Kind::peaceful) {
            whole += int{gap >= 0 && gap <= lesson.stops} + int{std::abs(gap) <= lesson.stops + 1};
        } else if (lesson.kind == Lesson::Kind::easy_fight) {
            fewer += gap < 0 && gap > -lesson.army * 3 / 4 ? 2 : 0;
        } else if (whole > 0 && fewer == 0) {
            echoed = echoed || slot(lesson.printout).value_or(FoundNumber{}).value == lesson.army;
        }
    }
    // A number that never falls, and is printed for a defeat too, is the army that sets out.
    return whole == 0 || whole + fewer < 4 || echoed ? 0 : whole + fewer;
}

/// Whether one of the words follows the number, or comes shortly before it on its line.
bool stands_by(const Tokens& tokens, std::size_t place, std::initializer_list<std::string_view> words) {
    constexpr std::size_t reach = 4;
    const auto is_one = [&](std::size_t at) {
        return std::ranges::count(words, tokens[at].stem, stem_of) > 0;
    };
    for (std::size_t at = place - 1; at + reach >= place && tokens[at].stem > Printout::line_end; --at) {
        if (is_one(at)) {
            return true;
        }
    }
    return is_one(place + 1);
}

/// How a slot's numbers compare with the lengths of the routes.
struct DaysEvidence {
    int lessons = 0;
    int near = 0;            ///< how many are near the length of the route, at one pace
    bool only_roads = true;  ///< each is just the cost of the roads, so it may be a distance
    bool called_days = false;
    bool called_kilometres = false;
    std::vector<std::pair<std::int64_t, std::int64_t>> by_cost = {};
};

DaysEvidence evidence_of_days(const Slot& slot, const std::vector<Lesson>& lessons,
                              std::int64_t pace_in_force) {
    DaysEvidence seen;
    std::map<std::int64_t, int> near_by_pace{{1, 0}, {10, 0}, {pace_in_force, 0}};
    for (std::size_t at = 0; at < lessons.size(); ++at) {
        const Lesson& lesson = lessons[at];
        seen.lessons += int{lesson.is_won()};
        if (const auto value = slot.value(lessons, at)) {
            for (auto& [pace, near] : near_by_pace) {
                const std::int64_t extra = *value - (lesson.cost / pace);
                seen.near = std::max(seen.near, near += int{extra >= -1 && extra <= 3 * (lesson.stops + 1)});
            }
            const Tokens& tokens = lesson.printout.tokens();
            seen.only_roads = seen.only_roads && *value == lesson.cost;
            seen.called_days = stands_by(tokens, *slot.places[at], {"día", "DÍA", "dia", "day", "jornada"});
            seen.called_kilometres = tokens[*slot.places[at] + 1].stem == stem_of("km");
            seen.by_cost.emplace_back(lesson.cost, *value);
        }
    }
    return seen;
}

/// Days that a bug puts far from the truth are still known by their name, or by growing with the first two
/// lessons' one road.
int merit_as_days(const Slot& slot, const DaysEvidence& seen) {
    if (seen.by_cost.size() < 2 || seen.called_kilometres) {
        return 0;
    }
    const auto [short_road, few] = seen.by_cost[0];
    const auto [long_road, many] = seen.by_cost[1];
    const auto as_the_first = [first = few](const auto& pair) { return pair.second == first; };
    const double growth = static_cast<double>(many) * static_cast<double>(short_road) /
                          std::max(1.0, static_cast<double>(few) * static_cast<double>(long_road));
    const bool named = seen.called_days && (few == 0 || !std::ranges::all_of(seen.by_cost, as_the_first));
    const bool near = seen.near >= std::max(2, seen.lessons - 2);
    const bool looks_like_days = slot.steady && (named || std::abs(growth - 1) < 0.2);
    if (!near && !looks_like_days) {
        return 0;
    }
    const int marks = (4 * int{near && !seen.only_roads}) + (2 * int{named}) + int{near};
    return 1 + (100 * marks) + seen.near;
}

}  // namespace

Locator learn_survivors(const std::vector<Lesson>& lessons) {
    return best_slot(lessons, [&](const Slot& slot) { return merit_as_survivors(slot, lessons); });
}

Locator learn_days(const std::vector<Lesson>& lessons, std::int64_t pace, const Locator& survivors) {
    const auto won = std::ranges::find_if(lessons, &Lesson::is_won);
    const auto taken = survivors && won != lessons.end() ? survivors(won->printout) : std::nullopt;
    return best_slot(lessons, [&](const Slot& slot) {
        const auto place =
            taken ? slot.places[static_cast<std::size_t>(won - lessons.begin())] : std::nullopt;
        const bool is_taken = place && won->printout.tokens()[*place].offset == taken->offset;
        return is_taken ? 0 : merit_as_days(slot, evidence_of_days(slot, lessons, pace));
    });
}

Locator locator_from(const std::optional<std::string>& pattern, std::string_view flag) {
    if (!pattern) {
        return {};
    }
    const auto fault = [flag](const Message& cause) {
        return InputError(verbatim("{}: {}", std::string(flag), cause));
    };
    std::regex expression;
    try {
        expression.assign(*pattern, std::regex::ECMAScript | std::regex::multiline);
    } catch (const std::regex_error&) {
        throw fault(msg("the pattern {} is not a regular expression", quote(*pattern)));
    }
    if (expression.mark_count() != 1) {
        throw fault(msg("the pattern {} needs one group round the number, as in {}", quote(*pattern),
                        "'quedan (\\d+)'"));
    }
    // std::regex recurses on each character, so it gets the text in short pieces that overlap, from the end.
    return [expression](const Printout& printout) -> std::optional<FoundNumber> {
        constexpr std::size_t step = 500;
        const std::string& text = printout.text();
        std::optional<FoundNumber> last;
        for (std::size_t end = text.size(); end > 0 && !last; end -= std::min(end, step)) {
            const std::size_t begin = end - std::min(end, 2 * step);
            const auto flags =
                begin > 0 ? std::regex_constants::match_prev_avail : std::regex_constants::match_default;
            for (std::cregex_iterator match(text.data() + begin, text.data() + end, expression, flags), none;
                 match != none; ++match) {
                // The number is the token that begins in the group, so a piece's edge never cuts one short.
                const auto from = static_cast<std::size_t>((*match)[1].first - text.data());
                const auto to = static_cast<std::size_t>((*match)[1].second - text.data());
                const auto token = std::find_if(
                    std::ranges::lower_bound(printout.tokens(), from, {}, &Printout::Token::offset),
                    printout.tokens().end(), [](const auto& one) { return one.stem == Printout::number; });
                if (token != printout.tokens().end() && token->offset < to) {
                    last = FoundNumber{token->value, token->offset};
                }
            }
        }
        return last;
    };
}

}  // namespace warcast::classroom
