import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Page, expect, test } from "@playwright/test";
import { banner, downloaded, drop, give, hex, moment, moves, needsShared, newGame, photograph, press, provost, root, sample, sampleLog, scratch, settle, shared, verdict, visit } from "./support";

const viewOf = async (page: Page) => (await page.getByRole("application").getAttribute("data-view"))!.split(" ").map(Number);

/** How many pixels of the map have this colour. */
function pixelsOf(page: Page, [red, green, blue]: number[]) {
  return page.locator(".map canvas").first().evaluate(
    (canvas: HTMLCanvasElement, color) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += Number(color.every((part, place) => data[at + place] === part));
      return count;
    },
    [red, green, blue],
  );
}

const faultRed = [0xd3, 0x2f, 0x2f];

test("a first visit shows a fault on the map with its rule, and then needs no network", async ({ page, context, baseURL }) => {
  const asked: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  await visit(page);
  await expect(page.getByText("Your files never leave this device")).toBeVisible();
  await photograph(page, "home");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await press(page, "Look at the Sample");
  await expect(verdict(page)).toContainText("Illegal");
  expect(await pixelsOf(page, faultRed)).toBe(0);
  await press(page, "Next Finding");
  await expect(moment(page)).toContainText("The path costs 5");
  expect(await pixelsOf(page, faultRed)).toBeGreaterThan(50);
  await photograph(page, "finding");
  await press(page, "Rule 3.0");
  await expect(page.locator(".rule.marked")).toContainText("no more movement points");
  await photograph(page, "rules");
  await drop(page, sampleLog("frederick", "campaign.plog"));
  await expect(verdict(page)).toContainText("Legal");
  await photograph(page, "frederick");
  expect(asked.filter((url) => !url.replace(/^blob:/, "").startsWith(baseURL!))).toEqual([]);
});

test("a real VASSAL turn is reviewed, and its module is remembered", async ({ page }) => {
  needsShared();
  const folder = join(shared, "vassal/real/tour");
  await visit(page);
  await give(page, join(folder, "tour.log"));
  await expect(banner(page)).toContainText("Drop or choose that file too");
  await give(page, join(folder, "tour.mod"));
  const digest = provost(["check", "--json", join(folder, "tour.mod"), join(folder, "tour.log")]).output;
  await expect(page.getByLabel("Digest")).toContainText(JSON.parse(digest).files[0].digest.summary);
  await page.getByLabel("Digest").getByRole("button").first().click();
  await expect(moment(page)).toContainText(/Step \d+/);
  await photograph(page, "vassal");
  await page.goto("./");
  await give(page, join(folder, "tour.log"));
  await expect(page.getByLabel("Digest")).toBeVisible();
});

test("a binding is remembered, and its finding lies on the module's own art", async ({ page }) => {
  needsShared();
  const recorded = (name: string) => join(shared, "vassal/recorded", name);
  await visit(page);
  await give(page, recorded("Skirmish.vmod"), recorded("clean.vlog"));
  await press(page, "More");
  await press(page, "Choose the Rules…");
  await page.getByLabel("Judge the moves by").selectOption({ index: 1 });
  await press(page, "OK");
  await expect(page.getByRole("dialog")).toContainText("Settings");
  await press(page, "OK");
  await page.goto("./");
  await give(page, recorded("too-far.vlog"));
  await expect(verdict(page)).toContainText("Illegal");
  await page.getByLabel("Findings").getByRole("button", { name: /^2 !/ }).click();
  await expect(moment(page)).toContainText("Blue 2");
  await expect.poll(() => pixelsOf(page, faultRed)).toBeGreaterThan(50);
  await photograph(page, "skirmish");
});

test("the reviewer says which attack a roll in VASSAL was for", async ({ page }) => {
  needsShared();
  await visit(page);
  await give(page, sample("crossing.pmod"), ...[1, 2].map((turn) => join(shared, `vassal/combat/which-target-${turn}.vlog`)));
  const ask = page.getByRole("button", { name: "Say Which Attack It Was…" });
  for (let steps = 0; steps < 30 && !(await ask.isVisible()); steps++) await press(page, "A move forward");
  await photograph(page, "exported");
  await press(page, "Say Which Attack It Was…");
  await press(page, /attack/);
  await expect(page.getByRole("button", { name: "Forget the Pick" })).toBeVisible();
});

test("a director's folder gives the command line's audit, with standings", async ({ page }) => {
  const folder = scratch("Spring Cup");
  cpSync(join(root, "tests/frozen/format-1-events"), folder, { recursive: true });
  await visit(page);
  await drop(page, folder);
  const native = provost(["audit", folder, "--json", "--standings", scratch("native.csv")]);
  await expect(page.getByRole("heading", { name: "Standings" })).toBeVisible();
  await photograph(page, "audit");
  expect(JSON.parse(readFileSync(await downloaded(page, "Report as JSON", "audit.json"), "utf8"))).toEqual(JSON.parse(native.output));
  expect(readFileSync(await downloaded(page, "Standings as CSV", "page.csv"))).toEqual(readFileSync(scratch("native.csv")));
  await page.getByRole("link", { name: /1-ann-ed/ }).click();
  await expect(page).toHaveTitle(/Ann and Ed/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Standings" })).toBeVisible();
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true });

  test("fingers move counters, pan and zoom", async ({ page, context }) => {
    await visit(page);
    await photograph(page, "tablet-home");
    await newGame(page, {});
    const screen = await context.newCDPSession(page);
    const sweep = async (from: { x: number; y: number }[], to: { x: number; y: number }[]) => {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
      for (const share of [0.5, 1]) {
        const touchPoints = from.map(({ x, y }, finger) => ({ x: x + share * (to[finger]!.x - x), y: y + share * (to[finger]!.y - y) }));
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await settle(page);
    };
    const tap = async (number: string) => {
      const { x, y } = await hex(page, number);
      await page.touchscreen.tap(x, y);
      await settle(page);
    };
    await sweep([await hex(page, "0304")], [await hex(page, "0504")]);
    await expect(moves(page)).toContainText("1st Foot moves to 0504");
    await tap("0207");
    await tap("0507");
    await photograph(page, "tablet");
    await tap("0507");
    await expect(moves(page)).toContainText("The Hussars move to 0507");

    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await hex(page, "0202")] });
    await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["Move", "Cancel"]);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await press(page, "Cancel");

    const [, , width] = await viewOf(page);
    await sweep([{ x: 360, y: 150 }, { x: 460, y: 150 }], [{ x: 310, y: 150 }, { x: 510, y: 150 }]);
    const [left, , closer] = await viewOf(page);
    expect(closer).toBeCloseTo(width! / 2, 0);
    await sweep([{ x: 500, y: 150 }], [{ x: 418, y: 150 }]);
    expect((await viewOf(page))[0]).toBeCloseTo(left! + closer! / 10, 0);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test("a turn is checked and reviewed, and nothing is wider than the screen", async ({ page }) => {
    const widest = () => page.evaluate(() => Math.max(...[...document.querySelectorAll("body, .stage, .bar")].map((part) => part.scrollWidth)));
    await visit(page);
    expect(await widest()).toBe(390);
    await photograph(page, "phone-home");
    await press(page, "Look at the Sample");
    await press(page, "Findings and Moves");
    await page.getByLabel("Findings").getByRole("button", { name: /overstacked/ }).tap();
    await expect(moment(page)).toContainText("the limit is 2");
    await photograph(page, "phone");
    expect(await widest()).toBe(390);
  });
});
