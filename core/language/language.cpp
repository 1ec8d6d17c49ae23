#include <algorithm>

#include <warcast/language/language.hpp>

namespace warcast {

void Language::add(Catalogue catalogue, const std::string& plugin) {
    if (catalogue_.plural_rule.empty()) {
        catalogue_.plural_rule = catalogue.plural_rule;
    }
    if (!plugin.empty()) {
        for (const Translation& text : catalogue.translations) {
            const std::string& context = text.context.empty() ? plugin : text.context;
            if (translations(context).empty()) {
                plugin_contexts_.insert(context);
            }
            catalogue_.translations.insert({context, text.one, text.many, text.forms, text.plural_rule});
        }
    }
    if (catalogue_.translations.empty()) {
        catalogue_.translations.swap(catalogue.translations);  // faster than merging, at every start
    }
    catalogue_.translations.merge(catalogue.translations);
}

std::string Language::operator()(const Message& message) const {
    return message.in([this](const sdk::MessageKey& key) { return translate(key); });
}

std::string_view Language::translate(const sdk::MessageKey& key) const {
    if (key.finished) {
        thread_local std::string text;
        return text = (*this)(recognise(key.one, key.context, false));
    }
    const auto& [plural_rule, known] = catalogue_;
    for (const std::string_view context : {std::string_view(key.context), std::string_view()}) {
        if (const auto found = known.find(TranslationOrder::Key(context, key.one)); found != known.end()) {
            const std::vector<std::string>& forms = found->forms;
            const std::string& rule = found->plural_rule.empty() ? plural_rule : found->plural_rule;
            return forms[key.many.empty() ? 0 : std::min(plural_form(rule, key.count), forms.size() - 1)];
        }
    }
    return key.english();
}

std::ranges::subrange<Translations::const_iterator> Language::translations(const std::string& context) const {
    const auto start_of = [this](std::string_view name) {
        return catalogue_.translations.lower_bound(TranslationOrder::Key(name, ""));
    };
    return {start_of(context), start_of(context + '\0')};
}

}  // namespace warcast
