// Modules and logs come from people whom the player does not know.
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { banner, give, moves, newGame, photograph, press, provost, root, sample, sampleLog, scratch, verdict, visit } from "./support";

const legal = readFileSync(sampleLog("crossing", "legal.plog"), "utf8");

function alteredCrossing(file: string, alter: (text: string) => string) {
  cpSync(join(root, "samples/crossing"), scratch("source"), { recursive: true });
  scratch(`source/${file}`, alter(readFileSync(scratch(`source/${file}`), "utf8")));
  const packing = provost(["pack", scratch("source"), "-o", scratch("altered.pmod")]);
  expect(packing.status, packing.errors).toBe(0);
  return scratch("altered.pmod");
}

test("a bad file gets the command line's message, and the page lives on", async ({ page }) => {
  const whole = readFileSync(sample("crossing.pmod"));
  scratch("good.pmod", whole);
  scratch("good.plog", legal);
  const cases = [
    ["cut.pmod", whole.subarray(0, 5000)],
    ["empty.pmod", ""],
    ["broken.xml", '<module format="1" id="x">\n<side id="a"</module>'],
    ["letter.plog", "Dear Ann,\nmy turn will follow.\n"],
    ["empty.plog", ""],
    ["noise.plog", Buffer.from(Array.from({ length: 4000 }, (_, place) => (place * 7919) % 256))],
    ["scenario.plog", legal.replace("dawn", "dusk")],
    ["future.plog", legal.replace("@provost 1", "@provost 9")],
  ] as const;
  await visit(page);
  for (const [name, content] of cases) {
    await give(page, scratch(name, content));
    const operands = name.endsWith(".plog") ? ["good.pmod", name] : [name, "good.plog"];
    const { error } = JSON.parse(provost(["check", "--json", ...operands], { cwd: scratch("") }).output);
    expect.soft(await banner(page).locator("p").textContent(), name).toBe(error);
  }
  await photograph(page, "bad-file");
  await give(page, scratch("good.plog"));
  await expect(verdict(page)).toContainText("Legal");
  await give(page, scratch("letter.plog"));
  await expect(verdict(page)).toBeHidden();
  await page.goBack();
  await press(page, "To the end");
  await expect(moves(page).locator("[aria-current=true]")).toHaveText("Now");
});

test("their text stays text, and their pictures run nothing and fetch nothing", async ({ page }) => {
  const asked: unknown[] = [];
  const spy = createServer((request, response) => void (asked.push(request.url), response.end()));
  await new Promise<void>((listening) => spy.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(spy.address() as AddressInfo).port}`;
  const markup = `<img src=${address}/text onerror=document.title=1>`;
  scratch(
    "source/map.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" width="700" height="660" onload="fetch('${address}/onload')">
       <script>fetch("${address}/script")</script><style>@import url(${address}/style);</style>
       <rect width="700" height="660" fill="#123456"/><image href="${address}/image" width="9" height="9"/>
     </svg>`,
  );
  const name = markup.replace("<", "&lt;");
  const module = alteredCrossing("module.xml", (xml) =>
    xml.replace('id="crossing" name="The Crossing"', `id="stranger" name="${name}"`).replace("1st Foot", name).replace('name="The Valley"', `name="${name}" image="map.svg"`));
  await visit(page);
  await give(page, module, scratch("game.plog", legal.replace("@module crossing", "@module stranger").replace("Blue forces", markup)));
  await expect(moves(page)).toContainText(`“${markup} the upper bridge.”`);
  await expect(moves(page)).toContainText(`${markup} move`);
  const middle = await page.locator(".map canvas").first().evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext("2d")!.getImageData(canvas.width * 0.8, canvas.height * 0.2, 1, 1).data.join());
  expect(middle).toBe("18,52,86,255");
  await press(page, "Rules");
  await page.getByRole("link", { name: "Provost" }).click();
  await expect(page.getByRole("link", { name: markup })).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  spy.close();
  expect(asked).toEqual([]);
});

test("a script that never ends or recurses for ever is stopped, as on the command line", async ({ page }) => {
  const rules = `<script>function dive(n) return "" .. setmetatable({}, { __concat = function() return dive(n + 1) end }) end</script>
    <rule id="endless"><text>Endless.</text><require on="attack">(function() while true do end end)()</require></rule>
    <rule id="deep"><text>Deep.</text><require on="retreat">dive(1)</require></rule></part>`;
  const module = alteredCrossing("rules.xml", (xml) => xml.replace("</part>", rules));
  await visit(page);
  await give(page, module, scratch("game.plog", legal));
  const { findings } = JSON.parse(provost(["check", "--json", module, scratch("game.plog")]).output);
  expect(findings.map((finding: { rule: string }) => finding.rule)).toEqual(expect.arrayContaining(["endless", "deep"]));
  await expect(verdict(page)).toContainText("Not fully checked");
  await expect(page.getByLabel("Findings").getByRole("button")).toHaveCount(findings.length);
});

test("long work shows its progress, leaves the page alive, and can be cancelled", async ({ page }) => {
  await visit(page);
  await newGame(page, { Blue: "Ann", Red: "Bob" });
  await page.getByRole("link", { name: "Provost" }).click();
  const campaign = readFileSync(sampleLog("frederick", "campaign.plog"), "utf8");
  for (let game = 0; game < 600; game++) scratch(`league/${game}/game.plog`, campaign.replace("@scenario", `@game g${game}\n@scenario`));
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose a Folder…");
  await (await chooser).setFiles(scratch("league"));
  await expect(page.locator(".busy")).toContainText(/\d+ of 600/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".busy")).toBeHidden();
  await page.getByRole("link", { name: /Ann and Bob/ }).click();
  await expect(verdict(page)).toContainText("No move yet");
});
