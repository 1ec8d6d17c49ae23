// The runs of one program so far, and the reading that they point to.
#pragma once

#include <deque>
#include <map>

#include <warcast/classroom/diagnose/interpreter.hpp>
#include <warcast/classroom/diagnose/probe.hpp>

namespace warcast::classroom {

/// An examination keeps to the limits on runs and on time-outs, by leaving maps untried.
class Examination {
public:
    /// It starts from the lessons, from which the interpreter must have learnt. Both arguments must outlive
    /// it.
    Examination(Interpreter& program, const Readings& readings);

    /// Runs each map that is new, unless the program is likely to refuse it or to hang on it.
    void ask(const std::vector<Draft>& drafts);

    /// Runs a few maps together, even if they are likely to hang.
    void ask_anyway(const std::vector<Draft>& drafts);

    /// Runs a map that has been run before, and returns the first answer that differs.
    std::optional<ProgramAnswer> other_answer(const Probe& probe, std::size_t tries);

    /// Takes the reading, and judges every run again by it.
    void follow(const RuleReading& reading);

    /// Returns null if the map has not been run.
    [[nodiscard]] const Probe* find(const Draft& draft) const;

    /// Whether the program's words would differ between these two answers.
    [[nodiscard]] bool shows_apart(const std::optional<MapAnswer>& a,
                                   const std::optional<MapAnswer>& b) const;

    [[nodiscard]] bool would_hang(const Demands& demands) const;
    [[nodiscard]] bool has_failures() const;
    [[nodiscard]] bool hung_too_often() const;
    [[nodiscard]] std::size_t runs_left() const;

    [[nodiscard]] const Interpreter& program() const { return program_; }
    [[nodiscard]] const std::deque<Probe>& probes() const { return probes_; }
    [[nodiscard]] const Readings& readings() const { return readings_; }
    [[nodiscard]] const RuleReading& reading() const { return reading_; }
    [[nodiscard]] const Model& model() const { return model_; }

private:
    void record(const Draft& draft, ProgramAnswer answer);

    Interpreter& program_;
    const Readings& readings_;
    RuleReading reading_;
    Model model_;
    std::deque<Probe> probes_;
    std::map<std::string, const Probe*> by_text_;
    std::size_t hangs_ = 0;
};

}  // namespace warcast::classroom
