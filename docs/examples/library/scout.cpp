// Predicts a campaign with the libraries, and records it in a log that `warcast --db LOG replay last` reads.
#include <iostream>

#include <warcast/base/file.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/db/recorder.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/map/reader.hpp>

using namespace warcast;

int main(int count, char** words) try {
    if (count != 3) {
        std::cerr << "Usage: scout MAP LOG\n";
        return 2;
    }
    const Roster roster({WARCAST_BUNDLED_PLUGINS});  // defined by linking warcast::plugins
    const MapFile file{words[1], read_file(words[1])};
    const Map map = read_map(file, roster).map;
    const Rules rules;
    const Route route = choose_route(map, rules);

    db::Recorder recorder;
    EventBus bus;
    bus.subscribe(recorder);
    Meter meter;
    const Campaign campaign(map, roster, rules);
    const MarchResult result = campaign.march(campaign.inhabitants(map.start()), route, bus, meter);

    const std::string verdict = describe(verdict_of(map, result));
    db::Run run{.command = "predict",
                .input = db::CampaignInput{.rules = rules, .route = ids_of(map, route)},
                .summary = {file.name, std::string(name_of(result.outcome)), verdict}};
    for (const std::string& race : map.races()) {
        run.plugins.push_back(db::stamp(roster.race(race)));
    }
    db::EventLog log(words[2], db::Access::write);
    const db::RunId id = recorder.commit(log, run, &file);
    std::cout << verdict << "\nRecorded as run " << id << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
