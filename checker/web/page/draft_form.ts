// The move being made. Its controls last as long as the draft does, so that nothing typed is lost.
import type { Draft, DraftRow } from "../answers";
import type { Deed } from "../calls";
import { button, fill, make, proseOf } from "./dom";

interface Row {
  element: HTMLElement;
  show(row: DraftRow): void;
}

function oddsOf({ result, values }: Draft["odds"][number]): HTMLElement {
  const parts = values.map(({ value, chance }) => {
    const part = make("span", { title: `${value}: ${Math.round(100 * chance)}%` }, make("b", {}, value), `${Math.round(100 * chance)}%`);
    part.style.flexGrow = String(chance);
    return part;
  });
  return make("div", { className: "odds", role: "group", ariaLabel: `Chances of the ${result}` }, ...parts);
}

export class DraftForm {
  readonly element: HTMLElement;
  readonly number: number;
  private readonly rows: Row[];
  private readonly verdict = make("div", { className: "prose", ariaLive: "polite" });
  private readonly comment = make("input", { placeholder: "A comment for the log", ariaLabel: "Comment" });
  private readonly dice = make("input", { placeholder: "Own dice", ariaLabel: "Own dice", title: "If you roll elsewhere, write the dice here. Otherwise Provost rolls." });
  private readonly playButton = button("", () => this.play(), "primary");

  constructor(
    draft: Draft,
    private readonly act: (deed: Deed) => unknown,
    private readonly showRule: (id: string) => void,
  ) {
    this.number = draft.number;
    this.rows = draft.rows.map((row, param) => this.makeRow(row, param));
    this.comment.hidden = !draft.takes_comment;
    const footer = make("footer", {}, this.dice, this.playButton, button("Cancel", () => act({ do: "cancel" })));
    this.element = make("section", { className: "draft", ariaLabel: "The move" }, make("h3", {}, draft.heading), ...this.rows.map((row) => row.element), this.verdict, this.comment, footer);
  }

  play(): void {
    this.act({ do: "play", draft: this.number, comment: this.comment.value, dice: this.dice.value });
  }

  private makeRow(first: DraftRow, param: number): Row {
    const edit = (deed: string, more = {}): unknown => this.act({ do: deed, draft: this.number, param, ...more });
    const focus = make("input", { type: "radio", name: "focus", hidden: !first.on_board, ariaLabel: `Clicks on the map are for ${first.name}` });
    focus.addEventListener("change", () => edit("focus"));
    const options = (lines: string[]): HTMLElement[] => lines.map((line) => make("option", {}, line));
    const list = make("datalist", { id: `offered-${param}` });
    const select = make("select", { ariaLabel: first.name });
    select.addEventListener("change", () => select.selectedIndex > 0 && edit("choose", { line: select.selectedIndex - 1 }));
    const input = make("input", { ariaLabel: first.name, autocomplete: "off", placeholder: first.entry === "path" ? "or type its end" : "" });
    input.setAttribute("list", list.id);
    let isTyping = false;
    input.addEventListener("input", () => (first.entry === "path" ? (isTyping = true) : edit("type", { text: input.value })));
    const takePath = (event: Event): void => {
      if (!isTyping) return;
      isTyping = false;
      // This Enter is for the path, and the next plays the move.
      event.stopPropagation();
      edit("type", { text: input.value });
    };
    input.addEventListener("keydown", (event) => event.key === "Enter" && takePath(event));
    input.addEventListener("blur", takePath);
    return {
      element: make("div", "row", make("label", {}, focus, first.name), first.entry === "choice" ? select : input, list),
      show(row) {
        focus.checked = row.has_focus;
        fill(select, ...options([row.value || row.blank, ...row.lines])).selectedIndex = 0;
        fill(list, ...options(row.entry === "typed" ? row.lines : []));
        if (row.entry === "path" ? !isTyping : document.activeElement !== input) input.value = row.value;
      },
    };
  }

  show(draft: Draft): void {
    for (const [param, row] of draft.rows.entries()) this.rows[param]?.show(row);
    // The rules name the outcome after the rolls and modifiers that lead to it.
    const open = draft.odds.filter(({ values }) => values.length > 1);
    const outcome = open.find(({ result }) => /^outcome$/i.test(result)) ?? open.at(-1);
    fill(this.verdict, outcome && oddsOf(outcome), ...proseOf(draft.verdict, this.showRule));
    if (draft.can_play) this.verdict.firstElementChild?.scrollIntoView({ block: "nearest" });
    this.playButton.textContent = draft.play;
    this.playButton.disabled = !draft.can_play;
    this.playButton.className = draft.can_play && !draft.is_legal ? "danger" : "primary";
    this.dice.hidden = !draft.takes_dice;
  }
}
