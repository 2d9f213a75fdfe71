// The first screen: a place to drop files, and what the browser keeps.
import type { Shelf } from "../answers";
import type { Checker } from "./checker";
import { choose, openDialog, tell } from "./dialogs";
import { type Child, button, make, refill } from "./dom";
import { type Handful, download, pasted, pick } from "./files";
import { copy } from "./sending";

export interface Doors {
  take(handful: Handful): void;
  openSample(): void;
}

export function askForText(take: (handful: Handful) => void): void {
  const box = make("textarea", { rows: 12, placeholder: "The whole mail will do.", ariaLabel: "The turn", spellcheck: false });
  const open = (): void => {
    dialog.close();
    take(pasted(box.value));
  };
  const dialog = openDialog("Paste a Turn", box, make("footer", {}, button("Cancel", () => dialog.close()), button("Open", open, "primary")));
}

function card(title: string, text: string, ...children: Child[]): HTMLElement {
  return make("section", "card", make("h2", {}, title), make("p", "quiet", text), ...children);
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export class Home {
  private readonly games = make("div");
  private readonly kept = make("div", "cards");
  readonly element: HTMLElement;

  constructor(
    private readonly checker: Checker,
    private readonly doors: Doors,
  ) {
    const drop = make(
      "section",
      "drop",
      make("h1", {}, "Was that turn legal?"),
      make("p", {}, "Drop your opponent's log here, Provost's or VASSAL's, with its module the first time. You get the verdict, and each finding on the map with its rule."),
      make("div", "buttons", button("Choose Files…", () => pick(false, doors.take), "primary"), button("Paste a Turn…", () => askForText(doors.take))),
      make("p", "quiet", "Your files never leave this device. All checking is done here, in your browser."),
    );
    const cards = make(
      "div",
      "cards",
      card("See a fault found", "A short game in which a few rules were broken. Step through it, and see why.", button("Look at the Sample", doors.openSample)),
      card("Play", "Start a game against someone with Provost, on the desktop or in a browser.", make("a", { className: "button", href: "#new" }, "New Game…")),
      card("Audit a tournament", "Drop or choose the folder of its logs, for every verdict and the standings.", button("Choose a Folder…", () => pick(true, doors.take))),
    );
    const foot = make("footer", "quiet", "Provost is free software. ", make("a", { href: "licences.txt" }, "Licences"));
    this.element = make("main", "sheet", this.games, drop, cards, this.kept, foot);
  }

  async refresh(): Promise<void> {
    const shelf = await this.checker.call("shelf");
    const isSafe = shelf.games.length === 0 || (await navigator.storage?.persisted());
    refill(this.games, shelf.games.length > 0 && make("section", "card", make("h2", {}, "My Games"), ...shelf.games.map((game) => this.rowOf(game))));
    const modules = shelf.modules.map(({ id, name, bytes }) =>
      make("div", "entry", make("span", {}, name, make("small", {}, sizeOf(bytes))), this.remover(id, name, "Your games keep their own copy of their rules.")),
    );
    refill(
      this.kept,
      card("Modules and bindings", modules.length > 0 ? "These are remembered, so a log is enough." : "Each that you open is remembered. The samples are always here.", ...modules),
      card(
        "Your key and backups",
        isSafe ? "A backup holds your games and the key that seals your turns. The desktop program takes it too." : "This browser may clear your games and your key when it is short of room, or long unused. Keep a backup.",
        make("div", "buttons", button("Back Up", () => this.backUp()), button("Restore…", () => pick(false, this.doors.take)), button("My Key…", () => this.showKey())),
      ),
    );
  }

  private rowOf({ id, title, seat, who, what, is_own_turn: isOwnTurn, days }: Shelf["games"][number]): HTMLElement {
    const facts = [seat && `You play ${seat}`, what, days !== null && `${days} ${days === 1 ? "day" : "days"} waited`].filter(Boolean).join(" · ");
    const link = make("a", { href: `#${id}` }, make("span", {}, make("strong", {}, title), make("small", {}, facts)), make("span", isOwnTurn ? "badge legal" : "badge", who));
    return make("div", "entry", link, this.remover(id, title, "Moves that you have not sent are lost."));
  }

  private remover(id: string, name: string, note: string): HTMLElement {
    const remove = async (): Promise<void> => {
      await this.checker.call("forget", id);
      await this.refresh();
    };
    return button("×", () => choose(`Remove ${name}?`, [{ label: "Remove It", go: remove }], note), { className: "plain", ariaLabel: `Remove ${name}`, title: "Remove" });
  }

  private async backUp(): Promise<void> {
    download("provost-backup.zip", await this.checker.call("backup"));
    tell("Saved as provost-backup.zip, among your downloads. It holds your secret key, so show it to nobody.", "news");
  }

  private async showKey(): Promise<void> {
    const { key } = await this.checker.call("key");
    const copyIt = (): void => {
      dialog.close();
      void copy(key, "Copied.");
    };
    const about = make("p", {}, "Provost seals your turns with this key. A director asks for these digits, which anyone may know.");
    const dialog = openDialog("My Key", about, make("code", {}, key), make("footer", {}, button("Close", () => dialog.close()), button("Copy the Digits", copyIt, "primary")));
  }
}
