// What the C library answers. docs/library.md describes each.

export type Verdict = "legal" | "illegal" | "incomplete" | "unusable";
export type Box = [x: number, y: number, width: number, height: number];

export interface Paragraph {
  text: string;
  style: "plain" | "heading" | "quiet" | "quote" | "good" | "doubt" | "alarm";
  depth: number;
  /** The id of the rule to which `link`, the start of the text, leads. */
  rule: string;
  link: string;
}

export interface Button {
  id: number;
  label: string;
  help: string;
  errand: "" | "end-turn" | "play-through";
  menu: Button[];
}

export interface Field {
  key: string;
  label: string;
  entry: "line" | "choice" | "flag";
  value: string;
  help: string;
  choices: string[];
  captions: string[];
  only_with: { key: string; value: string } | null;
}

export interface Line {
  number: string;
  text: string;
  place: number;
  kind: string | null;
  aside: boolean;
}

export interface Lettering {
  size: number;
  color: string;
  bold: boolean;
  align: number;
  rise: number;
  room: number;
  wraps: boolean;
  halo: boolean;
}

export type Stroke =
  | ["save"]
  | ["restore"]
  | ["shift", x: number, y: number, factor: number]
  | ["turn", degrees: number]
  | ["clip", path: string]
  | ["fill", path: string, color: string]
  | ["stroke", path: string, color: string, width: number, dashes: number[]]
  | ["text", text: string, x: number, y: number, lettering: Lettering]
  | ["labels", labels: [string, number, number][], size: number, color: string]
  | ["picture", id: number, ...Box]
  | ["stamp", id: string, x: number, y: number];

export interface Drawing {
  width: number;
  height: number;
  strokes: Stroke[];
  stamps: Record<string, Drawing>;
  /** Their media types, by id. */
  pictures: Record<string, string>;
}

export interface Scene {
  extent: Box;
  span: number;
  drawing?: Drawing;
  about?: string;
  /** Where a press may start a drag. */
  handles?: Box[];
}

export interface Chart {
  name: string;
  across: string;
  rows: string[][];
  notes: string[];
  row: number | null;
  column: number | null;
}

export interface DraftRow {
  id: string;
  name: string;
  entry: "path" | "typed" | "choice";
  on_board: boolean;
  has_focus: boolean;
  value: string;
  blank: string;
  lines: string[];
}

export interface Draft {
  number: number;
  heading: string;
  rows: DraftRow[];
  verdict: Paragraph[];
  odds: { result: string; values: { value: string; chance: number }[] }[];
  play: string;
  can_play: boolean;
  is_legal: boolean;
  takes_dice: boolean;
  takes_comment: boolean;
}

export interface Sending {
  name: string;
  log: string;
  turn: string;
}

export interface Play {
  /** Null for a game that is not kept. */
  id: string | null;
  who: string;
  is_own_turn: boolean;
  is_present: boolean;
  is_briefing: boolean;
  pause: number;
  seats: string[];
  seat: number;
  can_undo: boolean;
  can_redo: boolean;
  question: string;
  sending: Sending | null;
  menu: Button[];
  draft: Draft | null;
}

export interface Counters {
  heading: string;
  rows: { title: string; details: string; chosen: boolean; faces: Drawing[]; button: number | null }[];
  chart: Chart | null;
}

export interface Digest {
  file: string;
  summary: string;
  sections: { title: string; lead: number; lines: { text: string; step: number; place: number }[] }[];
}

export interface View {
  title: string;
  verdict: Verdict;
  headline: string;
  counts: string;
  /** These two change when the list of moves does, and when the map must be drawn afresh. */
  record: number;
  position: number;
  lines: number;
  line: number;
  findings: Line[];
  digests: Digest[];
  place: number;
  last_place: number;
  sheets: string[];
  look_at: { sheet: number; x: number; y: number } | null;
  moment: string;
  prose: Paragraph[];
  buttons: Button[];
  extras: Button[];
  commands: Button[];
  counters: Counters;
  message: { text: string; tone: "news" | "refusal" } | null;
  form: { title: string; fields: Field[] } | null;
  /** Null for a game that is played in VASSAL. */
  play: Play | null;
}

export interface Rulebook {
  rules: { id: string; number: string; text: string }[];
  charts: Chart[];
  status: [string, string][];
}

export interface Shelf {
  games: { id: string; title: string; seat: string; who: string; what: string; is_own_turn: boolean; days: number | null }[];
  modules: { id: string; name: string; bytes: number }[];
  key: string | null;
}

export interface Opened {
  news: string;
  missing: string | null;
  view: View | null;
}

export interface NewGame {
  modules: { id: string; name: string }[];
  module: string;
  about: string;
  variants: { id: string; name: string; about: string; chosen: boolean }[];
  fields: Field[];
}

export interface AuditedGame {
  id: string;
  title: string;
  players: string;
  verdict: Verdict;
  moves: number;
  faults: string;
  findings: string[];
  time_used: string;
  status: string;
}

export interface Audit {
  name: string;
  verdict: Verdict;
  counts: string;
  games: AuditedGame[];
  standings: string[][];
  tie_breaks: string;
  results: string[][];
  to_rule: string[];
  late: string[];
  not_handed_in: string[];
  passed_over: string[];
  dice: string[];
  games_csv: string;
  standings_csv: string;
  report: string;
}
