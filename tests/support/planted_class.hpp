// Maps in a folder, and the answers of students who follow readings chosen at random.
#pragma once

#include <fstream>

#include <fmt/format.h>

#include <warcast/classroom/grade/grade.hpp>
#include <warcast/platform/system.hpp>

#include "support/generated_maps.hpp"
#include "support/rosters.hpp"

namespace warcast::testing {

class PlantedClass {
public:
    /// Maps of 4 to 11 villages: a chain, and a few more roads.
    PlantedClass(std::filesystem::path folder, std::uint64_t maps) : folder_(std::move(folder)) {
        const std::vector<const Race*> races = bundled().races();
        for (std::uint64_t number = 0; number < maps; ++number) {
            const std::uint64_t villages = 3 + dice_.draw(8);
            MapWriter map(villages, races[number % races.size()]->name(),
                          40 + static_cast<std::int64_t>(dice_.draw(120)), number);
            for (std::uint64_t village = 1; village < villages; ++village) {
                map.road(village, village + 1, 15);
                if (village > 2 && map.below(3) == 0) {
                    map.road(village + 1, village - 2, 40);
                }
            }
            std::ofstream(folder_ / map_name(number)) << map.text;
            maps_.push_back(read_map({map_name(number), map.text}, bundled()).map);
        }
    }

    classroom::RuleReading random_reading(std::size_t departures) {
        const std::vector<classroom::Departure> all = readings_.departures();
        classroom::RuleReading reading = readings_.in_force();
        while (classroom::departures_in(reading).size() < departures) {
            reading = classroom::departing(reading, all[dice_.draw(all.size()) - 1]);
        }
        return reading;
    }

    /// Adds answers to the first maps, of which the first `wrong` victories have too many survivors.
    void enrol(const std::string& who, const classroom::RuleReading& reading, std::size_t maps,
               std::size_t wrong) {
        for (std::size_t number = 0; number < maps; ++number) {
            classroom::GivenAnswer given = answer(number, reading);
            if (given.survivors && wrong > 0) {
                *given.survivors += static_cast<std::int64_t>(dice_.draw(20));
                --wrong;
            }
            rows_.push_back({who, map_name(number), given});
        }
    }

    [[nodiscard]] std::vector<classroom::Grade> grade(std::size_t threads = platform::usable_cores()) const {
        return classroom::grade({rows_, folder_}, bundled(), {}, {.threads = threads}).students;
    }

    /// The answers, as a file beside the maps would have them.
    [[nodiscard]] std::string csv() const {
        const auto cell = [](const auto& number) { return number ? std::to_string(*number) : ""; };
        std::string text = "who,map,outcome,survivors,days\n";
        for (const auto& [who, map, given] : rows_) {
            text += fmt::format("{},{},{},{},{}\n", who, map, name_of(given.outcome.value()),
                                cell(given.survivors), cell(given.days));
        }
        return text;
    }

    /// Of the maps from `first` on, the share on which the reading found agrees with the one planted.
    [[nodiscard]] double predicted(const classroom::Grade& grade, const classroom::RuleReading& planted,
                                   std::size_t first) const {
        classroom::RuleReading found = readings_.in_force();
        for (const classroom::DisputedRule& rule : grade.reading) {
            const auto& choices = readings_.choices();
            const auto place = std::ranges::find(choices, rule.choice.name, &classroom::RuleChoice::name);
            found[static_cast<std::size_t>(place - choices.begin())] = static_cast<std::uint16_t>(rule.value);
        }
        double agreed = 0;
        for (std::size_t number = first; number < maps_.size(); ++number) {
            agreed += answer(number, found) == answer(number, planted) ? 1 : 0;
        }
        return agreed / static_cast<double>(maps_.size() - first);
    }

private:
    static std::string map_name(std::size_t map) { return "map" + std::to_string(map) + ".txt"; }

    [[nodiscard]] classroom::GivenAnswer answer(std::size_t map,
                                                const classroom::RuleReading& reading) const {
        const auto [outcome, survivors, days] = readings_.answer(maps_[map], reading).value();
        return outcome == Outcome::victory ? classroom::GivenAnswer{outcome, survivors, days}
                                           : classroom::GivenAnswer{outcome};
    }

    std::filesystem::path folder_;
    classroom::Readings readings_{bundled(), {}};
    SeededDice dice_{1};
    std::vector<Map> maps_;
    std::vector<classroom::AnswerRow> rows_;
};

}  // namespace warcast::testing
