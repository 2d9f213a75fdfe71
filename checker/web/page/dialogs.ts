import type { Field } from "../answers";
import { type Child, button, fill, make } from "./dom";

export const banner = make("div", { className: "banner", role: "alert" });

/** With no text, the last message goes. */
export function tell(text: string, tone: "news" | "refusal" = "refusal"): void {
  banner.className = `banner ${tone}`;
  fill(banner, text && make("p", {}, text), text && button("×", () => tell(""), { className: "plain", ariaLabel: "Dismiss" }));
}

export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const dialog = make("dialog", { ariaLabel: title }, make("h2", {}, title), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export interface Way {
  label: string;
  help?: string;
  go(): unknown;
}

/** A list of things to do, of which he picks one or none. */
export function choose(title: string, ways: Way[], note = ""): void {
  const wayButton = ({ label, help, go }: Way): HTMLElement =>
    button(make("span", {}, make("strong", {}, label), help && help !== label && make("small", {}, help)), () => {
      dialog.close();
      go();
    });
  const dialog = openDialog(title, note && make("p", "quiet", note), make("div", "ways", ...ways.map(wayButton)), make("footer", {}, button("Cancel", () => dialog.close())));
}

export function selectOf(captions: string[], chosen: number, label = ""): HTMLSelectElement {
  const select = make("select", label ? { ariaLabel: label } : {}, ...captions.map((caption) => make("option", {}, caption)));
  select.selectedIndex = chosen;
  return select;
}

/** A control for each field, and a way to read them. */
export function controlsFor(fields: Field[]): { rows: HTMLElement[]; answers(): Record<string, string> } {
  const readers = new Map<string, () => string>();
  const greyings: (() => void)[] = [];
  const greyOutIdleFields = (): void => greyings.forEach((grey) => grey());
  const rows = fields.map(({ key, label, entry, value, help, choices, captions, only_with }) => {
    let control: HTMLSelectElement | HTMLInputElement;
    if (only_with) greyings.push(() => (control.disabled = readers.get(only_with.key)?.() !== only_with.value));
    if (entry === "choice") {
      const select = (control = selectOf(captions, Math.max(choices.indexOf(value), 0), label));
      readers.set(key, () => choices[select.selectedIndex] ?? "");
      select.addEventListener("change", greyOutIdleFields);
    } else {
      const input = (control = make("input", entry === "flag" ? { type: "checkbox", checked: value === "true" } : { value, autocomplete: "off" }));
      input.ariaLabel = label;
      readers.set(key, () => (entry === "flag" ? String(input.checked) : input.value));
    }
    return make("label", entry === "flag" ? "field flag" : "field", make("span", {}, label), control, help && make("small", {}, help));
  });
  greyOutIdleFields();
  return { rows, answers: () => Object.fromEntries([...readers].map(([key, read]) => [key, read()])) };
}

/** Gives the answers, or null if he cancels. */
export function askFor(title: string, fields: Field[], refusal: string): Promise<Record<string, string> | null> {
  const { rows, answers } = controlsFor(fields);
  const footer = make("footer", {}, button("Cancel", () => dialog.close()), make("button", { className: "primary", value: "ok" }, "OK"));
  const dialog = openDialog(title, make("form", { method: "dialog" }, ...rows, refusal && make("p", "alarm", refusal), footer));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "ok" ? answers() : null)));
}
