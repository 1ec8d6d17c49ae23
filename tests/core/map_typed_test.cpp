// Maps as people type, paste and export them.
#include <filesystem>

#include "support/map_content.hpp"
#include "support/map_edits.hpp"
#include "support/sandbox.hpp"
#include "support/throws.hpp"

namespace warcast::testing {
namespace {

using namespace std::string_literals;

const std::string in_cells =
    "San Juan;100;Wrives;propio\nÁvila;30;Reralopes;aliado\nZona 1;0;Wrives;enemigo\nLeón;9;Wrives;enemigo\n"
    "San Juan;->;León\nSan Juan;Ávila;10\nÁvila;Zona 1;0\nZona 1;León;7\n";

const std::string in_quotes =
    edited("San Juan", "\"San Juan\"", edited("Zona 1", "\"Zona 1\"", edited(";", " ", in_cells)));

void expect_reads_as(const std::string& clean, const std::string& text, std::size_t warnings = 0) {
    SCOPED_TRACE(text);
    const ParsedMap parsed = read_map({"map.txt", text}, bundled());
    EXPECT_EQ(content_of(parsed.map), content_of(map_of(clean)));
    EXPECT_EQ(parsed.warnings.size(), warnings);
    EXPECT_EQ(content_of(read_map({"map.txt", text}).map), content_of(parsed.map));
}

void expect_first_fault(const std::string& text, std::int64_t line, const std::string& words) {
    SCOPED_TRACE(text);
    const std::vector<Fault> faults = faults_of(text);
    ASSERT_FALSE(faults.empty());
    EXPECT_EQ(faults[0].line, line);
    EXPECT_THAT(faults[0].describe("map.txt"), ::testing::HasSubstr(words));
}

std::string with_each_line(const std::string& before, const std::string& after, const std::string& text) {
    return before + edited("\n", after + "\n" + before, text.substr(0, text.size() - 1)) + after;
}

}  // namespace

TEST(TypedMaps, ReadEveryCombinationOfSeparatorArrowAndDecoration) {
    const std::vector<std::pair<std::string, std::string>> decorations{
        {"", ""},   {"- ", ""},       {"•\t", " // 2"},  {"1. ", "//a"}, {"* `", "`"},
        {"", ";;"}, {"\u200B", "\r"}, {"  ", " # note"}, {"–\u00A0", ""}};
    for (const std::string& text : {in_quotes, in_cells, edited(";", "\t", in_cells),
                                    edited(";", ",", in_cells), edited(";", ", ", in_cells)}) {
        for (const char* arrow : {"->", "-->", "—>", "==>", "⇒", "➡️"}) {
            for (const auto& [before, after] : decorations) {
                expect_reads_as(in_quotes, with_each_line(before, after, edited("->", arrow, text)));
            }
        }
    }
}

TEST(TypedMaps, ReadPastedText) {
    for (const std::string& text : {
             "```text\n"s + reconquest + "```",
             "``` " + edited("\n", " ") + "```",
             edited("\n", " ", edited("4\n1 100", "1 100")),
             edited("\n", " ", edited(" 20\n", " 20 km\n")),
             edited(" -> ", "-->"),
             edited(" -> ", "–>"),
             edited("-> 4", "➔ 4//goal"),
             edited("1 3 20", "1 3 20días\n// 1 4\n//1 4 1\n//5 1 Wrives own"),
             edited(" 100 ", " 1\u200B0\u00AD0 "),
             edited(" ", "\u2009"),
             "sep=;\n" + edited(" ", ";"),
         }) {
        expect_reads_as(reconquest, text);
    }
    expect_reads_as(in_quotes, edited("\n", " ", in_quotes));
    expect_reads_as(in_quotes, edited(";->;", " -> ", in_cells));
    expect_reads_as(in_quotes, with_each_line("\"", "\"", in_cells));
}

TEST(TypedMaps, KeepALineThatAlreadyReadsAsData) {
    expect_reads_as(reconquest, edited("1 2 10", "1 2, 10"));
    const Map map = map_of("a -> a//b\n- a//b 2\na 1 Wrives own\na//b 1 Wrives own\n- 1 Wrives own\n");
    EXPECT_EQ(map.name(map.destination()), "a//b");
    EXPECT_EQ(map.roads().arc_count(), 1);
}

TEST(TypedMaps, MatchAccentsHoweverTheyAreSaved) {
    expect_reads_as(in_quotes, edited("León;7", "Leo\u0301n;7", in_cells));
    expect_reads_as(in_quotes, edited("León;7", "Le\xF3n;7", in_cells));
    expect_reads_as(in_quotes, "\xEF\xBB\xBF" + edited("León;7", "León;7 # m\xE1s", in_cells));
    EXPECT_EQ(map_of(in_cells).names().find("A\u0301vila"), 1);
}

TEST(TypedMaps, KeepTheWarningAboutKilometres) {
    EXPECT_FALSE(map_of(edited(" 20\n", " 20 días\n")).kilometres_warning());
    for (const char* cost : {";10km", ";10 Km.", ";10;kilómetros"}) {
        const Map map = map_of(edited(";10\n", cost + "\n"s, in_cells));
        EXPECT_EQ(content_of(map), content_of(map_of(in_quotes)));
        EXPECT_EQ(map.kilometres_warning().value_or(Fault{}).line, 6);
    }
}

TEST(TypedMaps, SkipTitlesAndHeaders) {
    for (const char* title :
         {"Grupo 2", "Ejercicio 1: la reconquista", "Caso numero 2", "25/12/2030", "=====", "1/2/2030",
          "1.2.2030 Ana", "01-02-2030", "2030-1-2", "1-2030", "Entrega 1/2/2030", "Tarea 1.2 2030"}) {
        expect_reads_as(reconquest, title + "\n"s + reconquest, 1);
    }
    for (const char* title :
         {"Mapa de León", "Camino a León 2", "Ruta de Ávila -> León", "Origen;->;Destino"}) {
        expect_reads_as(in_quotes, title + "\n"s + in_cells, 1);
    }
    for (const char* header :
         {"Origen;Destino;Coste (km)", "Caminos:", "Origen;->;Destino", "Nombre del pueblo;Raza"}) {
        expect_reads_as(in_quotes, edited("San Juan;->", header + "\nSan Juan;->"s, in_cells), 1);
    }
}

TEST(TypedMaps, NeverSkipWhatMayBeARoad) {
    for (const char* road :
         {"San Juan León 1", "avila leon 1", "san juan zona 1 5", "San Jaun León 1", "Avla Leom 1",
          "Sn Juan Leom 1", "ÁvilaLeón 1", "\"San Juan León 1", "Villa Nueva León 1", "Ávila-León: 1",
          "avila leon diez", "San Juan;Soria;1", "San Juan León 1 km"}) {
        expect_first_fault(road + "\n"s + in_quotes, 1, road);
        expect_first_fault(in_quotes + road, 9, road);
    }
    for (const char* road :
         {"12 10", "l 2 10", "1-2 10", "1 2", "1-2 2000", "1-2-2000", "1/2 1999", "1-9 2000", "9-1 2000",
          "(1,2) 2000", "1->2 2000", "1-2: 2000 km", "Camino 1-2 10"}) {
        expect_first_fault(road + "\n"s + reconquest, 1, road);
    }
    expect_first_fault(in_quotes + "Le#n Ávila 4", 9, "Le#n");
    expect_first_fault(in_quotes + "Soria cien Wrives propio", 9, "not a number");
}

TEST(TypedMaps, NameTheRightCause) {
    for (const char* row : {"#N/D;2;10", "#¡REF!,2,10", "1;#DIV/0!;10", "\"#N/A\",2,10", "1\t2\t#¿NOMBRE?"}) {
        expect_first_fault(row + "\n"s + reconquest, 1, "spreadsheet's error");
        expect_first_fault(edited("1 2 10", row), 7, "spreadsheet's error");
    }
    expect_first_fault(edited("propio", "propo", in_cells), 1, "did you mean propio?");
    expect_first_fault(edited(";100;", ";1.000;", in_cells), 1, "reads two ways");
    expect_first_fault(edited(";10\n", ";1,5 km\n", in_cells), 6, "fractional");
    expect_first_fault(edited("Juan;Ávila", "Jaun;Ávila", in_cells), 6, "did you mean \"San Juan\"?");
    expect_first_fault(edited("1 2 10", "1 2 10 horas"), 7, "not a known unit");
    expect_first_fault(edited("1 -> 4", "4 ← 1"), 6, "neither a village nor an arrow");
    expect_first_fault(edited("\n", " ", edited("1 3 20", "1 3")), 1, "a whole map");
    expect_first_fault(edited("\n", " ", edited("aliado", "aliadp")), 1, "did you mean aliado?");
    expect_first_fault("{\\rtf1\n"s + reconquest, 0, "RTF");
    expect_first_fault("%PDF-1.4\n", 0, "PDF");
    expect_first_fault("PK\x03\x04 word/document.xml", 0, "a Word or Writer document");
    expect_first_fault("PK\x03\x04 xl/workbook.xml", 0, "an Excel or Calc spreadsheet");
}

TEST(TypedMaps, RefuseABinaryFileBeforeItsEnd) {
    EXPECT_REFUSED(read_map_file("/dev/zero"), "binary");
    Sandbox sandbox;
    sandbox.write("map.txt", in_utf16(reconquest, false));
    EXPECT_EQ(read_map_file(sandbox.path("map.txt")).bytes, in_utf16(reconquest, false));
    std::filesystem::resize_file(sandbox.path("map.txt"), 1 << 30);
    EXPECT_REFUSED(read_map_file(sandbox.path("map.txt")), "binary");
}

}  // namespace warcast::testing
