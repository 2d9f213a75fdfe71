// Builds the page from elements and text nodes. Nothing is ever parsed as HTML, so a stranger's text stays text.
import type { Chart, Paragraph } from "../answers";

export type Child = Node | string | null | undefined | false;

type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML" | "style">>;

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

/** The properties may be just its classes. */
export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: string | Properties<Tag> = {}, ...children: Child[]): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), typeof properties === "string" ? { className: properties } : properties), ...children);
}

export function button(label: Child, press: () => unknown, properties: string | Properties<"button"> = {}): HTMLButtonElement {
  const made = make("button", properties, label);
  made.type = "button";
  made.addEventListener("click", (event) => {
    // The second click of a double click would land on whatever has taken the button's place.
    if (event.detail < 2 || made.classList.contains("repeats")) press();
  });
  return made;
}

/** Fills it afresh, and gives the keyboard back to the control of the same name, or else to the first. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const before = parent.contains(document.activeElement) ? document.activeElement : null;
  fill(parent, ...children);
  if (!before) return;
  const controls = [...parent.querySelectorAll<HTMLElement>("button:enabled, select, input")];
  const next = controls.find((control) => control.textContent === before.textContent) ?? parent.closest<HTMLElement>("[tabindex]");
  next?.focus({ preventScroll: true });
}

export function proseOf(paragraphs: Paragraph[], showRule: (id: string) => void): HTMLElement[] {
  return paragraphs.map(({ text, style, depth, rule, link }) => {
    const paragraph = make("p", style, link && button(link, () => showRule(rule), "link"), text.slice(link.length));
    paragraph.style.marginInlineStart = `${0.8 * Math.min(depth, 6)}rem`;
    return paragraph;
  });
}

/** The first row holds the headings. */
export function tableOf([headings = [], ...rows]: Child[][], className = "list"): HTMLElement {
  const head = make("thead", {}, make("tr", {}, ...headings.map((cell) => make("th", { scope: "col" }, cell))));
  const body = make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell)))));
  return make("div", "scrolls", make("table", className, head, body));
}

export function chartOf(chart: Chart): HTMLElement {
  const table = tableOf(chart.rows, "chart");
  for (const [row, line] of [...table.querySelectorAll("tr")].entries()) {
    for (const [column, cell] of [...line.cells].entries()) {
      const hits = Number(row - 1 === chart.row) + Number(column - 1 === chart.column);
      cell.className = ["", "in-line", "chosen"][hits] ?? "";
    }
  }
  return table;
}

/** Runs the work for the latest wish, and never twice at once. */
export function coalesced(work: () => Promise<void>): () => void {
  let isRunning = false;
  let isWanted = false;
  const run = async (): Promise<void> => {
    isRunning = true;
    isWanted = false;
    try {
      await work();
    } finally {
      isRunning = false;
      if (isWanted) void run();
    }
  };
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}
