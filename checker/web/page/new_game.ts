import type { NewGame, View } from "../answers";
import type { NewGameRequest } from "../calls";
import type { Checker } from "./checker";
import { controlsFor, selectOf } from "./dialogs";
import { button, make, refill } from "./dom";

export async function newGameScreen(checker: Checker, begin: (view: View) => void): Promise<HTMLElement> {
  const element = make("main", { className: "sheet", tabIndex: -1 });
  const ask = async (request: NewGameRequest): Promise<void> => {
    const focused = document.activeElement?.id;
    show(await checker.call("newGame", request));
    if (focused) document.getElementById(focused)?.focus();
  };
  const show = ({ modules, module, about, variants, fields }: NewGame): void => {
    const { rows, answers } = controlsFor(fields);
    const list = selectOf(modules.map(({ name }) => name), modules.findIndex(({ id }) => id === module), "Module");
    list.id = "module";
    list.addEventListener("change", () => ask({ module: modules[list.selectedIndex]?.id ?? module }));
    const ticks = variants.map(({ id, name, about: text, chosen }) => {
      const tick = make("input", { type: "checkbox", checked: chosen, id: `variant-${id}`, ariaLabel: name });
      tick.addEventListener("change", () => ask({ module, toggle: id, answers: answers() }));
      return make("label", "field flag", make("span", {}, name), tick, make("small", {}, text));
    });
    const start = async (): Promise<void> => begin((await checker.call("start", { module, answers: answers() })).view);
    const rules = make("section", "card", make("label", "field", make("span", {}, "Module"), list, make("small", {}, about)), ticks.length > 0 && make("h2", {}, "Variants"), ...ticks);
    const players = make("section", "card", ...rows, make("div", "buttons", button("Start", start, "primary"), make("a", { className: "button", href: "#" }, "Cancel")));
    refill(element, make("h1", {}, "New Game"), make("div", "cards", rules, players));
  };
  await ask({ prefer: "crossing" });
  return element;
}
