#pragma once

#include <ranges>
#include <set>
#include <string>
#include <string_view>

#include <warcast/base/message.hpp>
#include <warcast/language/catalogue.hpp>

namespace warcast {

/// The catalogues of one language. What they lack stays in English. It does not depend on the C locale.
class Language {
public:
    explicit Language(std::string code = "en") : code_(std::move(code)) {}

    /// Of two translations of a text, the first stays. Those of a plugin's own catalogue take its name as
    /// their context, and also serve where no context is asked for.
    void add(Catalogue catalogue, const std::string& plugin = "");

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] std::string operator()(const Message& message) const;

    /// Looks under the key's context, and then under none. Valid as long as both this and the key are.
    [[nodiscard]] std::string_view translate(const sdk::MessageKey& key) const;

    /// In order of their English text.
    [[nodiscard]] std::ranges::subrange<Translations::const_iterator> translations(
        const std::string& context) const;

    /// The message that gave this English text, among those with the game's name as their context. That is
    /// how the words that a game left in the log get translated. Text that matches none stays as it is.
    /// Nothing tells a number from a version or a pair of coordinates, so in a plugin's own sentences only
    /// the count of a plural takes this language's marks.
    [[nodiscard]] Message recognise(std::string_view english, const std::string& game) const;

private:
    [[nodiscard]] Message recognise(std::string_view english, const std::string& game,
                                    bool may_be_number) const;

    std::string code_;
    Catalogue catalogue_;
    std::set<std::string> plugin_contexts_;  ///< those of which warcast's own catalogue knows nothing
};

}  // namespace warcast
