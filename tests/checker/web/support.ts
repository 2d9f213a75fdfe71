import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Page, expect, test } from "@playwright/test";

export const root = join(__dirname, "../../..");
export const shared = join(root, "../shared");
export const program = join(root, "build/bin/provost");

export const sample = (name: string) => join(root, "build/samples", name);
export const sampleLog = (module: string, name: string) => join(root, "samples", module, "logs", name);
export const needsShared = () => test.skip(!existsSync(shared), "The outside files are not there.");

/** A file in this test's own folder, written if a content is given. */
export function scratch(name: string, content?: string | Buffer) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** The command line, as a user with a folder of his own. */
export function provost(words: string[], { cwd = root, input = "", user = "desktop" } = {}) {
  const run = spawnSync(program, words, { cwd, input, encoding: "utf8", maxBuffer: 1 << 28, env: { ...process.env, XDG_DATA_HOME: scratch(user) } });
  return { status: run.status, output: run.stdout, errors: run.stderr };
}

export function nativeReport(module: string, logs: string[], variants: string[] = []) {
  const words = ["check", "--json", "--state", module, ...logs.map((log) => basename(log)), ...variants.flatMap((file) => ["--variant", file])];
  return JSON.parse(provost(words, { cwd: dirname(logs[0]!) }).output);
}

/** Until the checker has answered and the map is drawn. */
export async function settle(page: Page) {
  await page.evaluate(async () => {
    for (let calm = 0; calm < 3; calm = document.querySelector("[aria-busy=true]") ? 0 : calm + 1) await new Promise(requestAnimationFrame);
  });
}

export async function visit(page: Page) {
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Back Up" })).toBeVisible();
}

export async function press(page: Page, name: string | RegExp) {
  const within = (await page.getByRole("dialog").count()) > 0 ? page.getByRole("dialog") : page;
  await within.getByRole("button", { name, exact: true }).first().click();
  await settle(page);
}

export async function choose(page: Page, button: string | RegExp, files: string | string[]) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, button);
  await (await chooser).setFiles(files);
  await settle(page);
}

export async function give(page: Page, ...files: string[]) {
  await press(page, "Open");
  await choose(page, /^Files…/, files);
}

export async function downloaded(page: Page, button: string | RegExp, name: string) {
  const download = page.waitForEvent("download");
  await press(page, button);
  await (await download).saveAs(scratch(name));
  return scratch(name);
}

export async function pageReport(page: Page) {
  await press(page, "More");
  return JSON.parse(readFileSync(await downloaded(page, /^Download the Report/, "report.json"), "utf8"));
}

export async function newGame(page: Page, answers: Record<string, string>) {
  await page.getByRole("link", { name: "New Game…" }).click();
  for (const [label, value] of Object.entries(answers)) {
    const control = page.getByLabel(label, { exact: true });
    const tag = await control.evaluate((element) => element.tagName + element.getAttribute("type"));
    if (tag.startsWith("SELECT")) await control.selectOption({ label: await control.locator("option", { hasText: value }).first().innerText() });
    else if (tag.endsWith("checkbox")) await control.setChecked(value === "true");
    else await control.fill(value);
    await settle(page);
  }
  await press(page, "Start");
}

export async function send(page: Page, name = "game.plog") {
  await press(page, "More");
  await press(page, "End the Turn…");
  return downloaded(page, /^Download the Log/, name);
}

/** Where a point of the map is in the window. */
export async function onScreen(page: Page, point: { x: number; y: number }) {
  const map = page.getByRole("application");
  const frame = (await map.boundingBox())!;
  const [x, y, width] = (await map.getAttribute("data-view"))!.split(" ").map(Number) as [number, number, number];
  return { x: frame.x + ((point.x - x) * frame.width) / width, y: frame.y + ((point.y - y) * frame.width) / width };
}

/** With PROVOST_SHOTS naming a folder. */
export async function photograph(page: Page, name: string) {
  if (!process.env["PROVOST_SHOTS"]) return;
  await page.waitForTimeout(400);
  await settle(page);
  await page.screenshot({ path: join(process.env["PROVOST_SHOTS"], `web-${name}.png`) });
}

/** The middle of one of The Crossing's hexes, in the window. Its even columns lie half a hex lower. */
export function hex(page: Page, number: string) {
  const span = 80;
  const [column, row] = [Number(number.slice(0, 2)), Number(number.slice(2))];
  return onScreen(page, { x: span + ((column - 1) * span * Math.sqrt(3)) / 2, y: span * (row + (column % 2 === 0 ? 0.5 : 0)) });
}

export async function click(page: Page, number: string) {
  const { x, y } = await hex(page, number);
  await page.mouse.click(x, y);
  await settle(page);
}

export async function drag(page: Page, from: string, to: string) {
  const [start, end] = [await hex(page, from), await hex(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
  await settle(page);
}

export const moves = (page: Page) => page.getByRole("region", { name: "Moves" });
export const moment = (page: Page) => page.getByRole("region", { name: "This moment" });
export const banner = (page: Page) => page.locator(".banner");
export const verdict = (page: Page) => page.locator(".verdict");

/** As from a file manager. A path may be a folder's. */
export async function drop(page: Page, ...files: string[]) {
  const browser = await page.context().newCDPSession(page);
  const load = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) await browser.send("Input.dispatchDragEvent", { type, ...load });
}
