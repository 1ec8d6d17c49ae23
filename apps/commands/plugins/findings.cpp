#include "commands/plugins/findings.hpp"

#include <sstream>

#include <warcast/base/text.hpp>
#include <warcast/platform/process.hpp>

namespace warcast::app {
namespace {

// A record is a line of the child's output that begins with this mark, so what a plugin prints is ignored.
// The mark also separates the fields, since printable text never holds it.
constexpr char record_mark = '\x1e';

/// The platform reports these in English, and they are listed here for the translators.
[[maybe_unused]] constexpr std::array platform_words{
    translatable("Segmentation fault"), translatable("Aborted"), translatable("cannot run a child process"),
    translatable("Function not implemented")};

/// Collects the records of a ChildReport from pieces of the child's output.
class RecordReader {
public:
    void read(std::string_view piece) {
        for (const char byte : piece) {
            if (byte == '\n') {
                take_record(std::exchange(record_, ""));
            } else if (!record_.empty() || byte == record_mark) {
                record_ += byte;
            }
        }
    }

    std::vector<Finding> findings;
    std::string step;
    bool finished = false;

private:
    void take_record(const std::string& record) {
        std::array<std::string, 7> fields;
        std::istringstream stream(record);
        for (std::string& field : fields) {
            std::getline(stream, field, record_mark);
        }
        const auto& [before_mark, kind, subject, check, detail, fingerprint, grade] = fields;
        if (kind == "finding" && grade.size() == 1) {
            findings.push_back({static_cast<Grade>(grade[0] - '0'), subject, check, detail, fingerprint});
        } else if (kind == "step") {
            step = subject;
        }
        finished = finished || kind == "end";
    }

    std::string record_;
};

}  // namespace

Message cause_and_line(const Error& error) {
    const Message message = error.message();
    const auto* fault = message.fault();
    const std::string line = fault == nullptr ? "0" : fault->at(1).english();
    return line == "0" ? message.last_value() : msg("line {}: {}", line, message.last_value());
}

void ChildReport::begin_step(const std::string& step) {
    if (step != step_) {
        step_ = step;
        send({"step", step});
    }
}

void ChildReport::add(const Finding& finding) {
    send({"finding", language()(finding.subject), language()(finding.check), language()(finding.detail),
          finding.fingerprint, std::to_string(static_cast<int>(finding.grade))});
}

void ChildReport::finish() { send({"end"}); }

void ChildReport::send(const std::vector<std::string>& fields) {
    std::string record = "\n";  // ends a line that the plugin left open
    for (const std::string& field : fields) {
        record += record_mark + printable(field);
    }
    out_.write_line(record);
    out_.flush();
}

ChildResult check_in_child(const Context& context, const std::string& flag, std::chrono::seconds timeout) {
    const std::string language = context.json() ? "en" : context.out().language().code();
    std::vector<std::string> words{"plugins", "check", flag, "--quiet", "--lang=" + language};
    for (const std::filesystem::path& folder : context.settings.plugin_folders(context.arguments)) {
        words.push_back("--plugins=" + folder.string());
    }
    words.insert(words.end(), {"--", *context.arguments.value("FILE")});

    RecordReader reader;
    const platform::ProcessEnd end = platform::run_process(
        {context.host.executable, words, timeout, [&reader](std::string_view piece) { reader.read(piece); }});
    ChildResult result{.findings = std::move(reader.findings)};
    if (end.timed_out) {
        result.failure = plural("it hangs in {1}: no end after {0} second",
                                "it hangs in {1}: no end after {0} seconds", timeout.count(), reader.step);
    } else if (!end.crash.empty()) {
        result.failure = msg("it crashed in {}: {}", reader.step, looked_up(end.crash));
    } else if (end.exit_code != 0 || !reader.finished) {
        result.failure = msg("it ended the process in {}, with exit code {}", reader.step, end.exit_code);
    }
    return result;
}

}  // namespace warcast::app
