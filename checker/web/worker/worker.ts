// Runs the checker off the page's thread, one call at a time.
// The library's folder lives in memory here. It is read from IndexedDB and stored again around each call.
import type { Opened } from "../answers";
import type { Calls, NamedFile, Tidings } from "../calls";
import { Library, Refusal, samplesFolder } from "./library";
import { Store } from "./store";

const withState = 1;
const asGlance = 32;

function tell(tidings: Tidings): void {
  postMessage(tidings);
}

let store: Store;

/** The library waits for the referee, as it does on the desktop. */
function post(url: string, request: string): string | null {
  if (location.protocol === "https:" && /^http:\/\/(?!localhost[:/]|127\.)/.test(url))
    return JSON.stringify({ error: "A browser lets this page reach only an https address. Ask the director for one, or roll on the desktop." });
  // The referee answers each number once, so the move that he is asked about must outlive this tab.
  store.write().catch(() => tell({ isKept: false }));
  try {
    const http = new XMLHttpRequest();
    http.open("POST", url, false);
    http.timeout = 20_000;
    // As plain text it needs no leave beforehand.
    http.send(request);
    return http.responseText.startsWith("{") ? http.responseText : null;
  } catch {
    return null;
  }
}

let lastProgress = 0;

function progress(stage: string, done: number, all: number): void {
  if (performance.now() - lastProgress < 50) return;
  lastProgress = performance.now();
  tell({ stage, done, all });
}

async function fetchSample(name: string): Promise<Blob> {
  const response = await fetch(new URL(`../samples/${name}`, location.href)).catch(() => undefined);
  if (!response?.ok) throw new Refusal(`The sample ${name} could not be loaded. Are you offline?`);
  return response.blob();
}

type Answering = { [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>> };

function callsOf(library: Library): Answering {
  const installed = new Set<string>();
  const install = async (name: string): Promise<void> => {
    if (installed.has(name)) return;
    library.files.writeFile(`${samplesFolder}/${name}`, new Uint8Array(await (await fetchSample(name)).arrayBuffer()));
    installed.add(name);
  };
  // One's own games and modules need none of them, so a sample that cannot be had stops nothing.
  const installAll = (names: string[]): Promise<unknown> => Promise.allSettled(names.map(install));
  const open = (files: NamedFile[], flags: number): Promise<Opened> =>
    library.withFiles(files, async (list) => {
      const attempt = (): Opened => library.json("open_files", list, files.length, flags);
      await installAll(SAMPLES.filter((name) => name.endsWith(".pvar")));
      // The sample that is named as missing comes first, and all of them only if that does not help.
      const retry = async (opened: Opened, names: string[]): Promise<Opened> => {
        if (opened.missing === null || names.every((name) => installed.has(name))) return opened;
        await installAll(names);
        return attempt();
      };
      const first = attempt();
      return retry(await retry(first, SAMPLES.filter((name) => first.missing?.includes(name.replace(".pmod", "")))), SAMPLES);
    });
  return {
    shelf: () => library.json("shelf"),
    key: () => library.json("key"),
    forget: (id) => library.json("forget", id),
    backup() {
      const bytes = library.bytes("backup", true);
      if (!bytes) throw new Refusal("The backup could not be made.");
      return bytes;
    },
    open: (files) => open(files, 0),
    async openSample() {
      const [content] = await Promise.all([fetchSample("faulty.plog"), install("autumn-coast.pmod")]);
      return open([{ name: "sample.plog", content }], asGlance);
    },
    async newGame(request) {
      await installAll(SAMPLES);
      return library.json("new_game", JSON.stringify(request));
    },
    start: (request) => library.json("new_game", JSON.stringify({ ...request, start: true })),
    resume: (id) => library.json("resume", id),
    async audit(files) {
      await installAll(SAMPLES);
      return library.withFiles(files, (list) => library.json("audit", list, files.length));
    },
    act: (deed) => library.json("act", JSON.stringify(deed)),
    scene: (request) => library.json("scene", JSON.stringify(request)),
    picture: (id) => library.bytes("picture", false, id),
    timeline: (first, count) => library.json("timeline", first, count),
    rulebook: (search) => library.json("rulebook", search),
    report: () => library.text("board_report", withState),
  };
}

/** With the folder as other tabs have left it, and with none of them at work in it meanwhile. */
async function withFolder(work: () => unknown): Promise<unknown> {
  const guarded = async (): Promise<unknown> => {
    const isRead = await store.read().then(() => true, () => false);
    const keep = async (): Promise<void> => tell({ isKept: isRead && (await store.write().then(() => true, () => false)) });
    try {
      const answer = await work();
      await keep();
      return answer;
    } catch (error) {
      if (error instanceof Refusal) await keep();
      throw error;
    }
  };
  // Browsers give locks only to pages that came by HTTPS or from this computer.
  return "locks" in navigator ? navigator.locks.request("provost", guarded) : guarded();
}

const onlyLook = new Set<keyof Calls>(["scene", "picture", "timeline", "rulebook", "report"]);

const ready = Library.open({ post, progress }).then((library) => {
  store = new Store(library.files);
  return callsOf(library);
});

async function answer(ticket: number, name: keyof Calls, args: unknown[]): Promise<void> {
  try {
    const call = (await ready)[name] as (...given: unknown[]) => unknown;
    tell({ ticket, answer: await (onlyLook.has(name) ? call(...args) : withFolder(() => call(...args))) });
  } catch (error) {
    tell({ ticket, error: error instanceof Error ? error.message : String(error), hasCrashed: !(error instanceof Refusal) });
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<[number, keyof Calls, unknown[]]>) => {
  queue = queue.then(() => answer(...data));
});
