// The runs of one program so far, and the reading that they point to.
#pragma once

#include <deque>
#include <map>

#include <warcast/classroom/diagnose/answer_reader.hpp>
#include <warcast/classroom/diagnose/map_maker.hpp>
#include <warcast/classroom/diagnose/probe.hpp>

namespace warcast::classroom {

/// It keeps to the limits on runs and on time-outs, by leaving maps untried.
class Examination {
public:
    /// All the arguments must outlive it.
    Examination(const RunProgram& program, const Readings& readings, const Workers& workers)
        : program_(program),
          readings_(readings),
          workers_(workers),
          reading_(readings.in_force()),
          model_(readings, reading_) {}

    /// Runs the first maps, and learns the program's words from them. It says why if that fails.
    std::optional<Unreadable> learn(const MapMaker& maker, const Locators& given);

    /// Runs the maps that are new, but for those on which the program is likely to hang.
    void ask(const std::vector<Draft>& drafts);

    /// Runs a few maps together, even if they are likely to hang.
    void insist(const std::vector<Draft>& drafts);

    /// Runs a map that has been run before, and returns the first answer that differs.
    std::optional<ProgramAnswer> other_answer(const Probe& probe, std::size_t tries);

    /// Takes the reading, and judges every run again by it.
    void follow(const RuleReading& reading);

    /// It is null if the map has not been run.
    [[nodiscard]] const Probe* find(const Draft& draft) const;

    /// Whether the program's words would differ between these two answers.
    [[nodiscard]] bool shows_apart(const std::optional<MapAnswer>& a,
                                   const std::optional<MapAnswer>& b) const;

    [[nodiscard]] bool would_hang(const Demands& demands) const;
    [[nodiscard]] bool has_failures() const;
    [[nodiscard]] std::size_t runs() const { return runs_; }
    [[nodiscard]] std::size_t runs_left() const;
    [[nodiscard]] bool out_of_patience() const;

    [[nodiscard]] const std::deque<Probe>& probes() const { return probes_; }
    [[nodiscard]] const AnswerReader& reader() const { return *reader_; }
    [[nodiscard]] const Readings& readings() const { return readings_; }
    [[nodiscard]] const RuleReading& reading() const { return reading_; }
    [[nodiscard]] const Model& model() const { return model_; }

    /// Reports how far the runs have come. It throws if the work is cancelled.
    [[nodiscard]] Progress progress() const;

private:
    void run(const std::vector<std::string>& maps, const std::function<void(std::size_t, ProgramRun)>& take);
    [[nodiscard]] std::vector<Lesson> lessons_from(
        const std::vector<std::pair<Lesson::Kind, Draft>>& maps) const;
    [[nodiscard]] Unreadable obstacle() const;

    const RunProgram& program_;
    const Readings& readings_;
    const Workers& workers_;
    RuleReading reading_;
    Model model_;

    Spelling spelling_;
    std::optional<AnswerReader> reader_;
    std::map<const Probe*, ProgramRun> unread_;  // the runs made before there is a reader

    std::deque<Probe> probes_;
    std::map<std::string, const Probe*> by_text_;
    std::size_t runs_ = 0;
    std::size_t hangs_ = 0;
};

}  // namespace warcast::classroom
