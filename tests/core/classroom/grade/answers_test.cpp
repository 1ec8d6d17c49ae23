#include <fmt/format.h>
#include <gmock/gmock.h>

#include <warcast/classroom/grade/answers.hpp>

namespace warcast::testing {
namespace {

using classroom::AnswerRow;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string answers_header = "who,map,outcome,survivors,days\n";

classroom::AnswerSheet sheet_of(const std::string& text) { return classroom::read_answers({"a.csv", text}); }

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
    EXPECT_THAT(warnings[0].describe("a.csv"), HasSubstr("a.csv:1: there is no column survivors"));
    EXPECT_THAT(warnings[1].describe("a.csv"), ::testing::ContainsRegex("a.csv:2: .* did you mean victory"));
    EXPECT_THAT(warnings[2].describe("a.csv"), HasSubstr("a.csv:3: \"won\" is not victory"));
}

TEST(AnswersFile, FindsTheStudentInAFormsExport) {
    for (const auto& [titles, cells, who] : std::vector<std::array<std::string, 3>>{
             {"Apellido,Nombre", "Gil,Ana", "Ana Gil"},
             {"Name,Last name,First name", "A. Gil,Gil,Ana", "Ana Gil"},
             {"Primer apellido,Segundo apellido,Nombre del alumno", "Gil,Paz,Ana", "Ana Gil Paz"},
             {"Marca temporal,Nombre del equipo", "1,Los 3", "Los 3"},
             {"Timestamp,Email Address", "1,a@b.c", "a@b.c"},
             {"Dirección de correo electrónico,Grupo,Nombre y apellido", "a@b.c,2B,Ana Gil", "Ana Gil"},
             {"Nombre de usuario,Grupo,Grupo [Puntuación]", "a@b.c,7,0 / 0", "7"},
             {"ID,Email,Name,Last modified time,Your team,Points - Your team", "1,anonymous,,2,7,0", "7"},
             {"Correo electrónico,Nombre,Nombre2", "anónimo,,Ana", "Ana"}}) {
        const std::string text = fmt::format("{},Nombre del mapa,Días del grupo\n{},m,3", titles, cells);
        EXPECT_THAT(sheet_of(text).rows, ElementsAre(AnswerRow{who, "m", {.days = 3}})) << titles;
    }
}

TEST(AnswersFile, AChoiceOrAPlainTitleSettlesTwoColumns) {
    EXPECT_EQ(sheet_of("who,map,expected days,days\na,m,1,2").rows.at(0).answer.days, 2);
    const auto sheet =
        classroom::read_answers({"a.csv", "DNI,Curso,map,expected days,student days\n7,B,m,1,2"},
                                {classroom::column_choice("días=Student Days"),
                                 classroom::column_choice("who=curso"), classroom::column_choice("who=dni")});
    EXPECT_THAT(sheet.rows, ElementsAre(AnswerRow{"B 7", "m", {.days = 2}}));
}

TEST(AnswersFile, ReadsTheExercisesOwnWords) {
    const AnswerRow won{"a", "m", {Outcome::victory}};
    const AnswerRow lost{"a", "m", {.infeasible = true}};
    EXPECT_THAT(
        sheet_of(answers_header + "a,m,Es factible\na,m,no factible,0,3\na,m,La misión no es factible.").rows,
        ElementsAre(won, lost, lost));
    EXPECT_THAT(sheet_of("who,map,¿Es factible?\na,m,Sí\na,m,No").rows, ElementsAre(won, lost));
}

TEST(AnswersFile, RoundsDaysUpAndSaysSoOnce) {
    const auto sheet = sheet_of(answers_header + "a,m,,,20.2\na,m,,,\"20,7 días\"\na,m,,,21.0");
    EXPECT_THAT(sheet.rows, ::testing::ElementsAreArray(std::vector(3, AnswerRow{"a", "m", {.days = 21}})));
    ASSERT_EQ(sheet.warnings.size(), 1);
    EXPECT_THAT(sheet.warnings[0].describe("a.csv"), HasSubstr("rounded up"));
}

TEST(AnswersFile, ABadRowSpoilsOnlyItself) {
    for (const auto& [row, cause] : std::vector<std::pair<std::string, std::string>>{
             {"\na,m,victory,1.234,2", "a.csv:3: \"1.234\" under \"survivors\""},
             {"\"a\nb\",m,defeat\na,m,victory,1,two", "a.csv:4: \"two\" under \"days\""},
             {"a,,victory,1,2", "a.csv:2: this row names no map"},
             {",m,victory,1,2", "a.csv:2: this row names no student"},
             {"Peña, Ana,m,victory,1,2", "a.csv:2: this row has more cells"},
             {"\"a,m,defeat", "a.csv:2: a quotation mark"}}) {
        const auto sheet = sheet_of(answers_header + row + "\n\"z\",m,defeat\n");
        ASSERT_EQ(sheet.faults.size(), 1) << row;
        EXPECT_THAT(sheet.faults[0].describe("a.csv"), HasSubstr(cause));
        EXPECT_TRUE(sheet.rows.back() == (AnswerRow{"z", "m", {Outcome::defeat}})) << row;
    }
}

TEST(AnswersFile, RefusesAHeaderThatLeavesDoubt) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "a.csv:1: the header has no column who, map"},
             {"Exam\nwho,outcome,survivors,days\n", "a.csv:2: the header has no column map:"},
             {"who map outcome\na m defeat", "a.csv:1: separate the columns with commas"},
             {"who,map,outcome,survivers\n",
              "a.csv:1: unknown column \"survivers\": did you mean survivors?"},
             {"who,map,days,days\na,m,1,2", "a.csv:1: the header has the column \"days\" twice"},
             {"who,map,real days,my days\na,m,1,2", "\"real days\" and \"my days\" could each be days"},
             {"Student ID,Tutor name,map,days\n1,a,m,2", "choose with --column who=HEADER"},
             {answers_header, "a.csv:1: no answers"},
             {std::string(classroom::most_answers_bytes + 1, 'x'), "limit of 16 MB"}}) {
        EXPECT_THAT([&bytes = text] { sheet_of(bytes); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace warcast::testing
