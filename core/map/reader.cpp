#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include <warcast/base/limits.hpp>
#include <warcast/base/log.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/map/reading/draft.hpp>
#include <warcast/map/reading/encoding.hpp>

namespace warcast {
namespace {

using reading::Line;
using reading::Lines;

class Reader {
public:
    Reader(const MapFile& file, const Roster* roster, reading::Ids ids, const Progress& progress)
        : file_(file),
          progress_(progress),
          text_(reading::decode(file, storage_)),
          draft_(text_.size(), roster, ids) {}

    /// Whether a line at the top is a title depends on the villages below it, so those lines are read last.
    Reading read() {
        const Lines body = find_body();
        add_from(body, std::numeric_limits<std::int64_t>::max());
        const Lines data = skip_titles(body.taken());
        add_from(data, body.taken());

        if (!draft_.has_too_many_faults()) {
            draft_.check_whole();
        }
        for (Lines lines = data; has_strangers() && !lines.done() && !draft_.has_too_many_faults();) {
            draft_.check_ends(split_next(lines), fields_);
        }
        return {std::move(draft_).finish(file_.name), std::move(warnings_)};
    }

    [[nodiscard]] bool has_strangers() const { return draft_.has_strangers(); }

private:
    Line split_next(Lines& lines) {
        const Line line = lines.take();
        if (line.text.size() > limits::line_bytes) {
            throw MapError(file_.name, {{line.number, "the line is past the limit of 64 KiB",
                                         "give each village and each road a line of its own",
                                         reading::excerpt(line.text)}});
        }
        fields_.split(line.text);
        return line;
    }

    /// From the first line that cannot be a title. If there is none, no line is taken for one.
    Lines find_body() {
        bool blank = true;
        for (Lines lines(text_); !lines.done();) {
            const Lines here = lines;
            if (reading::PlainRoad road; !lines.take_plain_road(road)) {
                split_next(lines);
                if (reading::is_surely_data(fields_, draft_.races())) {
                    return here;
                }
                if (fields_.size() == 0) {
                    continue;
                }
            }
            blank = false;
        }
        if (blank) {
            throw MapError(file_.name,
                           {{.cause = "the map is empty",
                             .mend = "it needs villages, roads and a line START -> DESTINATION"}});
        }
        return Lines(text_);
    }

    Lines skip_titles(std::int64_t last_line) {
        Lines lines(text_);
        while (lines.taken() < last_line) {
            const Lines here = lines;
            const Line line = split_next(lines);
            // A village that is mentioned and never declared most likely has its own line here, gone wrong.
            if (draft_.mentions(fields_[0]) || draft_.declares(fields_[1])) {
                return here;
            }
            if (fields_.size() > 0 && warnings_.size() < MapError::most_faults) {
                warnings_.push_back({.line = line.number,
                                     .cause = "skipped as a title",
                                     .text = reading::excerpt(line.text)});
            }
        }
        return lines;
    }

    void add_from(Lines lines, std::int64_t last_line) {
        while (!lines.done() && lines.taken() < last_line) {
            if (lines.taken() % 65536 == 0 && progress_) {
                progress_("Reading the map",
                          1 - (static_cast<double>(lines.bytes_left()) / static_cast<double>(text_.size())));
            }
            if (reading::PlainRoad road; lines.take_plain_road(road)) {
                draft_.add(road);
            } else if (draft_.has_too_many_faults()) {
                return;
            } else {
                draft_.add(split_next(lines), fields_);
            }
        }
    }

    const MapFile& file_;
    const Progress& progress_;
    std::string storage_;
    std::string_view text_;
    reading::Fields fields_;
    reading::Draft draft_;
    std::vector<Fault> warnings_;
};

/// A spreadsheet may write 4.0 in one column and 4 in another. Only a map that makes no sense otherwise is
/// read so.
Reading read_either_way(const MapFile& file, const Roster* roster, const Progress& progress) {
    Reader exact(file, roster, reading::Ids::exact, progress);
    try {
        return exact.read();
    } catch (const MapError&) {
        try {
            if (exact.has_strangers()) {
                return Reader(file, roster, reading::Ids::without_point_zero, progress).read();
            }
        } catch (const MapError&) {
            log::debug("taking 4.0 for 4 does not mend the map");
        }
        throw;
    }
}

}  // namespace

Reading read_map(const MapFile& file, const Roster& roster, const Progress& progress) {
    Reading reading = read_either_way(file, &roster, progress);
    log::debug(fmt::format("read {} villages and {} roads from {} bytes", reading.map.size(),
                           reading.map.roads().arc_count(), file.bytes.size()));
    return reading;
}

Reading read_map(const MapFile& file) { return read_either_way(file, nullptr, {}); }

}  // namespace warcast
