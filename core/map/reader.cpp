#include <algorithm>
#include <vector>

#include <warcast/base/decode.hpp>
#include <warcast/base/file.hpp>
#include <warcast/base/limits.hpp>
#include <warcast/map/parsing/draft.hpp>
#include <warcast/map/parsing/interpreter.hpp>
#include <warcast/map/parsing/titles.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/map/text.hpp>

namespace warcast {
namespace {

using parsing::Fit;
using parsing::Line;
using parsing::Lines;

class Reader {
public:
    Reader(const MapFile& file, const Roster* roster, parsing::Ids ids, const Progress& progress)
        : file_(file),
          progress_(progress),
          text_(map_text(file, storage_)),
          draft_(text_.size(), roster, ids) {}

    /// What a doubtful line means depends on which villages are declared, so such lines are read last.
    ParsedMap read() {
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

    [[nodiscard]] bool has_undeclared() const { return draft_.has_undeclared(); }

private:
    /// Past this many lines that are no data, the rest are faults: the file is not a map with headers.
    static constexpr std::size_t most_doubtful = 100'000;

    Line take_line(Lines& lines) const {
        const Line line = lines.take();
        if (line.text.size() > limits::line_bytes) {
            throw MapError(
                file_.name,
                {parsing::at_line(line, fault_of(msg("the line is past the limit of 64 KiB"),
                                                 msg("give each village and each road a line of its own")))});
        }
        return line;
    }

    /// The body begins at the first line that cannot be a title. If there is none, it is the whole text.
    Lines find_body() {
        std::size_t filled = 0;
        bool blank = true;
        for (Lines lines(text_); !lines.done() && filled < most_doubtful;) {
            const Lines here = lines;
            if (parsing::PlainRoad road; !lines.take_plain_road(road)) {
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
            if (parsing::PlainRoad road; lines.take_plain_road(road)) {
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
        if (fit == Fit::undeclared) {
            postponed_.push_back(line);
        } else if (fit == Fit::none && has_body_ && doubtful_.size() < most_doubtful &&
                   parsing::is_words_alone(interpreter_.fields(), draft_.races())) {
            doubtful_.push_back(line);
        } else {
            add_interpreted(line);
        }
    }

    void add_interpreted(const Line& line) {
        interpreter_.each_record(
            [&](const parsing::Fields& fields, parsing::Unit unit) { draft_.add(line, fields, unit); });
    }

    /// Adds the roads and missions that came before their villages.
    void add_postponed() {
        for (const Line& line : postponed_) {
            if (draft_.has_too_many_faults()) {
                return;
            }
            if (interpreter_.read(line.text) == Fit::undeclared && parsing::is_mission_header(line.text)) {
                doubtful_.push_back(line);
            } else {
                add_interpreted(line);
            }
        }
    }

    /// Adds the lines above the body. Those before the first that may be data are skipped as titles.
    void add_top(std::int64_t last_line) {
        bool among_titles = true;
        for (Lines lines(text_); lines.taken() < last_line && !draft_.has_too_many_faults();) {
            if (parsing::PlainRoad road; !among_titles && lines.take_plain_road(road)) {
                draft_.add(road);
                continue;
            }
            const Line line = lines.take();
            const Fit fit = interpreter_.read(line.text);
            const parsing::Fields& fields = interpreter_.fields();
            if (fit == Fit::blank) {
                continue;
            }
            if (among_titles && fit != Fit::data && titles_.is_title(fields)) {
                skip(line, translatable("skipped as a title"));
            } else if (fit == Fit::none && parsing::is_words_alone(fields, draft_.races())) {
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
            const parsing::Fields& fields = interpreter_.fields();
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
            warnings_.push_back(parsing::at_line(line, fault_of(looked_up(warning))));
        }
    }

    void check_ends() {
        for (Lines lines(text_); has_undeclared() && !lines.done() && !draft_.has_too_many_faults();) {
            if (const Line line = take_line(lines); !std::ranges::binary_search(skipped_, line.number)) {
                interpreter_.read(line.text);
                interpreter_.each_record(
                    [&](const parsing::Fields& fields, parsing::Unit) { draft_.check_ends(line, fields); });
            }
        }
    }

    const MapFile& file_;
    const Progress& progress_;
    std::string storage_;
    std::string_view text_;
    parsing::Fields fields_;
    parsing::Draft draft_;
    parsing::Interpreter interpreter_{draft_};
    parsing::Titles titles_{draft_};
    bool has_body_ = false;
    std::vector<Line> postponed_;
    std::vector<Line> doubtful_;         // words alone, which may be headers
    std::vector<std::int64_t> skipped_;  // line numbers, in order
    std::vector<Fault> warnings_;
};

/// A spreadsheet may write 4.0 in one column and 4 in another. The two are taken for one id only if the map
/// is refused otherwise.
ParsedMap read_either_way(const MapFile& file, const Roster* roster, const Progress& progress) {
    Reader exact(file, roster, parsing::Ids::exact, progress);
    try {
        return exact.read();
    } catch (const MapError& first_refusal) {
        if (!exact.has_undeclared()) {
            throw;
        }
        try {
            return Reader(file, roster, parsing::Ids::without_point_zero, progress).read();
        } catch (const MapError&) {
            throw MapError(first_refusal);
        }
    }
}

[[noreturn]] void refuse_as_no_text(const std::string& file, const NotText& error) {
    throw MapError(file, {fault_of(error.message(), error.mend())});
}

}  // namespace

MapFile read_map_file(const std::filesystem::path& path) {
    const std::string name = path == "-" ? "stdin" : path.string();
    try {
        return {name, read_input(path, TextCheck())};
    } catch (const NotText& error) {
        refuse_as_no_text(name, error);
    }
}

std::string_view map_text(const MapFile& file, std::string& storage) {
    try {
        return decode_text(file.bytes, Encodings::any_usual, storage);
    } catch (const NotText& error) {
        refuse_as_no_text(file.name, error);
    }
}

ParsedMap read_map(const MapFile& file, const Roster& roster, const Progress& progress) {
    return read_either_way(file, &roster, progress);
}

ParsedMap read_map(const MapFile& file) { return read_either_way(file, nullptr, {}); }

}  // namespace warcast
