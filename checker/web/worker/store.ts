// Keeps the library's folder, which lives in memory, in the browser's database.
import type { FileSystem } from "provost-wasm";
import { userFolder } from "./library";

interface Stamp {
  path: string;
  /** Another each time that the file is stored. */
  edition: number;
  written: number;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

export class Store {
  /** Of each file as it was last read or stored: its edition there, and its identity here. */
  private readonly known = new Map<string, { edition: number; identity: string }>();
  private database: IDBDatabase | undefined;

  constructor(private readonly files: FileSystem) {}

  private async connect(): Promise<IDBDatabase> {
    if (this.database) return this.database;
    const request = indexedDB.open("provost", 1);
    request.addEventListener("upgradeneeded", () => {
      request.result.createObjectStore("stamps", { keyPath: "path" });
      request.result.createObjectStore("files");
    });
    const database = await resultOf(request);
    // The browser has cleared the site's data. What is in memory is then all that is left, and is stored afresh.
    const forget = (): void => {
      database.close();
      this.database = undefined;
      this.known.clear();
    };
    database.addEventListener("close", forget);
    database.addEventListener("versionchange", forget);
    return (this.database = database);
  }

  private identityOf(path: string): string {
    const { ino, size, mtime } = this.files.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  private pathsBelow(folder: string): string[] {
    return this.files
      .readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.pathsBelow(path) : [path]));
  }

  /** Takes over what another tab, or an earlier visit, has stored. */
  async read(): Promise<void> {
    const transaction = (await this.connect()).transaction(["stamps", "files"]);
    const stamps: Stamp[] = await resultOf(transaction.objectStore("stamps").getAll());
    const fresh = stamps.filter(({ path, edition }) => this.known.get(path)?.edition !== edition);
    const take = async ({ path, edition, written }: Stamp): Promise<void> => {
      const bytes: Uint8Array = await resultOf(transaction.objectStore("files").get(path));
      this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.files.writeFile(path, bytes);
      this.files.chmod(path, 0o600);
      this.files.utime(path, written, written);
      this.known.set(path, { edition, identity: this.identityOf(path) });
    };
    await Promise.all(fresh.map(take));
    const stored = new Set(stamps.map(({ path }) => path));
    for (const path of this.pathsBelow(userFolder)) {
      if (!stored.has(path) && this.known.delete(path)) this.files.unlink(path);
    }
  }

  /** Stores all changes or none. They are on their way before it returns, even if this thread is then kept busy. */
  write(): Promise<void> {
    if (!this.database) return Promise.reject(new Error("There is no database."));
    const paths = new Set(this.pathsBelow(userFolder));
    const changed = [...paths]
      .map((path) => ({ path, identity: this.identityOf(path), edition: Math.random() }))
      .filter(({ path, identity }) => this.known.get(path)?.identity !== identity);
    const gone = [...this.known.keys()].filter((path) => !paths.has(path));
    if (changed.length + gone.length === 0) return Promise.resolve();
    const transaction = this.database.transaction(["stamps", "files"], "readwrite", { durability: "strict" });
    for (const { path, edition } of changed) {
      transaction.objectStore("stamps").put({ path, edition, written: this.files.stat(path).mtime.getTime() } satisfies Stamp);
      transaction.objectStore("files").put(this.files.readFile(path), path);
    }
    for (const path of gone) for (const name of ["stamps", "files"]) transaction.objectStore(name).delete(path);
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.addEventListener("abort", () => reject(transaction.error));
      transaction.addEventListener("complete", () => {
        for (const { path, ...state } of changed) this.known.set(path, state);
        for (const path of gone) this.known.delete(path);
        resolve();
      });
    });
  }
}
