// Which language the reader wants, and where its catalogues are.
#pragma once

#include "engine/arguments.hpp"

namespace warcast::app {

/// Speaks the language of --lang, or else that of the environment, or else English. Warns of a catalogue that
/// cannot be read.
void speak_readers_language(const Arguments& arguments);

/// Throws InputError, with the choices, if --lang names a language that has no catalogue.
void require_known_language(const Arguments& arguments);

}  // namespace warcast::app
