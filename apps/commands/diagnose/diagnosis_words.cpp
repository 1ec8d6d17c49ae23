#include "commands/diagnose/diagnosis_words.hpp"

#include <array>

#include <fmt/format.h>

#include <warcast/events/words.hpp>
#include <warcast/platform/process.hpp>

namespace warcast::app {

using classroom::ProgramAnswer;
using classroom::RunEnding;

Message bug_place_words(const classroom::ProgramBug& bug) {
    if (bug.got_again) {
        return msg("it gives different answers to the same map");
    }
    const std::array places{msg("it gives no answer on some maps"),  msg("it miscounts the days"),
                            msg("it takes the wrong route"),         msg("a battle goes wrong"),
                            msg("a battle goes wrong after a rest"), msg("it goes wrong when allies join")};
    const Message& place = places.at(static_cast<std::size_t>(bug.area));
    if (bug.race) {
        return msg("{}, with {}", place, *bug.race);
    }
    return bug.suspects.empty() ? place : msg("{}, with {}", place, and_list(bug.suspects));
}

Message answer_words(const classroom::MapAnswer& answer) {
    return answer.outcome == Outcome::victory
               ? and_list({survivors_words(answer.survivors), days_words(answer.days.value_or(0))})
               : verbatim("{} ({})", msg("not feasible"), word_of(answer.outcome));
}

Message answer_words(const ProgramAnswer& answer, const Invocation& invocation) {
    if (answer.kind == ProgramAnswer::Kind::none) {
        return verbatim("{}: {}", msg("no answer"), run_ending_words(answer, invocation));
    }
    if (answer.kind == ProgramAnswer::Kind::no_victory) {
        return msg("not feasible");
    }
    std::vector<Message> numbers;
    if (answer.survivors) {
        numbers.push_back(survivors_words(answer.survivors->value));
    }
    if (answer.days) {
        numbers.push_back(days_words(answer.days->value));
    }
    return numbers.empty() ? word_of(Outcome::victory) : and_list(numbers);
}

Message run_ending_words(const ProgramAnswer& answer, const Invocation& invocation) {
    switch (answer.ending) {
    case RunEnding::killed:
        // The code is a signal on Linux, and an exit code on Windows.
        return msg("it crashed ({})",
                   looked_up(platform::crash_name(answer.code, static_cast<int>(answer.code))));
    case RunEnding::timed_out:
        return msg("it was still running after {} s, so it was stopped",
                   numeral(fmt::to_string(std::chrono::duration<double>(invocation.timeout).count())));
    case RunEnding::flooded:
        return msg("it printed more than 16 MB, so it was stopped");
    case RunEnding::not_started:
        return looked_up(answer.last_errors.substr(0, answer.last_errors.find('\n')));
    case RunEnding::exited:
        break;
    }
    return msg("it ended with exit code {}", std::to_string(answer.code));
}

Message unreadable_words(const ProgramReport& report) {
    const std::array causes{msg("it could not be started"), msg("it fails even on the simplest map"),
                            msg("it does not end, even on the simplest map"),
                            msg("it prints the same whatever the map"),
                            msg("its output seems to have neither the survivors nor the days")};
    const auto& cause = report.diagnosis.unreadable;
    return cause ? causes.at(static_cast<std::size_t>(*cause)) : report.obstacle;
}

}  // namespace warcast::app
