#include "engine/engine.hpp"

#include <new>

#include <warcast/base/text.hpp>
#include <warcast/base/version.hpp>

#include "engine/context.hpp"
#include "engine/game/commands.hpp"
#include "engine/help.hpp"
#include "engine/languages.hpp"
#include "engine/listening.hpp"
#include "engine/parser.hpp"
#include "engine/unused_flags.hpp"

namespace warcast::app {
namespace {

Verbosity verbosity_of(const Arguments& globals) {
    if (globals.has("-q")) {
        return Verbosity::quiet;
    }
    return globals.has("-v") ? Verbosity::verbose : Verbosity::normal;
}

Exit run_command(const std::vector<std::string>& words, const std::string& first_word, Context& context) {
    if (first_word == "--version") {
        context.out().line(verbatim("warcast {}", version()));
        return Exit::answered;
    }
    // The games are loaded only if the word names none of warcast's own commands.
    const Command& own = context.engine.program();
    const bool is_own = own.find_command(first_word) != nullptr;
    const Command with_games = is_own ? Command() : commands_with_games(context);
    Request request = parse(is_own ? own : with_games, words, context.settings);
    if (request.wants_help) {
        context.out().write(help_of(*request.command, request.path, context.out().language()));
        return Exit::answered;
    }
    context.arguments.replace_with(std::move(request.arguments));
    context.out().for_excel = context.arguments.has("--excel");
    bool in_text = false;
    if (request.command->listens) {
        in_text = !context.json() && !(is_own && context.csv());
        prepare_listeners(context, request.path.substr(own.name.size() + 1), in_text);
    }

    const bool records = request.command->records && !context.arguments.has("--no-record");
    const auto until_recorded = records ? context.host.take_care(Care::outlive_reader) : nullptr;
    const Exit exit = request.command->run(context);
    if (in_text) {
        print_listeners(context.out(), context.heard);
    }
    if (exit == Exit::answered) {
        notice_unread_flags(context);
    }
    for (const Message& error : context.late_errors) {
        context.voice.error(error);
    }
    return context.late_errors.empty() || exit == Exit::interrupted ? exit : Exit::fault;
}

}  // namespace

Engine::Engine(Command program, std::filesystem::path prefix)
    : program_(std::move(program)), prefix_(std::move(prefix)) {
    for (Command& command : program_.commands) {
        if (command.records) {
            offer_listeners(command);
        }
    }
}

Exit Engine::run(const std::vector<std::string>& words, Host& host) const {
    Glance glance = glance_at(words);
    Language language;
    const Voice voice(host, language, verbosity_of(glance.globals));
    try {
        Context context(*this, host, voice, std::move(glance.globals));
        for (const Message& fault : load_readers_language(language, context.arguments, context.settings)) {
            voice.warn(msg("skipped the translations in {}", fault));
        }
        const Exit exit = run_command(words, glance.first_word, context);
        host.flush();
        return exit;
    } catch (const Interrupted&) {
        return Exit::interrupted;
    } catch (const MapError& error) {
        voice.error(error);
        return Exit::bad_input;
    } catch (const InputError& error) {
        voice.error(error.message());
        return Exit::bad_input;
    } catch (const std::bad_alloc&) {
        voice.error(msg("out of memory"));
    } catch (const std::exception& error) {
        if (!host.interrupted()) {  // a signal makes a blocked write fail
            voice.error(message_of(error));
        }
    }
    return Exit::fault;
}

}  // namespace warcast::app
