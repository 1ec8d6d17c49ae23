#include <algorithm>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/setting.hpp>

namespace warcast {

void Setting::set(std::string_view typed, const std::string& title) {
    if (choices.empty()) {
        value = parse_integer(typed, title, -limits::fact, limits::fact);
        return;
    }
    auto found = std::ranges::find(choices, typed, &Choice::name);
    if (found == choices.end()) {
        found = std::ranges::find_if(choices,
                                     [typed](const Choice& choice) { return same_word(choice.name, typed); });
    }
    if (found == choices.end()) {
        std::vector<std::string> names;
        std::ranges::transform(choices, std::back_inserter(names), &Choice::name);
        throw InputError(msg("{} must be {}, not {}", title, or_list(names), quote(typed)));
    }
    value = found - choices.begin();
}

}  // namespace warcast
