// The calls of provost.h, with texts and files in place of addresses.
import load, { type FileSystem, type Wasm } from "provost-wasm";
import type { Bytes, NamedFile } from "../calls";

/** The library would not do it, and says why. Any other error is a crash. */
export class Refusal extends Error {}

export interface Hooks {
  post(url: string, request: string): string | null;
  progress(stage: string, done: number, all: number): void;
}

export const userFolder = "/home/provost";
export const samplesFolder = "/share/provost/samples";

export class Library {
  private readonly board: number;
  private reply = 0;

  static async open(hooks: Hooks): Promise<Library> {
    return new Library(await load({ preRun: [(wasm) => (wasm.ENV["XDG_DATA_HOME"] = "/home")] }), hooks);
  }

  private constructor(
    private readonly wasm: Wasm,
    hooks: Hooks,
  ) {
    const post = (url: number, request: number): number => {
      const body = hooks.post(wasm.UTF8ToString(url), wasm.UTF8ToString(request));
      wasm._free(this.reply);
      this.reply = body === null ? 0 : wasm.stringToNewUTF8(body);
      return this.reply;
    };
    const progress = (stage: number, done: number, all: number): void => hooks.progress(wasm.UTF8ToString(stage), done, all);
    this.board = this.raw("open_board", wasm.addFunction(post, "iiii"), wasm.addFunction(progress, "viiii"), 0);
    wasm.FS.mkdirTree(userFolder);
    wasm.FS.mkdirTree(samplesFolder);
  }

  get files(): FileSystem {
    return this.wasm.FS;
  }

  private raw(name: string, ...numbers: number[]): number {
    const call = this.wasm[`_provost_${name}`];
    if (!call) throw new Error(`provost.h has no provost_${name}.`);
    return call(...numbers);
  }

  private room(size: number): number {
    const address = this.wasm._malloc(size + 1);
    if (address === 0) throw new Refusal("These files are too large for the browser's memory.");
    return address;
  }

  text(name: string, ...args: (string | number)[]): string {
    const numbers = args.map((arg) => (typeof arg === "string" ? this.wasm.stringToNewUTF8(arg) : arg));
    const start = performance.now();
    const answer = this.raw(name, this.board, ...numbers);
    // The last call of each name, for the benchmark and the browser's profiler.
    performance.clearMeasures(name);
    performance.measure(name, { start });
    for (const [place, address] of numbers.entries()) if (typeof args[place] === "string") this.wasm._free(address);
    if (answer === 0) throw new Error("Memory has run out.");
    const text = this.wasm.UTF8ToString(answer);
    this.raw("free", answer);
    return text;
  }

  json<Answer>(name: string, ...args: (string | number)[]): Answer {
    const answer = JSON.parse(this.text(name, ...args)) as Answer & { error?: string };
    if (answer.error !== undefined) throw new Refusal(answer.error);
    return answer;
  }

  /** For a call that gives an address and a size. */
  bytes(name: string, isOurs: boolean, ...numbers: number[]): Bytes | null {
    const size = this.room(4);
    const address = this.raw(name, this.board, ...numbers, size);
    const bytes = address === 0 ? null : this.wasm.HEAPU8.slice(address, address + (this.wasm.HEAPU32[size / 4] ?? 0));
    this.wasm._free(size);
    if (isOurs) this.raw("free", address);
    return bytes;
  }

  /** Lays the files out as a list of provost_log, for as long as `use` takes. */
  async withFiles<Answer>(files: NamedFile[], use: (list: number) => Answer | Promise<Answer>): Promise<Answer> {
    const read = (file: NamedFile): Promise<[NamedFile, ArrayBuffer]> =>
      file.content.arrayBuffer().then(
        (content) => [file, content],
        () => Promise.reject(new Refusal(`${file.name}: This file cannot be read.`)),
      );
    const contents = await Promise.all(files.map(read));
    const list = this.room(12 * files.length);
    const held = [list];
    try {
      for (const [place, [file, content]] of contents.splice(0).entries()) {
        const entry = [this.wasm.stringToNewUTF8(file.name), this.room(content.byteLength)] as const;
        held.push(...entry);
        this.wasm.HEAPU8.set(new Uint8Array(content), entry[1]);
        this.wasm.HEAPU32.set([...entry, content.byteLength], list / 4 + 3 * place);
      }
      return await use(list);
    } finally {
      for (const address of held) this.wasm._free(address);
    }
  }
}
