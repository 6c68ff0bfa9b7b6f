// Plain data, in the form in which the library stores it.

/** The name of a cell, such as `"r1c2"` for row 1, column 2. */
export type Cell = string;

/** The name of a house, such as `"row 3"`, `"box 5"` or `"the diagonal from r1c1"`. */
export type House = string;

/** The name of a technique, such as `"naked-pair"`. Later releases may add more. */
export type Technique = string;

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export type Symmetry =
  | "none"
  | "half-turn"
  | "quarter-turn"
  | "left-right"
  | "top-bottom"
  | "diagonal"
  | "anti-diagonal"
  | "both-axes"
  | "both-diagonals"
  | "eightfold";

export type NoteKind = "corner" | "centre" | "center";

/** How much a hint gives away: the technique, where to look, or all of it. */
export type Stage = "nudge" | "focus" | "answer";

export interface Candidate {
  cell: Cell;
  digit: number;
}

/** The claim that a cell holds a digit, or that it does not. */
export interface Statement extends Candidate {
  holds: boolean;
}

/** An arrow in a chain: `to` follows from `from`. */
export interface Link {
  from: Statement;
  to: Statement;
  house: House | null;
  /** Which of the step's cases it belongs to, from 0. */
  case: number;
}

/** The claim that one of some cells holds a digit, or that none does. */
export interface ChainNode {
  digit: number;
  cells: Cell[];
  holds: boolean;
  house: House | null;
}

/** Some cells, and the candidates that they have between them. */
export interface Subset {
  cells: Cell[];
  digits: number[];
}

/** One deduction. It has either a `placement` or `eliminations`. */
export interface Step {
  version: number;
  technique: Technique;
  /** The step as a sentence. */
  text: string;
  /** A chain in Eureka notation. */
  eureka: string | null;
  placement: Candidate | null;
  eliminations: Candidate[];
  /** The cells of the pattern. */
  cells: Cell[];
  digits: number[];
  houses: House[];
  links: Link[];
  /** The fins of a fish, and the like. */
  extras?: Candidate[];
  /** How a unique rectangle is avoided. */
  uniqueness?:
    | (Subset & { kind: "one-cell" | "one-digit" | "naked-set" | "hidden-set" | "locked-digit" })
    | null;
  nodes?: ChainNode[];
  /** Almost locked sets. */
  subsets?: Subset[];
  /** The rules that the step rests on, each with its index among the board's. */
  rules?: (Rule & { index: number })[];
  /** The cells outside the houses of a sum, or on the other side of leftovers. */
  other_cells?: Cell[];
  /** What the `houses` add up to. */
  house_total?: number;
  /** What is left for the `cells`, less the `other_cells`. */
  sum?: number;
  /** The combinations of a cage or a renban line. */
  sets?: number[][];
  /** For each of the `houses`, the digits that it has only in that cage or line. */
  locked?: number[][];
  /** Cells with their least candidate. */
  floors?: Candidate[];
  /** Cells with their greatest candidate. */
  ceilings?: Candidate[];
  /** What is left in those cells that keep fewer candidates than they lose. */
  remaining?: Candidate[];
  /** The sums of the cages that are set against the `house_total`. */
  cage_sums?: number[];
  /** The digits that are added up, and those with which the cages stick out. */
  known?: Candidate[];
  known_outside?: Candidate[];
  /** Irregular regions, each with the cell by which the text names it. */
  landmarks?: [House, Cell][];
  /** The parts of a run of pairs, or what follows in a contradiction from the eliminated digit. */
  steps?: Step[];
  dead_end?: DeadEnd;
}

/** Where a contradiction ends. */
export type DeadEnd =
  | { kind: "no-candidate"; cell: Cell }
  | { kind: "no-place"; house: House; digit: number }
  | { kind: "broken-rule"; cells: Cell[]; digits: number[] };

/** One stage of a hint: what to say, and what to highlight. */
export interface Cue {
  stage: Stage;
  /** One sentence, or at the last stage one line for each step. */
  text: string;
  technique: Technique | null;
  cells: Cell[];
  houses: House[];
  digits: number[];
  /** At the last stage, the candidates of the pattern. */
  candidates: Candidate[];
  /** At the last stage, the candidates to strike out. */
  eliminations: Candidate[];
  /** At the last stage, the digit to place. */
  placement: Candidate | null;
  /** Sets of cells to frame: almost locked sets, or the cages and lines of the step. */
  frames?: Cell[][];
  /** What a chain takes as true or false, and the arrows between those. */
  nodes?: ChainNode[];
  links?: [from: ChainNode, to: ChainNode][];
  /** In a hint's `cues`, each cell's candidates before the step, in reading order. */
  marks?: number[][];
  /** Within a contradiction, the supposed digit and those that have followed from it. */
  supposed?: Candidate[];
}

/** A mistake, or else the way to the next digit. */
export interface Hint {
  version: number;
  kind: "other-puzzle" | "wrong-digits" | "wrong-marks" | "solved" | "steps";
  text: string;
  /** The cells with mistakes. */
  cells: Cell[];
  steps: Step[];
  stages: [nudge: Cue, focus: Cue, answer: Cue];
  /** The answer, one step at a time. */
  cues: Cue[];
}

/** What a cell of a game shows. */
export interface CellState {
  cell: Cell;
  /** The given or the entry. */
  digit: number | null;
  given: boolean;
  corner: number[];
  centre: number[];
  struck: number[];
  /** The digits that no cell in sight holds, less those struck. */
  candidates: number[];
  /** Whether it breaks a rule. */
  conflict: boolean;
  /** Whether its entry differs from the solution. */
  mistake: boolean;
}

/** What `Board.verify` finds. */
export interface Verdict {
  kind:
    | "no-board"
    | "incomplete"
    | "given-changed"
    | "rule-broken"
    | "not-published"
    | "unjudged"
    | "correct";
  /** `null` if a rule that is only in words could decide. */
  correct: boolean | null;
  /** The cells at fault. */
  cells: Cell[];
  text: string;
}

/** A rule beyond rows, columns and regions. */
export type Rule =
  | { rule: "anti_knight" | "anti_king" | "non_consecutive" }
  | { rule: "distinct" | "odd" | "even"; cells: Cell[] }
  | { rule: "thermometer" | "renban" | "palindrome" | "between" | "region_sum"; cells: Cell[] }
  | { rule: "cage" | "sum" | "pair_sum" | "sandwich" | "x_sum"; sum: number; cells: Cell[] }
  | { rule: "difference" | "ratio" | "whisper"; by: number; cells: Cell[] }
  | { rule: "quadruple" | "candidates"; digits: number[]; cells: Cell[] }
  | { rule: "arrow"; circle: Cell[]; cells: Cell[] }
  | { rule: "skyscraper"; count: number; cells: Cell[] }
  | { rule: "all_marked"; differences: number[]; ratios: number[]; sums: number[] }
  | { rule: "relation"; pairs: "consecutive" | "all"; allowed: number[][]; cells: Cell[] };

/** Some of a board's givens, by their cells, and of its rules, by their index. */
export interface Clues {
  givens: Cell[];
  rules: number[];
}

/** A board as JSON. */
export interface BoardRecord {
  version: number;
  size: number;
  /** The region of each cell, from 0. It is left out for the usual boxes. */
  regions?: number[] | "none";
  /** Where grids overlap, the top left cell of each. */
  grids?: Cell[];
  /** The digits in reading order, with 0 for an empty cell, and `null` in a gap between grids. */
  givens: (number | null)[];
  rules: Rule[];
  title?: string;
  author?: string;
  /** The rules in the setter's words. They are carried, but not understood. */
  rules_text?: string;
  /** Beside any of those, the published solution. */
  solution?: (number | null)[];
}
