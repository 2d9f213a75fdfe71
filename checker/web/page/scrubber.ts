import type { View } from "../answers";
import { button, make } from "./dom";

export type Jump = "start" | "back" | "forward" | "end" | "finding";

/** A slider through the game, with buttons to step. */
export class Scrubber {
  private readonly slider = make("input", { type: "range", min: "0", ariaLabel: "Moment of the game" });
  private readonly buttons = new Map<Jump, HTMLButtonElement>();
  readonly element: HTMLElement;
  private view: View | undefined;

  constructor(private readonly goTo: (place: number) => void) {
    const stepper = (jump: Jump, sign: string, title: string): HTMLElement => {
      const made = button(sign, () => this.jump(jump), { className: `repeats ${jump}`, title, ariaLabel: title.replace(/ \(.*/, "") });
      this.buttons.set(jump, made);
      return made;
    };
    this.slider.addEventListener("input", () => goTo(this.slider.valueAsNumber));
    this.element = make(
      "div",
      "scrubber",
      stepper("start", "«", "To the start (Home)"),
      stepper("back", "‹", "A move back (Page Up)"),
      stepper("forward", "›", "A move forward (Page Down)"),
      stepper("end", "»", "To the end (End)"),
      this.slider,
      stepper("finding", "Next Finding", "Next Finding (N)"),
    );
  }

  private targetOf(jump: Jump): number | undefined {
    if (!this.view) return undefined;
    const { place, last_place: last, findings, play } = this.view;
    const places = findings.map((finding) => finding.place).toSorted((a, b) => a - b);
    const finding = places.find((other) => other > place) ?? places[0];
    const target = { start: 0, back: Math.max(place - 1, 0), forward: Math.min(place + 1, last), end: last, finding }[jump];
    return target !== place || play?.is_briefing ? target : undefined;
  }

  jump(jump: Jump): void {
    const target = this.targetOf(jump);
    if (target !== undefined) this.goTo(target);
  }

  show(view: View): void {
    this.view = view;
    this.slider.max = String(view.last_place);
    if (!this.slider.matches(":active")) this.slider.value = String(view.place);
    for (const [jump, made] of this.buttons) made.ariaDisabled = String(this.targetOf(jump) === undefined);
  }
}
