#include <algorithm>
#include <iterator>
#include <map>

#include <warcast/base/unicode.hpp>
#include <warcast/classroom/diagnose/answer_reader.hpp>

namespace warcast::classroom {
namespace {

using PhraseList = std::vector<std::uint64_t>;

/// The phrases that all of some printouts have, and those that any has.
struct Wording {
    std::optional<PhraseList> always = std::nullopt;
    std::set<std::uint64_t> ever = {};

    void add(PhraseList phrases) {
        ever.insert(phrases.begin(), phrases.end());
        if (always) {
            std::erase_if(phrases,
                          [this](auto phrase) { return !std::ranges::binary_search(*always, phrase); });
        }
        always = std::move(phrases);
    }

    [[nodiscard]] PhraseList never_in(const Wording& other) const {
        PhraseList own;
        std::ranges::set_difference(always.value_or(PhraseList()), other.ever, std::back_inserter(own));
        return own;
    }
};

double share_present(const PhraseList& wanted, const PhraseList& phrases) {
    const auto present =
        std::ranges::count_if(wanted, [&](auto one) { return std::ranges::binary_search(phrases, one); });
    return static_cast<double>(present) / static_cast<double>(std::max<std::size_t>(1, wanted.size()));
}

std::optional<PrintedNumber> printed(const Locator& locator, const Printout& printout) {
    const auto found = locator ? locator(printout) : std::nullopt;
    return found ? std::optional(PrintedNumber{found->value, printout.line_at(found->offset)}) : std::nullopt;
}

}  // namespace

AnswerReader::AnswerReader(std::vector<Lesson> lessons, Locators given, std::int64_t pace) {
    // An exception is harmless if most of the maps that are easy to win end with it.
    std::map<std::string, int> exceptions;
    for (const Lesson& lesson : lessons) {
        exceptions[lesson.printout.exception()] += int{lesson.is_won()};
    }
    const bool always_throws = exceptions[""] == 0;
    const auto usual = std::ranges::max_element(exceptions, {}, [](const auto& one) { return one.second; });
    harmless_exceptions_ = {"", always_throws ? usual->first : ""};
    for (Lesson& lesson : lessons) {
        lesson.answered = !crashed(lesson.printout);
    }

    const auto usable = [&lessons](Locator locator) {
        const auto finds = [&](const Lesson& lesson) { return lesson.is_won() && locator(lesson.printout); };
        return locator && std::ranges::any_of(lessons, finds) ? std::move(locator) : Locator();
    };
    find_.survivors = usable(given.survivors ? std::move(given.survivors) : learn_survivors(lessons));
    find_.days = usable(given.days ? std::move(given.days) : learn_days(lessons, pace, find_.survivors));
    learn_outcomes(lessons);
}

/// A bug may lose an easy fight or win a hopeless one, so each lesson is first checked against the others.
void AnswerReader::learn_outcomes(const std::vector<Lesson>& lessons) {
    Wording won;
    Wording not_won;
    std::map<Lesson::Kind, Wording> failures;
    for (const Lesson& lesson : lessons) {
        const Printout& printout = lesson.printout;
        const PhraseList phrases = printout.phrases();
        if (lesson.is_won()) {
            const auto survivors = printed(find_.survivors, printout);
            if (find_.survivors ? survivors && survivors->value > lesson.army / 4
                                : find_.days && find_.days(printout)) {
                won.add(phrases);
            }
        } else if (lesson.kind > Lesson::Kind::easy_fight &&
                   !(won.always && std::ranges::includes(phrases, *won.always) &&
                     (has_survivors(printout) || claims_victory(printout)))) {
            not_won.add(phrases);
            if (lesson.answered) {
                failures[lesson.kind].add(phrases);
            }
        }
    }
    victory_ = won.never_in(not_won);
    for (const auto& [kind, wording] : failures) {
        failure_.push_back(wording.never_in(won));
    }
}

bool AnswerReader::has_survivors(const Printout& printout) const {
    return !find_.survivors || find_.survivors(printout).value_or(FoundNumber{}).value > 0;
}

/// "Survivors: 0" is a defeat, but "Victory with 0 survivors" is a wrong victory.
bool AnswerReader::claims_victory(const Printout& printout) const {
    static const std::set<std::string> claims{"factible", "exito", "victoria", "feasible", "won", "victory"};
    const auto survivors = printed(find_.survivors, printout);
    return survivors && std::ranges::any_of(loose_words(survivors->line),
                                            [](const std::string& word) { return claims.contains(word); });
}

/// A program that has never been seen to fail must print nearly all that its victories did.
bool AnswerReader::says_victory(const Printout& printout) const {
    const PhraseList phrases = printout.phrases();
    double failure = 0;
    for (const Phrases& marks : failure_) {
        failure = std::max(failure, share_present(marks, phrases));
    }
    if (victory_.empty()) {
        return failure <= 0.5 && has_survivors(printout);
    }
    return share_present(victory_, phrases) > std::max(failure, failure_.empty() ? 0.9 : 0.5);
}

bool AnswerReader::crashed(const Printout& printout) const {
    return printout.broke_off() || !harmless_exceptions_.contains(printout.exception());
}

ProgramAnswer AnswerReader::read(const Printout& printout) const {
    ProgramAnswer answer = printout.ending();
    if (printout.broke_off()) {
        return answer;
    }
    // After a crash, only a victory that is told in its own words still counts.
    if (says_victory(printout) && !(crashed(printout) && victory_.empty())) {
        answer.kind = ProgramAnswer::Kind::victory;
        answer.survivors = printed(find_.survivors, printout);
        answer.days = printed(find_.days, printout);
    } else if (!crashed(printout)) {
        answer.kind = ProgramAnswer::Kind::no_victory;
    }
    return answer;
}

}  // namespace warcast::classroom
