#pragma once

#include <fmt/format.h>

#include <warcast/db/recorder.hpp>

#include "apps/cli_test.hpp"

namespace warcast::testing {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

class Report : public Cli {
protected:
    /// The document inside the page of the last run. Every page is held to its size here.
    Json document(const std::string& language = "en") const {
        const std::string page = text({"report", "last", "-o", "-", "--lang", language});
        EXPECT_LT(page.size(), 2'000'000);
        const std::string opening = R"(<script type="application/json" id="report">)";
        const std::size_t start = page.find(opening) + opening.size();
        return Json::parse(page.substr(start, page.find('<', start) - start));
    }

    Json document_of(const Words& command) const {
        json(command);
        return document();
    }

    Json document_of_map(const std::string& map, Words flags = {}) const {
        write("map.txt", map);
        flags.insert(flags.begin(), {"predict", "map.txt"});
        return document_of(flags);
    }

    /// For a run that no bundled plugin would play: records whatever `play` publishes.
    Json document_of(const db::Run& run, const std::function<void(EventBus&)>& play,
                     const MapFile* map = nullptr) const {
        db::EventLog log(path("log.db"), db::Access::write);
        db::Recorder recorder;
        EventBus bus;
        bus.subscribe(recorder);
        play(bus);
        recorder.commit(log, run, map);
        return document();
    }

    /// One member of each object in a list.
    static std::vector<Json> each(const Json& list, const std::string& member) {
        std::vector<Json> values;
        for (const Json& object : list) {
            values.push_back(object.at(member));
        }
        return values;
    }

    static std::string note_of(const Json& part) { return part.at("note"); }
};

}  // namespace warcast::testing
