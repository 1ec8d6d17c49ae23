// The module's entries. Each runs a command for a JavaScript object, which ../engine/module.ts describes as
// Host.
#include <emscripten/bind.h>

#include "commands/commands.hpp"
#include "engine/engine.hpp"
#include "web/module/app_commands.hpp"

namespace warcast::web {
namespace {

using emscripten::val;

constexpr const char* prefix = "/warcast";

val to_value(const app::Diagnostic& diagnostic) {
    val faults = val::array();
    for (const app::Diagnostic::Fault& fault : diagnostic.faults) {
        val one = val::object();
        one.set("file", fault.file);
        one.set("line", static_cast<double>(fault.line));
        one.set("cause", fault.cause);
        one.set("mend", fault.mend);
        faults.call<void>("push", one);
    }
    constexpr std::array levels{"debug", "note", "warning", "error"};
    val value = val::object();
    value.set("level", std::string(levels.at(static_cast<std::size_t>(diagnostic.level))));
    value.set("label", diagnostic.label);
    value.set("text", diagnostic.text);
    value.set("faults", faults);
    return value;
}

class JavaScriptHost final : public app::Host {
public:
    explicit JavaScriptHost(val host) : host_(std::move(host)) {
        display.width = host_["width"].as<std::size_t>();
    }

    /// A call into JavaScript is slow, so the answer crosses in large pieces.
    void write(std::string_view text) override {
        if (unsent_.append(text).size() > std::size_t{64} << 10) {
            flush();
        }
    }

    void flush() override {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(unsent_.data());
        host_.call<void>("write", val(emscripten::typed_memory_view(unsent_.size(), bytes)));
        unsent_.clear();
    }

    void tell(const app::Diagnostic& diagnostic) override {
        flush();
        host_.call<void>("tell", to_value(diagnostic));
    }

    std::optional<std::string> ask(std::string_view question) override {
        flush();
        const val line = host_.call<val>("ask", std::string(question));
        return line.isNull() ? std::nullopt : std::optional(line.as<std::string>());
    }

    std::string read_input() override { return host_.call<std::string>("readInput"); }

    [[nodiscard]] std::string setting(const std::string& name) const override {
        return host_.call<std::string>("setting", name);
    }

    void progress(std::string_view task, double done) override {
        if (!task.empty()) {
            host_.call<void>("progress", std::string(task), done);
        }
    }

private:
    val host_;
    std::string unsent_;
};

template <app::Command (*Commands)()>
int run(const val& words, const val& lender) {
    static const app::Engine engine(Commands(), prefix);
    JavaScriptHost host(lender);
    const app::Exit exit = engine.run(emscripten::vecFromJSArray<std::string>(words), host);
    host.flush();
    return static_cast<int>(exit);
}

}  // namespace

EMSCRIPTEN_BINDINGS(warcast) {
    emscripten::function("run", &run<app::all_commands>);
    emscripten::function("query", &run<app_commands>);
}

}  // namespace warcast::web
