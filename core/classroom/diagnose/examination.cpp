#include <algorithm>
#include <iterator>

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {
namespace {

/// The caller may spend this many runs on a first try that proves unreadable.
constexpr std::size_t runs_left_to_the_caller = 10;
constexpr std::size_t most_hangs = 12;

// The sizes of batches are fixed, so that the maps tried do not depend on the number of threads.
constexpr std::size_t usual_batch = 8;
constexpr std::size_t wary_batch = 2;

bool same_answer(const ProgramAnswer& a, const ProgramAnswer& b) {
    const auto value = [](const std::optional<PrintedNumber>& number) { return number ? number->value : -1; };
    return a.kind == b.kind && value(a.survivors) == value(b.survivors) && value(a.days) == value(b.days);
}

int numbers_found(const AnswerReader& reader) {
    return int{reader.finds_survivors()} + int{reader.finds_days()};
}

}  // namespace

Progress Examination::progress() const {
    return [this](std::string_view /*task*/, double /*done*/) {
        if (workers_.progress) {
            workers_.progress(translatable("Trying the program"),
                              static_cast<double>(runs_) / static_cast<double>(most_program_runs));
        }
    };
}

bool Examination::out_of_patience() const { return hangs_ >= most_hangs; }

std::size_t Examination::runs_left() const {
    return out_of_patience() ? 0 : most_program_runs - runs_left_to_the_caller - runs_;
}

bool Examination::has_failures() const {
    return std::ranges::any_of(probes_, [](const Probe& probe) { return probe.symptom != Symptom::none; });
}

const Probe* Examination::find(const Draft& draft) const {
    const auto known = by_text_.find(draft.text());
    return known == by_text_.end() ? nullptr : known->second;
}

bool Examination::shows_apart(const std::optional<MapAnswer>& a, const std::optional<MapAnswer>& b) const {
    return a && b &&
           ((a->outcome == Outcome::victory) != (b->outcome == Outcome::victory) ||
            (reader_->finds_survivors() && a->survivors != b->survivors) ||
            (reader_->finds_days() && a->days != b->days));
}

/// A map is likely to hang if it shares some traits with a map that hung, and the maps that have all those
/// traits have hung twice, and more often than not.
bool Examination::would_hang(const Demands& demands) const {
    return hangs_ > 1 && std::ranges::any_of(probes_, [&](const Probe& hung) {
               if (!hung.hung()) {
                   return false;
               }
               std::vector<std::string> shared;
               std::ranges::set_intersection(hung.demands.traits, demands.traits, std::back_inserter(shared));
               int hangs = 0;
               int ends = 0;
               for (const Probe& probe : probes_) {
                   (probe.hung() ? hangs : ends) += int{std::ranges::includes(probe.demands.traits, shared)};
               }
               return hangs > std::max(1, ends);
           });
}

void Examination::run(const std::vector<std::string>& maps,
                      const std::function<void(std::size_t, ProgramRun)>& take) {
    for_each_in_parallel(
        maps.size(), {}, {progress(), workers_.threads},
        [&](std::size_t index, const Progress& own) { take(index, program_(maps[index], own)); });
    runs_ += maps.size();
}

void Examination::insist(const std::vector<Draft>& drafts) {
    std::vector<Probe*> fresh;
    std::vector<std::string> maps;
    for (const Draft& draft : drafts) {
        if (fresh.size() < runs_left() && find(draft) == nullptr) {
            fresh.push_back(&probes_.emplace_back(draft, readings_, model_));
            by_text_[maps.emplace_back(draft.text())] = fresh.back();
            if (!reader_) {
                unread_[fresh.back()];
            }
        }
    }
    run(maps, [&](std::size_t index, ProgramRun ended) {
        const Printout printout(ended, spelling_);
        fresh[index]->got = reader_ ? reader_->read(printout) : printout.ending();
        if (!reader_) {
            unread_.at(fresh[index]) = std::move(ended);
        }
    });
    for (Probe* probe : fresh) {
        probe->symptom = model_.symptom(probe->map, probe->got);
        hangs_ += probe->hung() ? 1U : 0U;
    }
}

void Examination::ask(const std::vector<Draft>& drafts) {
    std::vector<Draft> batch;
    for (const Draft& draft : drafts) {
        const Demands demands(draft, draft.map(), model_);
        if (demands.expected && demands.expected->outcome != Outcome::stalemate && !would_hang(demands)) {
            batch.push_back(draft);
        }
        if (batch.size() >= (reader_ && hangs_ == 0 ? usual_batch : wary_batch)) {
            insist(std::exchange(batch, {}));
        }
    }
    insist(batch);
}

std::optional<ProgramAnswer> Examination::other_answer(const Probe& probe, std::size_t tries) {
    const std::vector<std::string> maps(probe.hung() ? 0 : std::min(tries, runs_left()), probe.draft.text());
    std::vector<ProgramAnswer> answers(maps.size());
    run(maps, [&](std::size_t index, const ProgramRun& ended) {
        answers[index] = reader_->read({ended, spelling_});
    });
    const auto other =
        std::ranges::find_if(answers, [&](const auto& one) { return !same_answer(one, probe.got); });
    return other == answers.end() ? std::nullopt : std::optional(*other);
}

void Examination::follow(const RuleReading& reading) {
    reading_ = reading;
    model_ = Model(readings_, reading);
    for (Probe& probe : probes_) {
        probe.demands = Demands(probe.draft, probe.map, model_);
        probe.symptom = model_.symptom(probe.map, probe.got);
    }
}

std::vector<Lesson> Examination::lessons_from(const std::vector<std::pair<Lesson::Kind, Draft>>& maps) const {
    std::vector<Lesson> lessons;
    for (const auto& [kind, draft] : maps) {
        if (const Probe* probe = find(draft)) {
            const Route route = choose_route(probe->map, {});
            const std::int64_t cost =
                route.empty() ? 0 : days_along(probe->map, {.stop_days = StopDays::none}, route);
            const auto stops =
                std::ranges::count_if(route, [&](auto at) { return probe->map.village(at).is_stop(); });
            const Printout printout(unread_.at(probe), spelling_);
            lessons.push_back({kind, printout, draft.army().inhabitants, cost, stops, !printout.broke_off()});
        }
    }
    return lessons;
}

Unreadable Examination::obstacle() const {
    const Probe& simplest = probes_.front();
    const Printout printout(unread_.at(&simplest), spelling_);
    if (simplest.got.ending == RunEnding::not_started) {
        return Unreadable::not_started;
    }
    if (simplest.hung()) {
        return Unreadable::never_ends;
    }
    const bool same_words = std::ranges::all_of(unread_, [&](const auto& other) {
        return Printout(other.second, spelling_).phrases() == printout.phrases();
    });
    if (printout.broke_off() || (same_words && (simplest.got.code != 0 || !printout.exception().empty()))) {
        return Unreadable::crashes;
    }
    return same_words ? Unreadable::ignores_map : Unreadable::no_numbers;
}

std::optional<Unreadable> Examination::learn(const MapMaker& maker, const Locators& given) {
    for (const Race* race : model_.roster().races()) {
        spelling_.races.push_back(stem_of(race->name()));
        std::ranges::transform(race->aliases(), std::back_inserter(spelling_.races), stem_of);
    }
    const auto maps = maker.lessons();
    std::vector<Draft> drafts;
    std::ranges::transform(maps, std::back_inserter(drafts),
                           [](const auto& lesson) { return lesson.second; });
    insist({drafts[0], drafts[1]});
    if (hangs_ == probes_.size() || probes_.front().got.ending == RunEnding::not_started) {
        return obstacle();
    }
    ask(drafts);

    const std::int64_t pace = model_.rules().stop_cost();
    reader_.emplace(lessons_from(maps), given, pace);
    if (numbers_found(*reader_) < 2) {  // The two numbers may stand as "137,70".
        spelling_.decimal_comma = false;
        AnswerReader other(lessons_from(maps), given, pace);
        spelling_.decimal_comma = numbers_found(other) <= numbers_found(*reader_);
        if (!spelling_.decimal_comma) {
            reader_ = std::move(other);
        }
    }
    if (numbers_found(*reader_) == 0) {
        return obstacle();
    }
    for (Probe& probe : probes_) {
        probe.got = reader_->read({unread_.at(&probe), spelling_});
    }
    unread_.clear();
    follow(reading_);
    return std::nullopt;
}

}  // namespace warcast::classroom
