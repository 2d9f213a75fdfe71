// The pages that take the map's place: the rules in force, the charts and the score.
import type { Checker } from "./checker";
import { chartOf, coalesced, fill, make, tableOf } from "./dom";

export const rulebookPages = ["Charts", "Status", "Rules"] as const;
export type RulebookPage = (typeof rulebookPages)[number];

export class RulebookView {
  private readonly search = make("input", { type: "search", placeholder: "Words or a number to find", ariaLabel: "Find a rule" });
  private readonly body = make("div");
  readonly element = make("div", { className: "rulebook", hidden: true, tabIndex: 0 }, this.search, this.body);
  private page: RulebookPage = "Rules";
  private marked = "";

  constructor(private readonly checker: Checker) {
    this.search.addEventListener("input", () => this.refresh());
  }

  show(page: RulebookPage, rule = ""): void {
    this.page = page;
    this.marked = rule;
    this.search.hidden = page !== "Rules";
    if (rule) this.search.value = "";
    this.refresh();
  }

  readonly refresh = coalesced(async () => {
    const { rules, charts, status } = await this.checker.call("rulebook", this.search.value);
    const pages: Record<RulebookPage, () => HTMLElement[]> = {
      Rules: () => rules.map(({ id, number, text }) => (id ? make("p", id === this.marked ? "rule marked" : "rule", make("b", {}, number), text) : make("h3", {}, text))),
      Charts: () =>
        charts.flatMap((chart) => [
          make("h3", {}, chart.name, chart.across && ` (across: ${chart.across})`),
          chartOf(chart),
          ...chart.notes.map((note) => make("p", "quiet", note)),
        ]),
      Status: () => (status.length > 0 ? [tableOf([["Whose", "What"], ...status])] : []),
    };
    const parts = pages[this.page]();
    const nothing = this.page === "Rules" && this.search.value ? "No rule has all of those words." : "There is nothing here for this game.";
    fill(this.body, ...parts, parts.length === 0 && make("p", "quiet", nothing));
    this.body.querySelector(".marked")?.scrollIntoView({ block: "center" });
  });
}
