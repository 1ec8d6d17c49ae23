#include <algorithm>
#include <iterator>

#include <warcast/classroom/diagnose/examination.hpp>

namespace warcast::classroom {
namespace {

constexpr std::size_t most_hangs = 12;

// The sizes of batches are fixed, so that the maps tried do not depend on the number of threads.
constexpr std::size_t usual_batch = 8;
constexpr std::size_t wary_batch = 2;

bool same_answer(const ProgramAnswer& a, const ProgramAnswer& b) {
    const auto value = [](const std::optional<PrintedNumber>& number) { return number ? number->value : -1; };
    return a.kind == b.kind && value(a.survivors) == value(b.survivors) && value(a.days) == value(b.days);
}

}  // namespace

Examination::Examination(Interpreter& program, const Readings& readings)
    : program_(program), readings_(readings), reading_(readings.in_force()), model_(readings, reading_) {
    for (auto& [draft, answer] : program.lesson_answers()) {
        record(draft, std::move(answer));
    }
}

bool Examination::hung_too_often() const { return hangs_ >= most_hangs; }

std::size_t Examination::runs_left() const {
    return hung_too_often() ? 0 : most_program_runs - program_.runs();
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
            (program_.finds_survivors() && a->survivors != b->survivors) ||
            (program_.finds_days() && a->days != b->days));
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

void Examination::record(const Draft& draft, ProgramAnswer answer) {
    Probe& probe = probes_.emplace_back(draft, readings_, model_);
    probe.got = std::move(answer);
    probe.symptom = model_.symptom(probe.map, probe.got);
    hangs_ += probe.hung() ? 1U : 0U;
    by_text_[draft.text()] = &probe;
}

void Examination::ask_anyway(const std::vector<Draft>& drafts) {
    std::vector<Draft> fresh;
    for (const Draft& draft : drafts) {
        if (fresh.size() < runs_left() && find(draft) == nullptr && std::ranges::count(fresh, draft) == 0) {
            fresh.push_back(draft);
        }
    }
    for (std::size_t index = 0; ProgramAnswer& answer : program_.answers(fresh)) {
        record(fresh[index++], std::move(answer));
    }
}

void Examination::ask(const std::vector<Draft>& drafts) {
    std::vector<Draft> batch;
    for (const Draft& draft : drafts) {
        const Demands demands(draft, draft.map(), model_);
        if (demands.expected && demands.expected->outcome != Outcome::stalemate && !would_hang(demands) &&
            draft.suits(program_.dialect())) {
            batch.push_back(draft);
        }
        if (batch.size() >= (hangs_ == 0 ? usual_batch : wary_batch)) {
            ask_anyway(std::exchange(batch, {}));
        }
    }
    ask_anyway(batch);
}

std::optional<ProgramAnswer> Examination::other_answer(const Probe& probe, std::size_t tries) {
    const std::vector<ProgramAnswer> answers =
        program_.answers(std::vector(probe.hung() ? 0 : std::min(tries, runs_left()), probe.draft));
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

}  // namespace warcast::classroom
