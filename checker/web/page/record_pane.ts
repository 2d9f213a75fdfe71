// The findings, a VASSAL game's digest, and the moves.
import type { Digest, Line, View } from "../answers";
import type { Checker } from "./checker";
import { button, coalesced, fill, make, refill } from "./dom";

/** Telling a move means judging it again, so only those near the one in view are asked for. */
const linesAtOnce = 120;

export class RecordPane {
  private readonly findings = make("section", { ariaLabel: "Findings" });
  private readonly digests = make("section", { ariaLabel: "Digest" });
  private readonly moves = make("section", { ariaLabel: "Moves" });
  readonly element = make("section", { className: "pane record", ariaLabel: "The record", tabIndex: -1 }, make("div", "lead", this.findings, this.digests), this.moves);
  private view: View | undefined;
  private first = 0;
  private shown = "";

  constructor(
    private readonly checker: Checker,
    private readonly goTo: (place: number) => void,
  ) {
    this.moves.className = "moves";
  }

  show(view: View): void {
    const isNew = view.record !== this.view?.record;
    const hasMoved = isNew || view.place !== this.view?.place;
    this.view = view;
    if (isNew) {
      const lines = view.findings.slice(0, 500).map((line) => this.lineOf(line));
      fill(this.findings, make("h3", {}, "Findings"), ...lines, lines.length === 0 && make("p", "quiet", "None."));
      fill(this.digests, ...view.digests.toReversed().map((digest) => this.digestOf(digest)));
    }
    if (!hasMoved) return;
    if (view.line < this.first || view.line >= this.first + linesAtOnce) this.first = Math.max(view.line - linesAtOnce / 2, 0);
    this.listMoves();
  }

  private lineOf({ number, text, place, kind, aside }: Line): HTMLElement {
    if (aside) return make("p", "aside", text);
    // Not by colour alone.
    const [className, sign] = kind === null || kind === "note" ? ["", ""] : kind === "unchecked" ? ["doubt", " ?"] : ["alarm", " !"];
    const line = fill(button("", () => this.goTo(place), `line ${className}`), make("span", "number", number + sign), make("span", {}, text));
    line.dataset["place"] = String(place);
    return line;
  }

  private digestOf({ file, summary, sections }: Digest): HTMLElement {
    const parts = sections.flatMap(({ title, lead, lines }) => {
      const all = lines.map(({ text, step, place }) => this.lineOf({ number: step > 0 ? String(step) : "", text, place, kind: null, aside: false }));
      const more = all.length > lead && make("details", {}, make("summary", {}, `${all.length - lead} more`), ...all.slice(lead));
      return [make("h4", {}, title), ...all.slice(0, lead), more];
    });
    return make("div", {}, make("h3", {}, `Digest of ${file}`), make("p", "summary", summary), ...parts);
  }

  private readonly listMoves = coalesced(async () => {
    const { view, first } = this;
    if (!view) return;
    if (this.shown !== `${view.record} ${first}`) {
      const { lines } = await this.checker.call("timeline", first, linesAtOnce);
      this.shown = `${view.record} ${first}`;
      const turnTo = (label: string, line: number): HTMLElement =>
        button(label, () => {
          this.first = Math.max(line, 0);
          this.listMoves();
        });
      const later = first + linesAtOnce < view.lines && turnTo("Later Moves", first + linesAtOnce);
      refill(this.moves, make("h3", {}, "Moves"), first > 0 && turnTo("Earlier Moves", first - linesAtOnce), ...lines.map((line) => this.lineOf(line)), later);
      this.moves.scrollTop = 0;
    }
    for (const line of this.element.querySelectorAll<HTMLElement>(".line")) line.ariaCurrent = String(line.dataset["place"] === String(view.place));
    this.moves.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  });
}
