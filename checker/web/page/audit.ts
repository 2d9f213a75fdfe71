// A director's view of a folder of games.
import type { Audit, AuditedGame } from "../answers";
import { type Child, button, make, tableOf } from "./dom";
import { download } from "./files";

function part(title: string, ...children: Child[]): HTMLElement {
  return make("section", "card", make("h2", {}, title), ...children);
}

function listing(title: string, items: string[]): Child {
  return items.length > 0 && part(title, make("ul", {}, ...items.map((item) => make("li", {}, item))));
}

function rowOf(game: AuditedGame): Child[] {
  const findings = make("ul", {}, ...game.findings.slice(0, 100).map((finding) => make("li", {}, finding)));
  return [
    game.verdict === "unusable" ? game.title : make("a", { href: `#${game.id}` }, game.title),
    game.players,
    make("span", `badge ${game.verdict}`, game.verdict),
    String(game.moves),
    game.findings.length > 0 ? make("details", {}, make("summary", {}, game.faults || "Not all is checked"), findings) : game.faults,
    game.time_used,
    game.status,
  ];
}

export function auditScreen(audit: Audit, folder: string): HTMLElement {
  const isEvent = audit.standings.length > 0;
  const downloads = make(
    "div",
    "buttons",
    isEvent && button("Standings as CSV", () => download("standings.csv", audit.standings_csv)),
    button("Games as CSV", () => download("games.csv", audit.games_csv)),
    button("Report as JSON", () => download("audit.json", audit.report)),
  );
  return make(
    "main",
    "sheet wide",
    make("h1", {}, audit.name || folder),
    make("div", `verdict ${audit.verdict}`, make("strong", {}, audit.counts)),
    listing("For your ruling", audit.to_rule),
    isEvent && part("Standings", tableOf(audit.standings), make("small", {}, audit.tie_breaks)),
    part("Games", tableOf([["Game", "Players", "Verdict", "Moves", "Faults", "Time used", "Position"], ...audit.games.map(rowOf)])),
    isEvent && part("Results", tableOf(audit.results)),
    listing("Late", audit.late),
    listing("Games not handed in", audit.not_handed_in),
    listing("Dice", audit.dice),
    listing("Files that hold no game", audit.passed_over),
    downloads,
  );
}
