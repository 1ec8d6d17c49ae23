#include "web/module/marks.hpp"

#include <warcast/base/decode.hpp>

#include "commands/classroom/grade.hpp"
#include "commands/classroom/grade_view.hpp"
#include "commands/common/rule_options.hpp"

namespace warcast::web {

Json marks(app::Context& context) {
    const std::vector<classroom::Grade> students = app::mark_answers(context).students;
    const app::GradeDetail detail{app::rule_flags_as_typed(context.arguments), true};
    const Language& language = context.out().language();
    const auto remark_json = [&language](const app::Remark& remark) {
        constexpr std::array styles{"plain", "strong", "faint", "good", "bad", "doubtful"};
        return Json{{"depth", remark.depth},
                    {"text", language(remark.words)},
                    {"style", remark.to_copy ? "flags" : styles.at(static_cast<std::size_t>(remark.style))}};
    };
    return json_array(students, [&](const classroom::Grade& grade) {
        Json json = app::grade_json(grade);
        json["remarks"] = json_array(app::remarks_on(grade, detail), remark_json);
        return json;
    });
}

Json answer_columns(app::Context& context) {
    const MapFile file = context.read(*context.arguments.value("ANSWERS"));
    std::string storage;
    const std::string_view text = decode_text(file.bytes, Encodings::any_usual, storage);
    return classroom::find_answers_header(text, {}).record.cells;
}

}  // namespace warcast::web
