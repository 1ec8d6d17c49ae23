#include <algorithm>
#include <iterator>

#include <warcast/classroom/diagnose/interpreter.hpp>

namespace warcast::classroom {
namespace {

constexpr const char* unknown_race = "Xyzzy";

int numbers_found(const AnswerReader& reader) {
    return int{reader.finds_survivors()} + int{reader.finds_days()};
}

bool same_tokens(const Printout& a, const Printout& b) {
    return std::ranges::equal(a.tokens(), b.tokens(), [](const auto& one, const auto& other) {
        return one.stem == other.stem && one.value == other.value;
    });
}

}  // namespace

Progress Interpreter::progress() const {
    return [this](std::string_view /*task*/, double /*done*/) {
        if (workers_.progress) {
            workers_.progress(translatable("Trying the program"),
                              static_cast<double>(runs_) / static_cast<double>(most_program_runs));
        }
    };
}

std::string Interpreter::text_of(Draft draft) const {
    for (Draft::Place& place : draft.villages) {
        if (const auto alias = dialect_.aliases.find(place.race); alias != dialect_.aliases.end()) {
            place.race = alias->second;
        }
    }
    return draft.text();
}

void Interpreter::run(const std::vector<Draft>& drafts,
                      const std::function<void(std::size_t, ProgramRun)>& take) {
    for_each_in_parallel(
        drafts.size(), {}, {progress(), workers_.threads},
        [&](std::size_t index, const Progress& own) { take(index, program_(text_of(drafts[index]), own)); });
    runs_ += drafts.size();
}

std::vector<ProgramRun> Interpreter::run(const std::vector<Draft>& drafts) {
    std::vector<ProgramRun> runs(drafts.size());
    run(drafts, [&runs](std::size_t index, ProgramRun ended) { runs[index] = std::move(ended); });
    return runs;
}

ProgramAnswer Interpreter::read(const ProgramRun& run) const {
    const Printout printout(run, spelling_);
    return finds_survivors() || finds_days() ? reader_->read(printout) : printout.ending();
}

std::vector<ProgramAnswer> Interpreter::answers(const std::vector<Draft>& drafts) {
    std::vector<ProgramAnswer> answers(drafts.size());
    run(drafts, [&](std::size_t index, const ProgramRun& ended) { answers[index] = read(ended); });
    return answers;
}

std::vector<std::pair<Draft, ProgramAnswer>> Interpreter::lesson_answers() const {
    std::vector<std::pair<Draft, ProgramAnswer>> answered;
    answered.reserve(lesson_runs_.size());
    for (const auto& [map, ended] : lesson_runs_) {
        answered.emplace_back(map.draft, read(ended));
    }
    return answered;
}

/// The editions of the statement spell some races differently. A program knows a name if it prints something
/// other than it does for a name that no race has.
void Interpreter::learn_race_names(const Roster& roster, const MapMaker& maker) {
    constexpr std::size_t last_run = 40;
    const auto printed_for = [this](const std::string& name) {
        return Printout(run({Draft::from(137, name).then({1, name, Allegiance::ally}, 70)}).front(),
                        spelling_);
    };
    std::optional<Printout> for_no_race;
    const auto is_known = [&](const std::string& name) {
        if (!for_no_race) {
            for_no_race = printed_for(unknown_race);
        }
        return runs_ < last_run && !same_tokens(printed_for(name), *for_no_race);
    };
    for (const std::string& race : maker.races()) {
        const std::vector<std::string> aliases = roster.race(race).aliases();
        if (!aliases.empty() && !is_known(race)) {
            if (const auto known = std::ranges::find_if(aliases, is_known); known != aliases.end()) {
                dialect_.aliases[race] = *known;
            }
        }
    }
}

/// The maps run in pairs, so that those of a kind which has hung twice can be left out.
void Interpreter::run_lessons(const std::vector<LessonMap>& maps) {
    for (auto next = maps.begin(); next != maps.end();) {
        std::vector<Lesson::Kind> kinds;
        std::vector<Draft> drafts;
        for (; next != maps.end() && drafts.size() < 2; ++next) {
            const auto hung_alike = [&next](const LessonRun& one) {
                return one.map.kind == next->kind && is_hang(one.run.ending);
            };
            if (std::ranges::count_if(lesson_runs_, hung_alike) < 2) {
                kinds.push_back(next->kind);
                drafts.push_back(next->draft);
            }
        }
        for (std::size_t index = 0; ProgramRun& ended : run(drafts)) {
            lesson_runs_.push_back({{kinds[index], drafts[index]}, std::move(ended)});
            ++index;
        }
    }
}

std::vector<Lesson> Interpreter::lessons() const {
    std::vector<Lesson> lessons;
    for (const auto& [lesson, ended] : lesson_runs_) {
        const Map map = lesson.draft.map();
        const Route route = choose_route(map, {});
        const std::int64_t cost = route.empty() ? 0 : days_along(map, {.stop_days = StopDays::none}, route);
        const auto stops = std::ranges::count_if(route, [&](auto at) { return map.village(at).is_stop(); });
        const Printout printout(ended, spelling_);
        lessons.push_back(
            {lesson.kind, printout, lesson.draft.army().inhabitants, cost, stops, !printout.broke_off()});
    }
    return lessons;
}

/// "20,2" is one number, unless more is found by reading "137,70" as two.
void Interpreter::learn_words(const Locators& given, std::int64_t pace) {
    spelling_.decimal_comma = true;
    reader_.emplace(lessons(), given, pace);
    if (numbers_found(*reader_) < 2) {
        spelling_.decimal_comma = false;
        if (AnswerReader other(lessons(), given, pace); numbers_found(other) > numbers_found(*reader_)) {
            reader_ = std::move(other);
        } else {
            spelling_.decimal_comma = true;
        }
    }
}

Unreadable Interpreter::obstacle() const {
    const ProgramRun& simplest = lesson_runs_.front().run;
    if (simplest.ending == RunEnding::not_started) {
        return Unreadable::not_started;
    }
    if (is_hang(simplest.ending)) {
        return Unreadable::never_ends;
    }
    const Printout printout(simplest, spelling_);
    const bool same_words = std::ranges::all_of(lesson_runs_, [&](const LessonRun& other) {
        return Printout(other.run, spelling_).phrases() == printout.phrases();
    });
    if (printout.broke_off() || (same_words && (simplest.code != 0 || !printout.exception().empty()))) {
        return Unreadable::crashes;
    }
    return same_words ? Unreadable::ignores_map : Unreadable::no_numbers;
}

std::optional<Unreadable> Interpreter::learn(const MapMaker& maker, const Model& model,
                                             const Locators& given) {
    spelling_.races = {stem_of(unknown_race)};
    for (const Race* race : model.roster().races()) {
        spelling_.races.push_back(stem_of(race->name()));
        std::ranges::transform(race->aliases(), std::back_inserter(spelling_.races), stem_of);
    }

    // The simplest map has a second village of our own, so it is also run with an ally there instead.
    std::vector<LessonMap> maps = maker.lessons();
    LessonMap& simplest = maps.front();
    const auto with_allies = [&simplest](std::int64_t count) {
        Draft draft = simplest.draft;
        draft.villages.back() = {count, draft.army().race, Allegiance::ally};
        return draft;
    };
    run_lessons({simplest, {simplest.kind, with_allies(1)}});
    if (std::ranges::all_of(lesson_runs_, [](const LessonRun& one) {
            return is_hang(one.run.ending) || one.run.ending == RunEnding::not_started;
        })) {
        return obstacle();
    }
    learn_race_names(model.roster(), maker);
    if (dialect_.aliases.contains(simplest.draft.army().race)) {
        lesson_runs_.clear();
        run_lessons({simplest, {simplest.kind, with_allies(1)}});
    }
    LessonRun with_own_village = std::move(lesson_runs_.front());
    lesson_runs_.erase(lesson_runs_.begin());
    run_lessons({maps.begin() + 1, maps.end()});
    learn_words(given, model.rules().stop_cost());

    // A program may refuse a second village of our own, or take that village's people for the army.
    const auto wins = [](const ProgramAnswer& answer) { return answer.kind == ProgramAnswer::Kind::victory; };
    if (wins(read(lesson_runs_.front().run))) {
        const ProgramAnswer own = read(with_own_village.run);
        dialect_.one_own_village =
            !wins(own) ||
            (own.survivors && own.survivors->value == simplest.draft.villages.back().inhabitants);
        dialect_.no_empty_village = !wins(answers({with_allies(0)}).front());
    }
    if (!dialect_.one_own_village) {
        lesson_runs_.front() = std::move(with_own_village);
        learn_words(given, model.rules().stop_cost());
    }
    return numbers_found(*reader_) == 0 ? std::optional(obstacle()) : std::nullopt;
}

}  // namespace warcast::classroom
