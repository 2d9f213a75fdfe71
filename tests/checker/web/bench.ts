// Figures for docs/performance.md. Nothing here is held to a time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Page, expect, test } from "@playwright/test";
import { choose, give, needsShared, onScreen, photograph, press, provost, root, sample, sampleLog, scratch, settle, shared, verdict, visit } from "./support";

test.use({ serviceWorkers: "block" });

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1]!;

test("bytes before the first verdict", async ({ page, context }) => {
  const files = new Set<string>();
  context.on("request", (request) => request.url().startsWith("http") && files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  await visit(page);
  await press(page, "Look at the Sample");
  await expect(verdict(page)).toContainText("Illegal");
  const packed = (names: string[]) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, "build-web/site", name))).length, 0) / 1e6;
  console.log(`gzip: ${packed([...files]).toFixed(2)} MB for the sample game`);
  files.delete("/samples/autumn-coast.pmod");
  await give(page, sampleLog("frederick", "campaign.plog"));
  console.log(`gzip: ${packed([...files]).toFixed(2)} MB for a log of the largest sample`);
});

/** From the moment that the files are given until the verdict stands and the map is drawn. */
async function timeToScreen(page: Page, files: string[]) {
  await press(page, "Open");
  const chooser = page.waitForEvent("filechooser");
  await press(page, /^Files…/);
  const picker = await chooser;
  const start = performance.now();
  await picker.setFiles(files);
  await page.locator(".map[aria-busy=false]").waitFor();
  return performance.now() - start;
}

for (const [module, log] of [["crossing", "long-base.plog"], ["frederick", "campaign.plog"], ["civil-war-cavalry", "campaign.plog"], ["autumn-coast", "opening.plog"]] as const) {
  test(`checking 100 games of ${module}, ${log}`, async ({ page }) => {
    const text = readFileSync(sampleLog(module, log), "utf8");
    for (let game = 0; game < 100; game++) scratch(`games/${game}.plog`, text.replace("@scenario", `@game g${game}\n@scenario`));
    scratch(`games/${module}.pmod`, readFileSync(sample(`${module}.pmod`)));
    const audit = async () => {
      await choose(page, "Choose a Folder…", scratch("games"));
      await expect(verdict(page)).toContainText("100 games");
      await page.getByRole("link", { name: "Provost" }).click();
      return page.workers()[0]!.evaluate(() => performance.getEntriesByName("audit")[0]!.duration);
    };
    const [native, first, again]: [number[], number[], number[]] = [[], [], []];
    for (let run = 0; run < 3; run++) {
      const start = performance.now();
      const { output } = provost(["audit", scratch("games"), "--jobs", "1", "--json"]);
      native.push(performance.now() - start);
      expect(JSON.parse(output).games).toHaveLength(100);
      await page.goto("about:blank");
      await visit(page);
      first.push(await audit());
      again.push(await audit());
    }
    const told = (times: number[]) => `${median(times).toFixed(0)} ms, ${(median(times) / median(native)).toFixed(1)} times`;
    console.log(`${module}, ${log}: native ${median(native).toFixed(0)} ms; on a fresh page ${told(first)}; once more ${told(again)}`);
  });
}

for (const [game, ...files] of [["longest-day", "buildFile", "0606-2.log"], ["tour", "tour.mod", "tour.log"], ["napoleonics", "buildFile.xml", "tutorial.vlog"]] as const) {
  test(`a real VASSAL turn of ${game}`, async ({ page }) => {
    needsShared();
    await visit(page);
    console.log(`${game}: on screen in ${(await timeToScreen(page, files.map((name) => join(shared, "vassal/real", game, name)))).toFixed(0)} ms`);
    await photograph(page, game);
  });
}

test("panning 2,000 counters", async ({ page }) => {
  const numbers = Array.from({ length: 2000 }, (_, place) => place);
  const hexOf = (place: number) => [1 + (place % 60), 1 + Math.floor(place / 60)].map((part) => String(part).padStart(2, "0")).join("");
  const module = `<module format="1" id="host" name="Host" version="1"><side id="blue" color="#7f9fd1"/>
    <sequence><phase id="move" side="blue"/></sequence>
    <map id="plain"><hex-grid columns="60" rows="40" top="flat" low-columns="even" numbering="CCRR"/><terrain id="clear" color="#ece6cb" default="true"/></map>
    <kind id="unit"><face><label at="top">{name}</label><symbol>infantry</symbol><label at="bottom">4-4</label></face></kind>
    ${numbers.map((place) => `<counter id="c${place}" name="${place}" kind="unit" side="blue"/>`).join("")}
    <scenario id="all">${numbers.map((place) => `<place counter="c${place}" at="${hexOf(place)}"/>`).join("")}</scenario></module>`;
  scratch("host/module.xml", module);
  expect(provost(["pack", scratch("host"), "-o", scratch("host.pmod")]).errors).toBe("");
  await visit(page);
  await give(page, scratch("host.pmod"), scratch("host.plog", "@provost 1\n@module host 1\n@scenario all\n"));
  for (const zooms of [0, 2, 4]) {
    await press(page, "Whole map");
    for (let step = 0; step < zooms; step++) await press(page, "Zoom in");
    await page.waitForTimeout(300);
    await settle(page);
    const { x, y } = await onScreen(page, { x: 2100, y: 1500 });
    await page.mouse.move(x, y);
    await page.mouse.down({ button: "middle" });
    // One move of the mouse to each frame, round a wide figure of eight, for four seconds.
    const frames = await page.locator(".map").evaluate(async (map, centre) => {
      const views = new Set();
      const times = [await new Promise<number>(requestAnimationFrame)];
      while (times.at(-1)! - times[0]! < 4000) {
        const angle = ((times.at(-1)! - times[0]!) / 2000) * 2 * Math.PI;
        map.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: centre.x + 380 * Math.sin(angle), clientY: centre.y + 250 * Math.sin(2 * angle) }));
        times.push(await new Promise<number>(requestAnimationFrame));
        views.add(map.getAttribute("data-view"));
      }
      if (views.size < 10) throw new Error("The map did not move.");
      return times.slice(1).map((time, place) => time - times[place]!);
    }, { x, y });
    await page.mouse.up({ button: "middle" });
    const [, , width] = (await page.locator(".map").getAttribute("data-view"))!.split(" ").map(Number);
    console.log(`${(width! / 69.3).toFixed(0)} columns in view: ${(frames.length / 4).toFixed(0)} frames a second, the slowest ${Math.max(...frames).toFixed(0)} ms`);
    await photograph(page, `pan-${zooms}`);
  }
});
