#include <gmock/gmock.h>

#include "service/answers.hpp"

namespace warcast::testing {
namespace {

using service::AnswerRow;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string answers_header = "who,map,outcome,survivors,days\n";

service::AnswerSheet sheet_of(const std::string& text) { return service::read_answers({"a.csv", text}); }

TEST(AnswersFile, ReadsTheSameHoweverItIsSaved) {
    const std::vector<AnswerRow> rows{{"Ana Peña", "maps/1.txt", {Outcome::victory, 76, 25}},
                                      {"Bo", "2.txt", {Outcome::defeat}}};
    for (const char* text : {
             "who,map,outcome,survivors,days\nAna Peña,maps/1.txt,victory,76,25\nBo,2.txt,defeat,0,3",
             "sep=;\r\nQuién;Mapa;Resultado;Sobrevivientes;Días\r\nAna Peña;maps\\1.txt;Victoria;76,0;25\r\n"
             ";;;;\r\nBo;2.txt;DERROTA;n/a;\r\n",
             "Mapa y resultado por alumno, \"2024\n\nDIAS\tnota\tMAPA\tsupervivientes\tAlumno\tresultado\n"
             "25 días\t\tmaps/1.txt\t76.0\t Ana  Peña \tvictoria\n\n\t\t2.txt\t\tBo\tderrota\n",
             "\xEF\xBB\xBF\"who\", \"map\", \"outcome\", \"survivors\", \"days\", notes\r"
             "\"Ana Peña\", \"maps/1.txt\", victory, \"76\", 25, \"a \"\"b\"\",\rc\"\rBo,2.txt,defeat\r",
             "Nombre del estudiante;mapa;resultado;sobrevivientes;D\xED"
             "as (total)\nAna Pe\xF1"
             "a;maps/1.txt;victoria;76;25\nBo;2.txt;derrota;;\n",
         }) {
        EXPECT_TRUE(sheet_of(text).rows == rows) << text;
        EXPECT_THAT(sheet_of(text).warnings, ::testing::IsEmpty()) << text;
    }
}

TEST(AnswersFile, KeepsOnlyWhatIsCompared) {
    EXPECT_THAT(sheet_of(answers_header + "a,m,,7,-\na,m,crash,7,2\na,m,victory,-4,\n").rows,
                ElementsAre(AnswerRow{"a", "m", {.survivors = 7}}, AnswerRow{"a", "m", {.failed = true}},
                            AnswerRow{"a", "m", {Outcome::victory, -1}}));
}

TEST(AnswersFile, WarnsOfAMissingColumnAndOfEachUnknownOutcome) {
    const auto warnings =
        sheet_of("who,map,outcome,notes,days\na,m,victroy,7,2\na,m,won\nb,m,won\nb,m,crash").warnings;
    ASSERT_EQ(warnings.size(), 3);
    EXPECT_THAT(warnings[0].english(), HasSubstr("a.csv:1: there is no column survivors"));
    EXPECT_THAT(warnings[1].english(), ::testing::ContainsRegex("a.csv:2: .* did you mean victory"));
    EXPECT_THAT(warnings[2].english(), HasSubstr("a.csv:3: \"won\" is not victory"));
}

TEST(AnswersFile, NamesTheLineAtFault) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "a.csv:1: the header has no column who, map"},
             {"Exam\nwho,outcome,survivors,days\n", "a.csv:2: the header has no column map:"},
             {"who map outcome\na m defeat", "a.csv:1: separate the columns with commas"},
             {"who,map,outcome,survivers\n",
              "a.csv:1: unknown column \"survivers\": did you mean survivors?"},
             {"who,map,days,Days\n", "a.csv:1: the header has the column \"Days\" twice"},
             {answers_header, "a.csv:1: no answers"},
             {answers_header + "\na,m,victory,1.234,2", "a.csv:3: \"1.234\" under \"survivors\""},
             {answers_header + "\"a\nb\",m,defeat\na,m,victory,1,two", "a.csv:4: \"two\" under \"days\""},
             {answers_header + "a,,victory,1,2", "a.csv:2: this row names no map"},
             {answers_header + ",m,victory,1,2", "a.csv:2: this row names no student"},
             {answers_header + "Peña, Ana,m,victory,1,2", "a.csv:2: this row has more cells"},
             {answers_header + "\"a,m,defeat\n\"b\",m,defeat\n", "a.csv:2: a quotation mark"},
             {std::string(service::most_answers_bytes + 1, 'x'), "limit of 16 MB"}}) {
        EXPECT_THAT([&bytes = text] { sheet_of(bytes); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace warcast::testing
