import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Page, expect, test } from "@playwright/test";
import { banner, choose, click, downloaded, drag, give, moment, moves, newGame, photograph, press, program, provost, sample, scratch, send, settle, verdict, visit } from "./support";

const crossing = sample("crossing.pmod");
const players = { Blue: "Ann", Red: "Bob" };

/** Bob's turn on the command line. He seals it as he leaves. */
function bobPlays(log: string, lines: string[]) {
  const run = provost(["play", crossing, log, "--as", "red"], { input: `${lines.join("\n")}\n` });
  expect(run.status, run.output + run.errors).toBe(0);
}

const checked = (log: string) => JSON.parse(provost(["check", "--json", crossing, log]).output);

async function takeReply(page: Page, log: string) {
  await give(page, log);
  const goOn = page.getByRole("button", { name: "Go On" });
  if (await goOn.isVisible()) await press(page, "Go On");
}

async function marchOnTheBridge(page: Page) {
  await drag(page, "0304", "0504");
  await drag(page, "0305", "0505");
  await expect(moves(page)).toContainText("2nd Foot moves to 0505");
  await press(page, "End Phase");
}

/** Two of strength 4 against one of 3 in a town, which doubles it: 1:1. */
async function draftTheAttack(page: Page) {
  for (const number of ["0504", "0604", "0505"]) await click(page, number);
  await expect(page.getByLabel("The move")).toContainText("1:1");
}

test("a whole sealed game against the command line, with exchanged dice", async ({ page }) => {
  await visit(page);
  await newGame(page, { ...players, Dice: "exchange" });
  await marchOnTheBridge(page);
  await draftTheAttack(page);
  await photograph(page, "attack");
  await press(page, "Declare");
  const log = await send(page);
  expect(readFileSync(log, "utf8")).toMatch(/^@seal blue/m);
  bobPlays(log, []);
  await takeReply(page, log);
  await press(page, /^Roll for Move/);
  await expect(moves(page)).toContainText(/attack the Guards at 1:1.*; a [1-6]/);
  for (let turn = 1; turn <= 6; turn++) {
    if (turn > 1) await press(page, "End Phase");
    await press(page, "End Phase");
    await expect(moment(page)).toContainText("Send your turn to Bob");
    await send(page);
    bobPlays(log, ["end-phase", "end-phase"]);
    await takeReply(page, log);
  }
  // Red still holds Militia's town, which is worth more than anything that one attack can win.
  await expect(moment(page)).toContainText(/Red.* (wins|won)/);
  await expect(verdict(page)).toContainText("Legal");
  const report = checked(await send(page));
  expect([report.verdict, report.findings]).toEqual(["legal", []]);
  expect(provost(["check", crossing, log]).output).toMatch(/[Ss]ealed/);
});

test("a sealed move that the opponent alters is caught", async ({ page }) => {
  await visit(page);
  await newGame(page, players);
  await drag(page, "0304", "0504");
  const sent = readFileSync(await send(page), "utf8");
  await give(page, scratch("reply.plog", sent.replace(/move b1 \d+ 0504/, "move b1 0404")));
  await expect(banner(page)).toContainText("where the earlier copy has");
  await expect(moves(page)).toContainText("1st Foot moves to 0504");
  await press(page, /^Open the Other Copy Separately/);
  await expect(verdict(page)).not.toContainText(/^Legal/);
});

test("a move that the opponent adds in my name is not kept, and a returned turn is told", async ({ page }) => {
  await visit(page);
  await newGame(page, players);
  await drag(page, "0304", "0504");
  const log = await send(page);
  await give(page, scratch("forged.plog", `${readFileSync(log, "utf8")}blue: move b2 0404\n`));
  await expect(page.getByRole("dialog")).toContainText("a line in your name");
  await press(page, "Show My Copy");
  await page.reload();
  await expect(moves(page)).toContainText("1st Foot");
  await expect(moves(page)).not.toContainText("2nd Foot");
  bobPlays(log, ["@rewind red 1"]);
  await give(page, log);
  await expect(banner(page)).toContainText("takes the game back to before move 1");
});

test("a referee rolls for the browser", async ({ page }) => {
  const referee = spawn(program, ["referee", "--data", scratch("referee"), "--port", "0"]);
  try {
    const [, address, key] = /(http:\S+)\nIts key is (\w+)/.exec(String(await once(referee.stdout, "data")))!;
    await visit(page);
    await newGame(page, { ...players, Dice: "referee", "Referee's address": address!, "Referee's key": key! });
    const log = await send(page);
    bobPlays(log, []);
    await takeReply(page, log);
    await marchOnTheBridge(page);
    await draftTheAttack(page);
    await press(page, "Roll");
    await expect(moves(page)).toContainText(/attack the Guards at 1:1.*; a [1-6]/);
    await send(page);
    expect(readFileSync(log, "utf8")).toMatch(/^@receipt /m);
    expect(checked(log).findings).toEqual([]);
  } finally {
    referee.kill();
  }
});

test("a referee's address is asked for only with his dice", async ({ page }) => {
  await visit(page);
  await page.getByRole("link", { name: "New Game…" }).click();
  const address = page.getByLabel("Referee's address", { exact: true });
  await expect(address).toBeDisabled();
  await page.getByLabel("Dice", { exact: true }).selectOption({ label: "Referee: rolled by a server" });
  await expect(address).toBeEnabled();
});

test("table dice, a decision, undo and standing orders, between two browsers", async ({ page, browser }) => {
  await visit(page);
  await newGame(page, { ...players, "Standing orders": "false" });
  await drag(page, "0202", "0201");
  await press(page, "Undo");
  await expect(moves(page)).not.toContainText("Jäger");
  await marchOnTheBridge(page);
  await draftTheAttack(page);
  // At 1:1, less 1 for the river, a 6 is the row of 5: the defender retreats.
  await page.getByLabel("Own dice").fill("6");
  await press(page, "Roll");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();

  const bob = await (await browser.newContext()).newPage();
  await visit(bob);
  await takeReply(bob, await send(page));
  await expect(moment(bob)).toContainText("must retreat");
  await click(bob, "0704");
  await photograph(bob, "retreat");
  await press(bob, "Play");
  await press(bob, "More");
  await press(bob, "Standing Orders…");
  await bob.getByRole("dialog").getByLabel("Retreat").selectOption({ index: 1 });
  await press(bob, "OK");
  await expect(moves(bob)).toContainText("orders for Retreat");

  await bob.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const name of ["More", "End the Turn…", /^Copy as Text/]) await press(bob, name);
  await expect(banner(bob)).toContainText("Copied");
  const turn = await bob.evaluate(() => navigator.clipboard.readText());
  await press(page, "Open");
  await press(page, /^Paste a Turn…/);
  await page.getByLabel("The turn").fill(`Dear Ann,\n\n${turn}\nBob\n`);
  await press(page, "Open");
  await expect(moves(page)).toContainText("The Guards retreat to 0704");
  expect(checked(await send(page)).findings).toEqual([]);
});

test("a turn is shared as a file that the command line reads", async ({ page }) => {
  // Chromium on Linux has no share sheet, so this stands in for one.
  const shared = new Promise<string[]>((resolve) => void page.exposeFunction("takeShared", resolve));
  await page.addInitScript(`navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => takeShared([file.name, await file.text()]);`);
  await visit(page);
  await newGame(page, players);
  await drag(page, "0304", "0504");
  for (const name of ["More", "End the Turn…", /^Share…/]) await press(page, name);
  const [name, text] = await shared;
  expect(name).toMatch(/\.plog\.txt$/);
  expect(text).toMatch(/^@seal blue/m);
  expect(checked(scratch(name!, text))).toMatchObject({ verdict: "legal", moves: 1 });
});

test("a move by keyboard alone", async ({ page }) => {
  await visit(page);
  await newGame(page, players);
  await page.getByRole("button", { name: "Move", exact: true }).press("Enter");
  await page.getByRole("combobox", { name: "unit" }).selectOption({ label: "Hussars (0207)" });
  await settle(page);
  await page.getByRole("combobox", { name: "path" }).fill("0507");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("The move")).toContainText("It breaks no rule");
  await page.keyboard.press("Enter");
  await expect(moves(page)).toContainText("The Hussars move to 0507");
  await page.keyboard.press("Control+z");
  await expect(moves(page)).not.toContainText("Hussars");
  await page.getByRole("application").press("ArrowLeft");
  await page.keyboard.press(" ");
  await expect(page.locator(".counters h3")).toHaveText(/^0[45]0[45], Clear/);
});

test("a secret hand is shown to its owner alone", async ({ page, browser }) => {
  await visit(page);
  await newGame(page, { Module: "For the People", "Secret Hands": "true" });
  await press(page, /^Draw/);
  await photograph(page, "hand");
  const cards = await page.locator("button.counter strong").allInnerTexts();
  expect(cards.length).toBeGreaterThan(2);
  const log = await send(page);
  await page.reload();
  await expect(page.locator("button.counter strong")).toHaveText(cards);

  const other = await (await browser.newContext()).newPage();
  await visit(other);
  await takeReply(other, log);
  await expect(moves(other)).toContainText(/draws/);
  for (const card of cards) await expect(other.locator("body")).not.toContainText(card);
});

test("a game survives a reload and a second tab", async ({ page, context }) => {
  await visit(page);
  await newGame(page, players);
  await drag(page, "0304", "0504");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(moves(second)).toContainText("1st Foot moves to 0504");
  await settle(second);
  await drag(second, "0305", "0505");

  // The first tab knows nothing of that yet, and must not write over it.
  await press(page, "End Phase");
  await expect(banner(page)).toContainText("another window");
  await page.reload();
  await expect(moves(page)).toContainText("2nd Foot moves to 0505");
  await expect(moment(page)).toContainText("Blue Movement");
  await press(page, "Undo");
  await expect(moves(page)).not.toContainText("2nd Foot");
});

test("a backup takes the games and the key to the desktop, and back to another browser", async ({ page, browser }) => {
  await visit(page);
  await newGame(page, players);
  await drag(page, "0304", "0504");
  const log = await send(page);
  await page.getByRole("link", { name: "Provost" }).click();
  await expect(page.getByText("The Crossing: Ann and Bob")).toBeVisible();
  await photograph(page, "my-games");
  const backup = await downloaded(page, "Back Up", "backup.zip");
  expect(provost(["restore", backup]).output).toBe("Restored 1 game and your key.\n");
  // Only Ann's key can seal for Blue now.
  expect(provost(["play", crossing, log, "--as", "blue"], { input: "move b2 0505\n" }).status).toBe(0);
  expect(checked(log).findings).toEqual([]);
  expect(provost(["backup", scratch("again.zip")]).status).toBe(0);

  const tablet = await (await browser.newContext()).newPage();
  await visit(tablet);
  await choose(tablet, "Restore…", scratch("again.zip"));
  await tablet.getByRole("link", { name: /Ann and Bob/ }).click();
  await expect(moves(tablet)).toContainText("1st Foot moves to 0504");
  await expect(moment(tablet)).not.toContainText("unsealed");
});

test("it says when the browser cannot keep a game, and plays all the same", async ({ page, context }) => {
  await visit(page);
  await expect(page.getByText("is not keeping your games")).toBeHidden();
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 1 });
  await newGame(page, players);
  await drag(page, "0304", "0504");
  await expect(page.getByText("is not keeping your games")).toBeVisible();
  await expect(moves(page)).toContainText("1st Foot moves to 0504");
});
