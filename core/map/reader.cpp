#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/base/log.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/map/reading/draft.hpp>
#include <warcast/map/reading/encoding.hpp>
#include <warcast/map/reading/formats.hpp>
#include <warcast/map/reading/interpreter.hpp>
#include <warcast/map/reading/titles.hpp>

namespace warcast {
namespace {

using reading::Fit;
using reading::Line;
using reading::Lines;

class Reader {
public:
    Reader(const MapFile& file, const Roster* roster, reading::Ids ids, const Progress& progress)
        : file_(file),
          progress_(progress),
          text_(reading::decode(file, storage_)),
          draft_(text_.size(), roster, ids) {}

    /// What a doubtful line means depends on which villages are declared, so such lines are read last.
    Reading read() {
        const Lines body = find_body();
        add_from(body);
        add_postponed();
        add_top(body.taken());
        add_doubtful();

        if (!draft_.has_too_many_faults()) {
            draft_.check_whole();
        }
        check_ends();
        return {std::move(draft_).finish(file_.name), std::move(warnings_)};
    }

    [[nodiscard]] bool has_strangers() const { return draft_.has_strangers(); }

private:
    /// Past this many lines that are no data, the rest are faults: the file is not a map with headers.
    static constexpr std::size_t most_doubtful = 100'000;

    Line take_line(Lines& lines) const {
        const Line line = lines.take();
        if (line.text.size() > limits::line_bytes) {
            throw MapError(
                file_.name,
                {reading::placed(line, fault_of(msg("the line is past the limit of 64 KiB"),
                                                msg("give each village and each road a line of its own")))});
        }
        return line;
    }

    /// From the first line that cannot be a title. If there is none, no line is taken for one.
    Lines find_body() {
        std::size_t filled = 0;
        bool blank = true;
        for (Lines lines(text_); !lines.done() && filled < most_doubtful;) {
            const Lines here = lines;
            if (reading::PlainRoad road; !lines.take_plain_road(road)) {
                const Fit fit = interpreter_.read(take_line(lines).text);
                if (interpreter_.is_surely_data()) {
                    has_body_ = true;
                    return here;
                }
                if (fit == Fit::blank) {
                    continue;
                }
                filled += fit == Fit::none ? 1 : 0;
            }
            blank = false;
        }
        if (blank) {
            throw MapError(file_.name,
                           {fault_of(msg("the map is empty"),
                                     msg("it needs villages, roads and a line START -> DESTINATION"))});
        }
        return Lines(text_);
    }

    void add_from(Lines lines) {
        while (!lines.done()) {
            if (lines.taken() % 65536 == 0 && progress_) {
                progress_("Reading the map",
                          1 - (static_cast<double>(lines.bytes_left()) / static_cast<double>(text_.size())));
            }
            if (reading::PlainRoad road; lines.take_plain_road(road)) {
                draft_.add(road);
            } else if (draft_.has_too_many_faults()) {
                return;
            } else {
                add_or_postpone(take_line(lines));
            }
        }
    }

    void add_or_postpone(const Line& line) {
        fields_.split(line.text);
        if (draft_.add_if_plain(line, fields_)) {
            return;
        }
        const Fit fit = interpreter_.read(line.text);
        if (fit == Fit::strangers) {
            postponed_.push_back(line);
        } else if (fit == Fit::none && has_body_ && doubtful_.size() < most_doubtful &&
                   reading::is_words_alone(interpreter_.fields(), draft_.races())) {
            doubtful_.push_back(line);
        } else {
            add_interpreted(line);
        }
    }

    void add_interpreted(const Line& line) {
        interpreter_.each_record(
            [&](const reading::Fields& fields, reading::Unit unit) { draft_.add(line, fields, unit); });
    }

    /// Roads and missions that came before their villages.
    void add_postponed() {
        for (const Line& line : postponed_) {
            if (draft_.has_too_many_faults()) {
                return;
            }
            if (interpreter_.read(line.text) == Fit::strangers && reading::is_mission_header(line.text)) {
                doubtful_.push_back(line);
            } else {
                add_interpreted(line);
            }
        }
    }

    /// The lines above the body: titles, up to the first that is or may be data.
    void add_top(std::int64_t last_line) {
        bool among_titles = true;
        for (Lines lines(text_); lines.taken() < last_line && !draft_.has_too_many_faults();) {
            if (reading::PlainRoad road; !among_titles && lines.take_plain_road(road)) {
                draft_.add(road);
                continue;
            }
            const Line line = lines.take();
            const Fit fit = interpreter_.read(line.text);
            const reading::Fields& fields = interpreter_.fields();
            if (fit == Fit::blank) {
                continue;
            }
            if (among_titles && fit != Fit::data && titles_.is_title(fields)) {
                skip(line, translatable("skipped as a title"));
            } else if (fit == Fit::none && reading::is_words_alone(fields, draft_.races())) {
                among_titles = false;
                doubtful_.push_back(line);
            } else {
                among_titles = false;
                add_interpreted(line);
            }
        }
    }

    void add_doubtful() {
        std::ranges::sort(doubtful_, {}, &Line::number);
        for (const Line& line : doubtful_) {
            if (draft_.has_too_many_faults()) {
                return;
            }
            interpreter_.read(line.text);
            const reading::Fields& fields = interpreter_.fields();
            if (!titles_.names_a_village(fields) && (!fields.has_arrow() || draft_.has_mission())) {
                skip(line, translatable("skipped as a header"));
            } else {
                add_interpreted(line);
            }
        }
    }

    void skip(const Line& line, const char* warning) {
        skipped_.push_back(line.number);
        if (warnings_.size() < MapError::most_faults) {
            warnings_.push_back(reading::placed(line, fault_of(looked_up(warning))));
        }
    }

    void check_ends() {
        for (Lines lines(text_); has_strangers() && !lines.done() && !draft_.has_too_many_faults();) {
            if (const Line line = take_line(lines); !std::ranges::binary_search(skipped_, line.number)) {
                interpreter_.read(line.text);
                interpreter_.each_record(
                    [&](const reading::Fields& fields, reading::Unit) { draft_.check_ends(line, fields); });
            }
        }
    }

    const MapFile& file_;
    const Progress& progress_;
    std::string storage_;
    std::string_view text_;
    reading::Fields fields_;
    reading::Draft draft_;
    reading::Interpreter interpreter_{draft_};
    reading::Titles titles_{draft_};
    bool has_body_ = false;
    std::vector<Line> postponed_;
    std::vector<Line> doubtful_;         // words alone, which may be headers
    std::vector<std::int64_t> skipped_;  // line numbers, in order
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

MapFile read_map_file(const std::filesystem::path& path) {
    const std::string name = path == "-" ? "stdin" : path.string();
    reading::TextCheck text(name);
    return {name, read_input(path, [&](std::string_view piece) { text.check(piece); })};
}

Reading read_map(const MapFile& file, const Roster& roster, const Progress& progress) {
    Reading reading = read_either_way(file, &roster, progress);
    log::debug(fmt::format("read {} villages and {} roads from {} bytes", reading.map.size(),
                           reading.map.roads().arc_count(), file.bytes.size()));
    return reading;
}

Reading read_map(const MapFile& file) { return read_either_way(file, nullptr, {}); }

}  // namespace warcast
