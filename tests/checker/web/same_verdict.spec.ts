// The browser's checker gives the JSON that the command line gives.
import { copyFileSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type Page, expect, test } from "@playwright/test";
import { give, nativeReport, needsShared, pageReport, press, provost, root, sample, sampleLog, scratch, shared, visit } from "./support";

test.use({ serviceWorkers: "block" });

const filesIn = (folder: string, ending: string) => (existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : []);

async function compare(page: Page, module: string, logs: string[], variants: string[] = []) {
  await give(page, module, ...variants, ...logs);
  if (await page.getByRole("dialog").isVisible()) await press(page, "Open It Alone");
  const native = nativeReport(module, logs, variants);
  expect(native.verdict).not.toBe("unusable");
  expect(await pageReport(page), logs.join()).toEqual(native);
}

/** Logs with no game id that start alike would be taken for copies of one game. */
async function compareEach(page: Page, module: string, games: string[][], variants: string[] = []) {
  expect(games.length).toBeGreaterThan(0);
  await visit(page);
  for (const logs of games) {
    await compare(page, module, logs, variants);
    if (!logs[0]!.endsWith(".plog")) continue;
    await page.getByRole("link", { name: "Provost" }).click();
    await page.getByRole("button", { name: /^Remove .*: / }).click();
    await page.getByRole("button", { name: "Remove It" }).click();
    await expect(page.getByText("My Games")).toBeHidden();
  }
}

for (const module of filesIn(join(root, "build/samples"), ".pmod").map((name) => basename(name, ".pmod"))) {
  test(`the logs of ${module}`, ({ page }) =>
    compareEach(page, sample(`${module}.pmod`), filesIn(sampleLog(module, ""), ".plog").map((log) => [sampleLog(module, log)]), module === "crossing" ? [sample("supply.pvar")] : []));
}

test("sealed games of format 1", ({ page }) => {
  const frozen = (name: string) => join(root, "tests/frozen/format-1", name);
  return compareEach(page, frozen("crossing.pmod"), [[frozen("exchange.plog")], [frozen("referee.plog")]], [frozen("ambush.pvar"), frozen("supply.pvar")]);
});

test("a log as Notepad and old mailers save it", ({ page }) => {
  const text = readFileSync(sampleLog("crossing", "faulty.plog"), "utf8").replace("@scenario", '@player blue "Zoë Müller"\n@scenario').replaceAll("\n", "\r\n");
  const logs = [scratch("wide.plog", Buffer.from(`\ufeff${text}`, "utf16le")), scratch("narrow.plog", Buffer.from(text.replace("Zoë", "\x8Eoë"), "latin1"))];
  return compareEach(page, sample("crossing.pmod"), logs.map((log) => [log]));
});

test("Waterloo's games", ({ page }) => {
  needsShared();
  const game = join(shared, "games/waterloo");
  copyFileSync(join(root, "tests/games/waterloo/module.xml"), scratch("waterloo/module.xml"));
  copyFileSync(join(game, "components.xml"), scratch("waterloo/components.xml"));
  expect(provost(["pack", scratch("waterloo"), "-o", scratch("waterloo.pmod")]).status).toBe(0);
  return compareEach(page, scratch("waterloo.pmod"), filesIn(join(game, "logs"), ".plog").map((log) => [join(game, "logs", log)]));
});

test("the recorded VASSAL logs", ({ page }) => {
  needsShared();
  const recorded = (name: string) => join(shared, "vassal/recorded", name);
  const games = [...filesIn(recorded(""), ".vlog").map((log) => [log]), ["turn1.vlog", "turn2-doctored.vlog"]];
  return compareEach(page, recorded("Skirmish.vmod"), games.map((logs) => logs.map(recorded)), [sample("vassal-basics.pvar")]);
});

test("the recorded VASSAL combats", ({ page }) => {
  needsShared();
  const folder = join(shared, "vassal/combat");
  const logs = filesIn(folder, ".vlog").toSorted();
  const games = logs.filter((log) => log.endsWith("-1.vlog")).map((first) => logs.filter((log) => log.slice(0, -7) === first.slice(0, -7)).map((log) => join(folder, log)));
  return compareEach(page, sample("crossing.pmod"), games);
});

for (const [game, module, ending] of [["longest-day", "buildFile", ".log"], ["tour", "tour.mod", ".log"], ["napoleonics", "buildFile.xml", ".vlog"]] as const) {
  test(`the real game of ${game}`, ({ page }) => {
    needsShared();
    const folder = join(shared, "vassal/real", game);
    return compareEach(page, join(folder, module), [filesIn(folder, ending).toSorted().map((log) => join(folder, log))]);
  });
}
