#include <algorithm>

#include <warcast/language/language.hpp>

namespace warcast {

void Language::add(const Catalogue& catalogue, const std::string& plugin) {
    plural_rule_ = plural_rule_.empty() ? catalogue.plural_rule : plural_rule_;
    for (const Translation& translation : catalogue.translations) {
        contexts_[translation.context].try_emplace(translation.one, translation);
        if (!plugin.empty() && translation.context.empty()) {
            contexts_[plugin].try_emplace(translation.one, translation);
        }
    }
}

std::string Language::operator()(const Message& message) const {
    return message.in([this](const sdk::MessageKey& key) { return translate(key); });
}

std::string_view Language::translate(const sdk::MessageKey& key) const {
    if (key.finished) {
        thread_local std::string text;
        return text = (*this)(recognise(key.one, key.context));
    }
    for (const std::string_view name : {std::string_view(key.context), std::string_view()}) {
        const auto context = contexts_.find(name);
        if (context == contexts_.end()) {
            continue;
        }
        if (const auto found = context->second.find(key.one); found != context->second.end()) {
            const std::vector<std::string>& forms = found->second.forms;
            return forms[key.many.empty() ? 0
                                          : std::min(plural_form(plural_rule_, key.count), forms.size() - 1)];
        }
    }
    return key.english();
}

std::vector<const Translation*> Language::translations(const std::string& context) const {
    std::vector<const Translation*> all;
    if (const auto found = contexts_.find(context); found != contexts_.end()) {
        for (const auto& [english, translation] : found->second) {
            all.push_back(&translation);
        }
    }
    return all;
}

}  // namespace warcast
