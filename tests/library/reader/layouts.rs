//! The ways in which people and programs write a board.

/// A way to write a board: its blank, what stands between cells, around each row (where `#` is the
/// number of the row, `%` its index and `@` its letter), between rows, and around the whole.
pub struct Layout(pub Text, pub Text, pub [Text; 2], pub Text, pub [Text; 2]);

type Text = &'static str;

pub const BARE: [&str; 2] = ["", ""];
pub const PLAIN: Layout = Layout(".", "", BARE, "\n", BARE);
pub const SHEET: Layout = Layout("", ",", BARE, "\n", BARE);
pub const NESTED: Layout = Layout("0", ",", ["[", "]"], ",", ["[", "]"]);

pub const LAYOUTS: &[Layout] = &[
    PLAIN,
    SHEET,
    NESTED,
    // Lines.
    Layout(".", "", BARE, "", BARE),
    Layout("?", "", BARE, "", ["17 ", " 7.2 # hard"]),
    Layout("0", "", BARE, "", ["https://example.org/?board=", "&x=1"]),
    Layout(".", "", BARE, "", ["#", "#easy"]),
    Layout("_", "", BARE, " ", BARE),
    Layout(".", "", BARE, " ", ["1 ", " 5"]),
    Layout(".", "", BARE, "", ["123456789012345678901234,", ""]),
    Layout("0", "", BARE, "/", BARE),
    Layout(".", "", BARE, "|", BARE),
    Layout("0", ",", BARE, ",", BARE),
    Layout("", ";", BARE, ";", BARE),
    Layout("0", " ", BARE, " ", ["12: ", ""]),
    // Grids.
    Layout("-", "", BARE, "\n", ["Grid 07\n", ""]),
    Layout("-", " ", BARE, "\r", BARE),
    Layout("x", " ", BARE, "\n\n", BARE),
    Layout("·", "\u{a0}", BARE, "\r\n", BARE),
    Layout("*", "", BARE, "\n", ["2024-01-15\n", "\nSeed: 123456789"]),
    Layout(".", "", BARE, "\n", ["Title\n---------\n", "\n========="]),
    Layout(".", " ", ["# | ", " | #"], "\n", ["    1 2 3 4 5 6 7 8 9\n", ""]),
    Layout(".", " ", ["@ ", ""], "\n", ["  1 2 3 4 5 6 7 8 9\n", ""]),
    Layout("0", "", ["Row #: ", ""], "\n", BARE),
    Layout("0", " ", BARE, "\n", ["9\n", ""]),
    Layout("0", " ", BARE, "\n", ["1 2 3 4 5 6 7 8 9\n", ""]),
    Layout(" ", " | ", ["| ", " |"], "\n+---+---+---+---+---+---+---+---+---+\n", BARE),
    Layout(" ", "|", ["|", "|"], "\n", BARE),
    Layout("", "|", BARE, "\n", BARE),
    Layout("+", " ", BARE, "\n", BARE),
    Layout("+", "", BARE, "", BARE),
    Layout(".", " ", ["", "  // 534678912"], "\n", BARE),
    Layout("0", " ", ["\"", "\""], " +\n", ["board =\n", ""]),
    Layout(".", "\u{200b}", ["\u{200e}", ""], "\n", BARE),
    Layout(" ", "|", ["|", "|."], "\n", ["\\begin{sudoku}\n", "\n\\end{sudoku}"]),
    Layout("", "|", ["|", "|."], "\n", ["\\begin{sudoku-block}\n", "\n\\end{sudoku-block}"]),
    Layout(" ", " │ ", ["│ ", " │   press q to quit"], "\n", BARE),
    // Markdown.
    Layout(".", "", BARE, "", ["- **", "**"]),
    Layout("0", "", BARE, "", ["_", "_"]),
    Layout(" ", " | ", ["| ", " |"], "\n", ["| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|-|\n", ""]),
    Layout(" ", " | ", ["| # | ", " |"], "\n", ["| |1|2|3|4|5|6|7|8|9|\n|---|---|---|\n", ""]),
    Layout(".", "", BARE, "\n", ["```text\n", "\n```"]),
    // Spreadsheets.
    Layout("", "\t", BARE, "\r\n", BARE),
    Layout("", "\",\"", ["\"", "\""], "\n", BARE),
    Layout("", ", ", BARE, "\n", BARE),
    Layout("", ";", ["", ";"], "\n", ["sep=;\n", ""]),
    Layout("", ",", ["", ",checked"], "\n", BARE),
    Layout("", ",", ["#,", ""], "\n", [",1,2,3,4,5,6,7,8,9\n", ""]),
    Layout("", ",", ["@,", ""], "\n", [",c1,c2,c3,c4,c5,c6,c7,c8,c9\n", ""]),
    Layout("0", ",", BARE, "\n", ["0,1,2,3,4,5,6,7,8\n", ""]),
    Layout("", ",", ["%,", ""], "\n", [",0,1,2,3,4,5,6,7,8\n", ""]),
    Layout("", ",", BARE, "\n", ["Puzzle 1,,,,,,,,\n", ""]),
    Layout("0", ",", [",,", ","], "\n", ["My sudoku,,,,,,,,,,\n,,,,,,,,,,,\n", "\n,,,,,,,,,,,"]),
    Layout("", ",", BARE, "\n", ["My sudoku,,,,,,,,\n,,,,,,,,\n", ""]),
    Layout(" ", " & ", ["", " \\\\"], "\n", BARE),
    // Programs.
    Layout("", ",", BARE, ",\n", ["[", "]"]),
    Layout("", ",", ["[", "]"], ",\n", ["[", "]"]),
    Layout("_", "", ["  \"", "\""], " ++\n", ["board =\n", ""]),
    Layout(".", " ", ["  \"", "\\n\""], "\n", ["const char *board =\n", ";"]),
    Layout("0", "", ["<row>", "</row>"], "", ["<grid>", "</grid>"]),
    Layout("None", ", ", ["    (", "),"], "\n", ["BOARD = (\n", "\n)"]),
    Layout("-1", ", ", ["\t\t{", "}, // row #"], "\n", ["int board[9][9] = {\n", "\n};"]),
    Layout("0", ", ", ["vec![", "]"], ",\n", ["let board: Vec<Vec<u8>> = vec![", "];"]),
    Layout("0", " ", ["[", "]"], "\n ", ["[", "]"]),
    Layout("0", ". ", ["[", ".]"], "\n ", ["array([", "])"]),
    Layout("0", "E+00;", ["", "E+00"], "\n", BARE),
    Layout("0", ".0,", ["", ".0"], "\n", BARE),
    Layout("0", ".000e+00 ", ["", ".000e+00"], "\n", BARE),
    Layout(" ", "', '", ["['", "']"], ",\n", ["[", "]"]),
    Layout(" ", "' '", ["['", "']"], "\n ", ["[", "]"]),
    Layout("\"\"", " ", ["new int[] {", "}"], ",\n", ["{\n", "\n}"]),
    Layout("''", " ", BARE, ";\n", ["A = [", "]"]),
    Layout("", "\"\", \"\"", ["[\"\"", "\"\"]"], ", ", ["7,\"[", "]\""]),
    Layout("", ",", BARE, "\n", ["'''", "'''"]),
    Layout("⬜", "\u{fe0f}\u{20e3}", BARE, "\n", BARE),
    Layout("0", " ", BARE, "; ", ["A = [", "];"]),
    Layout("0", ", ", ["\t", ","], "\n", ["[\n", "\n]"]),
    Layout("null", ",\n  ", BARE, ",\n  ", ["{\n \"cells\": [\n  ", "\n ]\n}"]),
    Layout(".", "", ["\"", "\""], ", ", ["{\"rows\": [", "]}"]),
    Layout(".", "", ["  \"", "\""], ",\n", ["[\n", "\n]"]),
    Layout(".", "", BARE, "\\n", ["{\"grid\": \"", "\"}"]),
    Layout("0", "", ["  \"", "\""], " +\n", ["String board =\n", ";"]),
    Layout(".", "", ["  - '", "'"], "\n", ["puzzle:\n", ""]),
    Layout("0", ", ", ["- [", "]"], "\n", ["puzzle:\n", ""]),
];

impl Layout {
    pub fn rows(&self, line: &str) -> Vec<String> {
        let Self(blank, between, [before, after], ..) = self;
        let row = |(number, cells): (u8, &[u8])| {
            let cell = |&cell| char::from(cell).to_string().replace('.', blank);
            let cells = cells.iter().map(cell).collect::<Vec<_>>().join(between);
            let letter = char::from(b'@' + number).to_string();
            format!("{before}{cells}{after}")
                .replace('#', &number.to_string())
                .replace('%', &(number - 1).to_string())
                .replace('@', &letter)
        };
        (1..).zip(line.as_bytes().chunks(9)).map(row).collect()
    }

    pub fn join(&self, rows: &[String]) -> String {
        format!("{}{}{}", self.4[0], rows.join(self.3), self.4[1])
    }

    pub fn write(&self, line: &str) -> String {
        self.join(&self.rows(line))
    }
}
