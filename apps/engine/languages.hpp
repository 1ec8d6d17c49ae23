// Which language the reader wants, and where its catalogues are.
#pragma once

#include "engine/settings.hpp"

namespace warcast::app {

/// Loads the language of --lang, or else that of the host's variables, or else English. Returns the faults of
/// the catalogues that it had to skip.
std::vector<Message> load_readers_language(Language& language, const Arguments& arguments,
                                           const Settings& settings);

/// Throws InputError, with the choices, if --lang names a language that has no catalogue.
void require_known_language(const Arguments& arguments, const Settings& settings);

}  // namespace warcast::app
