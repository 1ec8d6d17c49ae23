// Stands between a diagnosis and a program: it writes maps as the program needs them, and reads its answers.
#pragma once

#include <warcast/classroom/diagnose/answer_reader.hpp>
#include <warcast/classroom/diagnose/diagnose.hpp>
#include <warcast/classroom/diagnose/map_maker.hpp>

namespace warcast::classroom {

class Interpreter {
public:
    /// The program and the workers must outlive it. `runs` is how often the program has been run already.
    Interpreter(const RunProgram& program, const Workers& workers, std::size_t runs = 0)
        : program_(program), workers_(workers), runs_(runs) {}

    /// Runs the maker's lessons, and learns the program's dialect and its words. It says why if that fails.
    std::optional<Unreadable> learn(const MapMaker& maker, const Model& model, const Locators& given);

    /// The lessons that were run, each with its answer. If learning failed, the first one shows why.
    [[nodiscard]] std::vector<std::pair<Draft, ProgramAnswer>> lesson_answers() const;

    /// Runs the program on each map, on all the threads. Learning must have succeeded.
    std::vector<ProgramAnswer> answers(const std::vector<Draft>& drafts);

    /// The file that the program is given for a map.
    [[nodiscard]] std::string text_of(Draft draft) const;

    [[nodiscard]] const Dialect& dialect() const { return dialect_; }
    [[nodiscard]] bool finds_survivors() const { return reader_ && reader_->finds_survivors(); }
    [[nodiscard]] bool finds_days() const { return reader_ && reader_->finds_days(); }
    [[nodiscard]] std::size_t runs() const { return runs_; }

    /// Reports how far the runs have come. It throws if the work is cancelled.
    [[nodiscard]] Progress progress() const;

private:
    struct LessonRun {
        LessonMap map;
        ProgramRun run;
    };

    void run(const std::vector<Draft>& drafts, const std::function<void(std::size_t, ProgramRun)>& take);
    std::vector<ProgramRun> run(const std::vector<Draft>& drafts);
    void learn_race_names(const Roster& roster, const MapMaker& maker);
    void run_lessons(const std::vector<LessonMap>& maps);
    void learn_words(const Locators& given, std::int64_t pace);
    [[nodiscard]] std::vector<Lesson> lessons() const;
    [[nodiscard]] ProgramAnswer read(const ProgramRun& run) const;
    [[nodiscard]] Unreadable obstacle() const;

    const RunProgram& program_;
    const Workers& workers_;
    std::size_t runs_;
    Dialect dialect_;
    Spelling spelling_;
    std::vector<LessonRun> lesson_runs_;
    std::optional<AnswerReader> reader_;
};

}  // namespace warcast::classroom
