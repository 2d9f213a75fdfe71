// The bar at the top, and which screen is below it. The address names the screen, so a reload and Back both work.
import logo from "../../../packaging/provost.svg";
import type { Opened, View } from "../answers";
import type { NamedFile } from "../calls";
import { auditScreen } from "./audit";
import { Checker, Stopped } from "./checker";
import { banner, choose, tell } from "./dialogs";
import { button, fill, make } from "./dom";
import { type Handful, dropped, named, pasted, pick } from "./files";
import { GameScreen } from "./game";
import { Home, askForText } from "./home";
import { newGameScreen } from "./new_game";

const checker = new Checker();
const title = make("span", "title");
const tools = make("div");
const stage = make("div", "stage");
const unkept = make("p", { className: "unkept", role: "alert", hidden: true }, "This browser is not keeping your games or your key. Make a backup, on the first page, before you close it.");
const home = new Home(checker, { take: (handful) => void take(handful), openSample: () => void checker.call("openSample").then(arrive) });

let game: GameScreen | undefined;
let audit: HTMLElement | undefined;
/** Logs whose module has yet to come. */
let waiting: NamedFile[] = [];
let journeys = 0;

function show(screen: HTMLElement, name: string, own?: HTMLElement): void {
  if (!screen.isConnected) fill(stage, screen).scrollTop = 0;
  fill(tools, own);
  title.textContent = name;
  document.title = name ? `${name} – Provost` : "Provost";
}

function setAddress(place: string, isNewStop = true): void {
  if (location.hash.slice(1) === place) return;
  if (isNewStop) history.pushState(null, "", `#${place}`);
  else history.replaceState(null, "", `#${place}`);
}

function showGame(view: View, place = view.play?.id ?? "review"): void {
  journeys++;
  setAddress(place);
  game = new GameScreen(checker, view);
  game.onView = (next) => {
    title.textContent = next.title;
    if (next.play?.id) setAddress(next.play.id, false);
  };
  show(game.element, view.title, game.tools);
  if (view.play?.id) void navigator.storage?.persist?.();
}

async function route(): Promise<void> {
  const place = location.hash.slice(1);
  const journey = ++journeys;
  if (place === "new") {
    const screen = await newGameScreen(checker, (view) => {
      tell("");
      showGame(view);
    });
    if (journey === journeys) show(screen, "");
  } else if (place.startsWith("games/") || (place.startsWith("audit/") && audit)) {
    showGame((await checker.call("resume", decodeURIComponent(place))).view, place);
  } else if (place === "review" && game) {
    show(game.element, game.view.title, game.tools);
  } else if (place === "audit" && audit) {
    show(audit, "Audit");
  } else {
    await goHome(false);
  }
}

async function goHome(isNewStop: boolean): Promise<void> {
  setAddress("", isNewStop);
  show(home.element, "");
  await home.refresh();
}

async function arrive({ news, missing, view }: Opened): Promise<void> {
  tell(missing ? `${missing} Drop or choose that file too, and the game opens.` : news, missing ? "refusal" : "news");
  if (view) showGame(view);
  else if (home.element.isConnected) await home.refresh();
}

async function take({ files, folder }: Handful): Promise<void> {
  if (files.length === 0) return tell("There is no file in that.");
  if (folder !== undefined) {
    audit = auditScreen(await checker.call("audit", files), folder);
    tell("");
    setAddress("audit");
    return show(audit, "Audit");
  }
  let opened: Opened | undefined;
  try {
    opened = await checker.call("open", files);
    if (opened.missing) waiting = files;
    else if (!opened.view && waiting.length > 0) opened = { ...(await checker.call("open", waiting)), news: opened.news };
    if (opened.view) waiting = [];
    await arrive(opened);
  } finally {
    // The last game's verdict must not pass for this file's.
    if (game?.element.isConnected && (!opened || opened.missing)) await goHome(true);
  }
}

function offerToOpen(): void {
  choose("Open", [
    { label: "Files…", help: "A log, a module, a binding or a backup", go: () => pick(false, take) },
    { label: "Paste a Turn…", help: "The text of a mail", go: () => askForText(take) },
  ]);
}

function follow(): void {
  route().catch((error: Error) => {
    tell(error.message);
    if (!(error instanceof Stopped)) void goHome(false);
  });
}

function listenForFiles(): void {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("catching");
  });
  addEventListener("dragleave", () => document.body.classList.remove("catching"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("catching");
    const text = event.dataTransfer?.files.length === 0 && event.dataTransfer.getData("text/plain");
    if (text) void take(pasted(text));
    else if (event.dataTransfer) void dropped(event.dataTransfer).then(take);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!clipboardData || (target as Element).closest("input, textarea, dialog")) return;
    void take(clipboardData.files.length > 0 ? { files: named(clipboardData.files) } : pasted(clipboardData.getData("text/plain")));
  });
}

checker.onStorage = (isKept) => (unkept.hidden = isKept);
checker.onStopped = () => {
  game = audit = undefined;
  setAddress("", false);
  // Its lists are left as they were, since asking again could start the same trouble again.
  show(home.element, "");
};
// Whatever the checker refuses, on any screen, is told in one place.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  tell(event.reason instanceof Error ? event.reason.message : String(event.reason));
});
addEventListener("keydown", (event) => game?.element.isConnected && !document.querySelector("dialog[open]") && game.takeKey(event));
addEventListener("hashchange", () => {
  document.querySelector("dialog")?.close();
  tell("");
  follow();
});
// Another tab may have played meanwhile.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || document.querySelector("dialog[open]")) return;
  if (game?.element.isConnected) void game.act({ do: "look" });
  else if (home.element.isConnected) void home.refresh();
});
listenForFiles();

const brand = make("a", { className: "brand", href: "#", title: "To the first page" }, make("img", { src: logo, alt: "" }), make("span", {}, "Provost"));
fill(document.body, make("header", "bar", brand, title, tools, button("Open", offerToOpen)), unkept, stage, banner, checker.notice);
follow();
// After the checker has loaded, so that the two do not share the line.
void checker.call("shelf").then(() => navigator.serviceWorker?.register("offline.js").catch(() => undefined));
