import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, defineConfig } from "vite";

const root = join(import.meta.dirname, "../..");
const packed = join(root, "build/samples");
const samples = readdirSync(packed).filter((name) => /\.p(mod|var)$/.test(name));

/** Adds the samples and the licences, and tells the service worker every file of the site. */
function wholeSite(): Plugin {
  const extras: [string, string][] = [
    ...samples.map((name): [string, string] => [`samples/${name}`, join(packed, name)]),
    ["samples/faulty.plog", join(root, "samples/autumn-coast/logs/faulty.plog")],
    ["licences.txt", join(root, "build-web/licences.txt")],
  ];
  return {
    name: "whole-site",
    enforce: "post",
    generateBundle(_options, bundle) {
      const files = new Set(["./", ...Object.keys(bundle)]);
      files.delete("offline.js");
      const edition = createHash("sha256").update([...files].join()).update(readFileSync(join(import.meta.dirname, "index.html")));
      for (const [fileName, path] of extras) {
        const source = readFileSync(path);
        this.emitFile({ type: "asset", fileName, source });
        files.add(fileName);
        edition.update(source);
      }
      const offline = bundle["offline.js"];
      if (offline?.type !== "chunk") throw new Error("The service worker was not built.");
      offline.code = `const SITE = ${JSON.stringify({ edition: edition.digest("hex"), files: [...files] })};\n${offline.code}`;
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [wholeSite()],
  define: { SAMPLES: JSON.stringify(samples) },
  resolve: { alias: { "provost-wasm": join(root, "build-web/bin/provost.mjs") } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8738 },
  build: {
    outDir: join(root, "build-web/site"),
    emptyOutDir: true,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { page: "index.html", offline: "worker/offline.ts" },
      // A service worker looks after its own folder, and keeps its name from one edition to the next.
      output: { entryFileNames: (chunk) => (chunk.name === "offline" ? "offline.js" : "assets/[name]-[hash].js") },
    },
  },
});
