#include "render/run_words.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include <warcast/db/cursor.hpp>
#include <warcast/db/run_of.hpp>
#include <warcast/events/words.hpp>

#include "render/plan_words.hpp"

namespace warcast::app {
namespace {

/// A game's command is its name and one more word. Warcast's own are one word.
std::string game_in(const std::string& command) {
    const std::size_t space = command.find(' ');
    return space == std::string::npos ? "" : command.substr(0, space);
}

/// Reads back the English of lineup_words. The catalogue cannot recognise it, since it has any number of
/// parts.
Message stored_lineup(std::string_view english) {
    constexpr std::string_view plus = " + ";
    std::vector<Message> squads;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + plus.size()) {
        end = english.find(plus, start);
        const std::string_view squad = english.substr(start, end - start);
        const std::string count(squad.substr(0, squad.find(' ')));
        const std::string_view name = squad.substr(count.size());
        squads.push_back(name.starts_with(" more squad") ? plural("{} more squad", "{} more squads",
                                                                  std::strtol(count.c_str(), nullptr, 10))
                                                         : verbatim("{}{}", numeral(count), name));
    }
    return joined(squads, plus);
}

Message stored_subject(const std::string& subject, const std::string& game, bool is_map,
                       const Language& language) {
    constexpr std::string_view against = " against ";
    if (const std::size_t middle = subject.find(against);
        !is_map && game.empty() && middle != std::string::npos && subject.find(" + ") != std::string::npos) {
        return msg("{} against {}", stored_lineup(subject.substr(0, middle)),
                   stored_lineup(subject.substr(middle + against.size())));
    }
    return is_map ? subject : language.recognise(subject, game.empty() ? "subject" : game);
}

Message stored_outcome(const std::string& word, const std::string& game, const Language& language) {
    if (!game.empty()) {
        return language.recognise(word, game);
    }
    for (const Outcome outcome :
         {Outcome::victory, Outcome::defeat, Outcome::stalemate, Outcome::unreachable}) {
        if (word == name_of(outcome)) {
            return word_of(outcome);
        }
    }
    for (const PlanStatus status : {PlanStatus::impossible, PlanStatus::unknown}) {
        if (word == name_of(status)) {
            return status_word(status);
        }
    }
    return word;
}

}  // namespace

std::string game_of(const db::Run& run) {
    return run.is_game() ? std::get<db::GameInput>(run.input).game : "";
}

Message subject_words(const db::Run& run, const Language& language) {
    return stored_subject(run.summary.subject, game_of(run),
                          std::holds_alternative<db::CampaignInput>(run.input), language);
}

Message subject_words(const db::HistoryEntry& entry, const Language& language) {
    return stored_subject(entry.subject, game_in(entry.command), entry.has_map, language);
}

Message outcome_words(const db::Run& run, const Language& language) {
    return stored_outcome(run.summary.outcome, game_of(run), language);
}

Message outcome_words(const db::HistoryEntry& entry, const Language& language) {
    return stored_outcome(entry.outcome, game_in(entry.command), language);
}

std::optional<Event> ending_of(const db::EventLog& log, const db::Run& run) {
    if (run.is_game() || run.counts.events == 0) {
        return std::nullopt;
    }
    return db::Cursor(log, run).at(run.counts.events);
}

Message headline_words(const db::EventLog& log, const db::Run& run, const Language& language) {
    const std::optional<Event> ending = ending_of(log, run);
    // A plan's answer is not that of its march, unless the march is the one that it found.
    if (const auto findings = findings_of(run); findings && !(findings->best.wins && ending)) {
        return plan_headline(*findings).words;
    }
    return ending ? words_of(*ending) : language.recognise(run.summary.headline, game_of(run));
}

Message event_words(const Event& event, const db::Run& run, const Language& language) {
    const auto* of_game = std::get_if<event::OfGame>(&event);
    return of_game == nullptr ? words_of(event) : language.recognise(of_game->text, game_of(run));
}

Background background_of(const db::Run& run) { return {db::rules_words(run), run.overrides, game_of(run)}; }

std::string build_text(const db::PluginStamp& stamp) {
    return fmt::format("{} ({:.8})", stamp.version, stamp.hash);
}

Json build_json(const std::optional<db::PluginStamp>& stamp) {
    return stamp ? Json{{"version", stamp->version}, {"hash", stamp->hash}} : Json();
}

}  // namespace warcast::app
