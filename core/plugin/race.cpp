#include <algorithm>
#include <array>
#include <cstring>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/abi.hpp>
#include <warcast/plugin/race.hpp>

namespace warcast {
namespace {

constexpr std::array<std::string_view, 5> fact_names{"health", "damage", "range", "min_range", "max_range"};

Setting copy_setting(const Library& library, const warcast_setting& table) {
    Setting setting{library.require_name(table.name, translatable("setting")),
                    text_or_empty(table.help),
                    {},
                    table.choices == nullptr ? table.value : 0};
    for (std::size_t place = 0; table.choices != nullptr && table.choices[place] != nullptr; ++place) {
        setting.choices.push_back(
            {printable(table.choices[place]),
             text_or_empty(table.choices_help == nullptr ? nullptr : table.choices_help[place])});
    }
    return setting;
}

std::vector<Setting> copy_settings(const Library& library, const warcast_race& table) {
    std::vector<Setting> settings;
    for (const auto* entry :
         library.entries(table.settings, WARCAST_SIZE_THROUGH(warcast_setting, choices_help))) {
        Setting setting = copy_setting(library, *entry);
        if (std::ranges::count(fact_names, setting.name) +
                std::ranges::count(settings, setting.name, &Setting::name) >
            0) {
            library.blame(msg("it uses the name {} twice", setting.name));
        }
        settings.push_back(std::move(setting));
    }
    return settings;
}

}  // namespace

Race::Race(std::shared_ptr<const Library> library, const warcast_race& table)
    : library_(std::move(library)), table_(&table) {
    if (table.facts == nullptr) {
        library_->blame(msg("a race has no facts"));
    }
    library_->require_size(table.facts->size, WARCAST_SIZE_THROUGH(warcast_facts, max_range));
    std::memcpy(&facts_, table.facts, std::min(table.facts->size, sizeof facts_));
    facts_.size = sizeof facts_;
    facts_.weapon = facts_.weapon == nullptr ? "" : facts_.weapon;

    name_ = library_->require_name(facts_.name, translatable("race"));
    for (const char* const* alias = facts_.aliases; alias != nullptr && *alias != nullptr; ++alias) {
        aliases_.push_back(library_->require_name(*alias, translatable("race")));
    }
    if (table.take_turn == nullptr || table.receive_blow == nullptr || table.rest == nullptr) {
        library_->blame(msg("{} lacks one of its hooks: take_turn, receive_blow and rest", name_));
    }
    const auto require = [this](const char* fact, std::int64_t value, std::int64_t least) {
        if (value < least || value > limits::fact) {
            library_->blame(msg("{} has {} {}, which must lie from {} to {}", name_, fact,
                                std::to_string(value), std::to_string(least), limits::fact));
        }
    };
    require("health", facts_.health, 1);
    require("damage", facts_.damage, 0);
    require("min_range", facts_.min_range, 0);
    require("max_range", facts_.max_range, facts_.min_range);

    if (table.size >= WARCAST_SIZE_THROUGH(warcast_race, settings)) {
        context_ = table.context;
        settings_ = copy_settings(*library_, table);
        std::ranges::transform(settings_, std::back_inserter(setting_values_), &Setting::value);
    }
}

Race Race::with(Fact fact, std::int64_t value) const {
    Race race = *this;
    constexpr std::array members{&warcast_facts::health, &warcast_facts::damage, &warcast_facts::min_range,
                                 &warcast_facts::max_range};
    race.facts_.*members.at(static_cast<std::size_t>(fact)) = value;
    return race;
}

Race Race::with_setting(std::string_view name, std::string_view value) const {
    Race race = *this;
    const auto setting = std::ranges::find(race.settings_, name, &Setting::name);
    if (setting == race.settings_.end()) {
        std::vector<std::string> names(fact_names.begin(), fact_names.end());
        std::ranges::transform(settings_, std::back_inserter(names), &Setting::name);
        throw InputError(msg("unknown fact {}: use {}", quote(name), or_list(names)));
    }
    setting->set(value, name_ + "." + setting->name);
    race.setting_values_[static_cast<std::size_t>(setting - race.settings_.begin())] = setting->value;
    return race;
}

}  // namespace warcast
