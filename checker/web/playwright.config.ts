import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

const root = join(import.meta.dirname, "../..");
const address = "http://127.0.0.1:8739/";

export default defineConfig({
  testDir: join(root, "tests/checker/web"),
  outputDir: join(root, "build-web/test-results"),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: "100%",
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "bench.ts", workers: 1 },
  ],
  use: {
    baseURL: address,
    actionTimeout: 30_000,
    viewport: { width: 1400, height: 860 },
    launchOptions: { executablePath: process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"]).toString().trim() },
  },
  // A server that knows nothing of the page, as any web host.
  webServer: { command: "python3 -m http.server 8739 --bind 127.0.0.1", cwd: join(root, "build-web/site"), url: address, stderr: "ignore" },
});
