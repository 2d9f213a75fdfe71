// What is used of the module that Emscripten makes.
declare module "provost-wasm" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    chmod(path: string, mode: number): void;
    utime(path: string, read: number, written: number): void;
    unlink(path: string): void;
  }

  export interface Wasm {
    [call: `_provost_${string}`]: (...numbers: number[]) => number;
    FS: FileSystem;
    ENV: Record<string, string>;
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAPU32: Uint32Array;
    _malloc(size: number): number;
    _free(address: number): void;
    UTF8ToString(address: number): string;
    stringToNewUTF8(text: string): number;
    addFunction(callback: (...numbers: number[]) => number | void, signature: string): number;
  }

  export default function load(options: { preRun: ((wasm: Wasm) => void)[] }): Promise<Wasm>;
}

/** The packed samples beside the page. The build fills it in. */
declare const SAMPLES: string[];
