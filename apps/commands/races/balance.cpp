#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include <warcast/balance/balance.hpp>
#include <warcast/base/json.hpp>
#include <warcast/battle/skirmish_words.hpp>

#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/context.hpp"
#include "render/chance.hpp"
#include "render/histogram.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

Message balance_rules(const Balance& balance) {
    return with_departures(distance_words(balance.request.distance), departures(balance.request.rules));
}

const char* method_name(bool sampled) { return name_of(sampled ? OddsMethod::sampled : OddsMethod::exact); }

bool any_sampled(const Sweep& sweep) { return std::ranges::any_of(sweep, &SweepPoint::sampled); }

Message edge_words(double edge) {
    return numeral(std::abs(edge) < 0.0005 ? std::string("0.000") : fmt::format("{:+.3f}", edge));
}

/// The bar lies left of the axis for a negative edge, and right of it for a positive one.
std::string edge_bar(double edge, double widest, std::size_t half) {
    const auto length = static_cast<std::size_t>(
        widest > 0 ? std::lround(static_cast<double>(half) * std::abs(edge) / widest) : 0);
    return edge < 0 ? std::string(half - length, ' ') + bar_of(length) + "│"
                    : std::string(half, ' ') + "│" + bar_of(length);
}

/// Enough points to show the curve, evenly spaced by value, with the best and the present one.
std::set<const SweepPoint*> points_to_draw(const Balance& balance) {
    constexpr std::int64_t steps = 20;
    const Sweep& sweep = balance.sweep;
    const auto at_or_after = [&sweep](std::int64_t value) {
        return &*std::ranges::lower_bound(sweep, std::min(value, sweep.back().value), {}, &SweepPoint::value);
    };
    std::set<const SweepPoint*> points{&most_even(sweep), &sweep.back()};
    const std::int64_t stride = ((sweep.back().value - sweep.front().value - 1) / steps) + 1;
    for (std::int64_t step = 0; step < steps; ++step) {
        points.insert(at_or_after(sweep.front().value + (step * stride)));
    }
    if (at_or_after(balance.present)->value == balance.present) {
        points.insert(at_or_after(balance.present));
    }
    return points;
}

void print_curve(Sink& out, const Balance& balance) {
    double widest = even_enough;
    for (const SweepPoint& point : balance.sweep) {
        widest = std::max(widest, std::abs(point.edge()));
    }
    const SweepPoint* best = &most_even(balance.sweep);
    const std::size_t half = room_for_bars(out) / 2;
    TextTable table{.columns = {balance.name, msg("Edge"), {}, {}}};
    for (const SweepPoint* point : points_to_draw(balance)) {
        std::vector<Message> marks;
        if (point == best) {
            marks.push_back(msg("fairest"));
        }
        if (point->value == balance.present) {
            marks.push_back(msg("now"));
        }
        table.rows.push_back({point->value, edge_words(point->edge()), edge_bar(point->edge(), widest, half),
                              joined(marks, ", ")});
    }
    align_right(out, table, {0, 1});
    print_table(out, table);
}

void print_opponents(Sink& out, const Balance& balance) {
    const SweepPoint& best = most_even(balance.sweep);
    TextTable table{
        .columns = {msg("Against"), msg("Edge at {}", best.value), msg("Fairest value"), msg("Edge there")}};
    for (std::size_t opponent = 0; opponent < balance.opponents.size(); ++opponent) {
        const SweepPoint& own_best = most_even_against(balance.sweep, opponent);
        table.rows.push_back({balance.opponents[opponent], edge_words(best.edges[opponent]), own_best.value,
                              edge_words(own_best.edges[opponent])});
    }
    align_right(out, table, {1, 3});
    print_table(out, table);
}

void print_balance_verdict(Sink& out, const Balance& balance) {
    const Sweep& sweep = balance.sweep;
    const SweepPoint& best = most_even(sweep);
    out.line(msg("Fairest: {}.{}={}, with an edge of {}. It is now {}.", balance.race, balance.name,
                 std::to_string(best.value), edge_words(best.edge()), std::to_string(balance.present)),
             Style::strong);
    const Message margin = verbatim("±{}", numeral(fmt::to_string(even_enough)));
    if (const auto even = even_against_all(sweep)) {
        out.line(msg("{} is even against everyone, within {}.", *even, margin));
    } else {
        out.line(msg("No value is even against everyone, within {}.", margin), Style::doubtful);
    }

    const auto same_edges = [&best](const SweepPoint& point) { return point.edges == best.edges; };
    const auto same_sign = [&best](const SweepPoint& point) { return point.edge() * best.edge() > 0; };
    if (sweep.size() > 1 && std::ranges::all_of(sweep, same_edges)) {
        out.line(balance.name.ends_with("range") && !balance.request.distance
                     ? msg("Range changes nothing without --distance.")
                     : msg("Every value gives the same edge."));
    } else if (std::ranges::all_of(sweep, same_sign)) {
        out.line(msg("The edge never crosses 0 here: --from and --to widen the sweep."));
    }
    if (std::ranges::find(balance.opponents, balance.race) != balance.opponents.end()) {
        out.line(msg("Against {} both sides change, so that edge is always 0.", balance.race));
    }
    if (any_sampled(sweep)) {
        out.line(msg("Some of these figures are sampled, since exact ones would take too long."),
                 Style::doubtful);
    }
    if (std::ranges::any_of(sweep, &SweepPoint::too_many_rolls)) {
        out.line(many_rolls_words());
    }
}

Json balance_json(const Balance& balance) {
    const auto point_json = [&balance](const SweepPoint& point) {
        Json against = Json::object();
        for (std::size_t opponent = 0; opponent < point.edges.size(); ++opponent) {
            against[balance.opponents[opponent]] = point.edges[opponent];
        }
        return Json{{"value", point.value},
                    {"edge", point.edge()},
                    {"against", std::move(against)},
                    {"method", method_name(point.sampled)}};
    };
    Json json{{"sweep", json_array(balance.sweep, point_json)},
              {"even", most_even(balance.sweep).value},
              {"even_against_all", even_against_all(balance.sweep)},
              {"race", balance.race},
              {"name", balance.name},
              {"present", balance.present},
              {"count", balance.request.count},
              {"method", method_name(any_sampled(balance.sweep))},
              {"overrides", balance.overrides},
              {"rules", balance_rules(balance).english()}};
    if (std::ranges::any_of(balance.sweep, &SweepPoint::too_many_rolls)) {
        json["hint"] = many_rolls_words().english();
    }
    return json;
}

void print_balance(Sink& out, const Balance& balance) {
    out.line(msg("{} against {}", balance.race, and_list(balance.opponents)));
    out.line(msg("The edge is our expected survivors less theirs, as a share of the army."), Style::faint);
    out.line();
    print_curve(out, balance);
    out.line();
    if (balance.opponents.size() > 1) {
        print_opponents(out, balance);
        out.line();
    }
    print_balance_verdict(out, balance);
    print_rules(out,
                msg("{} a side, each moves first in turn, {}", balance.request.count, balance_rules(balance)),
                balance.overrides);
}

Exit run_balance(Context& context) {
    const Arguments& arguments = context.arguments;
    BalanceRequest request{.subject = *arguments.value("RACE.NAME"),
                           .against = arguments.list("--against").value_or(std::vector<std::string>()),
                           .from = arguments.integer("--from", -limits::fact, limits::fact),
                           .to = arguments.integer("--to", -limits::fact, limits::fact),
                           .distance = distance_of(arguments),
                           .rules = battle_rules_of(context)};
    request.count = arguments.integer("--count", 1, limits::warriors).value_or(request.count);
    const Balance result = balance(request, context.roster(), context.workers());
    context.late_errors = result.faults;
    std::vector<std::string> fighting = request.against;
    if (!fighting.empty()) {
        fighting.push_back(race_set_by(request.subject));
    }
    notice_idle_settings(context, fighting);
    context.json() ? context.out().write_line(dump(balance_json(result)))
                   : print_balance(context.out(), result);
    return Exit::answered;
}

}  // namespace

Command balance_command() {
    return {.name = "balance",
            .summary = translatable("Find the value that makes a race a fair match"),
            .example =
                "warcast balance Wrives.damage\n"
                "warcast balance Wrives.health --against Reralopes --from 50 --to 150",
            .options = {{.name = "RACE.NAME",
                         .help = translatable("Health, damage, range or a numeric setting"),
                         .required = true},
                        {.name = "--against",
                         .value = "A,B",
                         .help = translatable("The opponents; every other race by default")},
                        {.name = "--from",
                         .value = "N",
                         .help = translatable("The least value; a third of the present one by default")},
                        {.name = "--to",
                         .value = "N",
                         .help = translatable("The greatest; three times the present one by default")},
                        {.name = "--count",
                         .value = "N",
                         .help = translatable("Warriors a side; 100 by default")},
                        distance_option(),
                        rule_option()},
            .run = run_balance};
}

}  // namespace warcast::app
