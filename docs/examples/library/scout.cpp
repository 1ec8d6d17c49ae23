// Predicts a campaign with the libraries, and records it in a log that `warcast --db LOG replay last` reads.
#include <iostream>

#include <warcast/base/file.hpp>
#include <warcast/db/record.hpp>
#include <warcast/events/describe.hpp>

using namespace warcast;

int main(int count, char** words) try {
    if (count != 3) {
        std::cerr << "Usage: scout MAP LOG\n";
        return 2;
    }
    const Roster roster({WARCAST_BUNDLED_PLUGINS});  // defined by linking warcast::plugins
    const MapFile file{words[1], read_file(words[1])};
    db::EventLog log(words[2], db::Access::write);

    const db::RecordedMarch march = db::march_and_record(log, file, roster);
    std::cout << describe(march.verdict) << "\nRecorded as run " << march.run << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
