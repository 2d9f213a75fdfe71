// Beside the map: what is said of this moment, what may be done, and the counters.
import type { Button, Counters, View } from "../answers";
import type { Deed } from "../calls";
import { button, chartOf, fill, make, proseOf, refill } from "./dom";
import { DraftForm } from "./draft_form";
import type { Painter } from "./painter";

export interface Board {
  act(deed: Deed): unknown;
  press(offered: Button): void;
  showRule(id: string): void;
}

export class TurnPane {
  private readonly who = make("h2", { className: "who", ariaLive: "polite" });
  private readonly moment = make("p", "quiet");
  private readonly prose = make("div", "prose");
  private readonly buttons = make("div", "buttons");
  private readonly drafting = make("div");
  private readonly counters = make("section", "counters");
  readonly element = make("section", { className: "pane turn", ariaLabel: "This moment", tabIndex: -1 }, this.who, this.moment, this.prose, this.drafting, this.buttons, this.counters);
  form: DraftForm | undefined;
  private listed = "";

  constructor(
    private readonly board: Board,
    private readonly painter: Painter,
  ) {}

  show(view: View): void {
    const { board } = this;
    this.who.textContent = view.play?.is_present || view.play?.is_briefing ? view.play.who : "";
    this.who.classList.toggle("good", view.play?.is_own_turn ?? false);
    this.moment.textContent = view.moment;
    refill(this.prose, ...proseOf(view.prose, board.showRule));
    const buttonOf = (offered: Button): HTMLElement =>
      button(offered.label, () => board.press(offered), { title: offered.help, className: offered.errand ? "primary" : "" });
    refill(this.buttons, ...[...view.extras, ...view.buttons].map(buttonOf));
    const draft = view.play?.draft;
    if (draft?.number !== this.form?.number) {
      this.form = draft ? new DraftForm(draft, board.act, board.showRule) : undefined;
      refill(this.drafting, this.form?.element);
      this.element.scrollTop = 0;
    }
    if (draft) this.form?.show(draft);
    this.showCounters(view.counters);
  }

  private showCounters({ heading, rows, chart }: Counters): void {
    const before = [...this.counters.querySelectorAll(".faces")];
    const listed = JSON.stringify(rows.map((row) => row.faces));
    const areSame = listed === this.listed;
    this.listed = listed;
    const items = rows.map((row, place) => {
      const faces = (areSame && before[place]) || make("span", "faces");
      if (!areSame) void Promise.all(row.faces.map((face) => this.painter.paint(face))).then((drawn) => fill(faces, ...drawn));
      const words = make("span", {}, make("strong", {}, row.title), make("small", {}, row.details));
      if (row.button === null) return make("div", "counter", faces, words);
      const choose = (): unknown => this.board.act({ do: "press", button: row.button });
      return fill(button("", choose, { className: "counter", ariaPressed: String(row.chosen) }), faces, words);
    });
    refill(this.counters, make("h3", {}, heading), chart && chartOf(chart), ...items);
  }
}
