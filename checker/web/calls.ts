// What the page may ask of its worker, and what the worker tells it.
import type { Audit, Line, NewGame, Opened, Rulebook, Scene, Shelf, View } from "./answers";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedFile {
  /** With its folders, if it came in one. */
  name: string;
  content: { arrayBuffer(): Promise<ArrayBuffer> };
}

export interface Deed {
  do: string;
  [detail: string]: unknown;
}

export interface NewGameRequest {
  module?: string;
  prefer?: string;
  toggle?: string;
  answers?: Record<string, string>;
}

export interface Calls {
  shelf(): Shelf;
  key(): { key: string };
  forget(id: string): Shelf;
  backup(): Bytes;
  open(files: NamedFile[]): Opened;
  openSample(): Opened;
  newGame(request: NewGameRequest): NewGame;
  start(request: NewGameRequest): { view: View };
  resume(id: string): { view: View };
  audit(files: NamedFile[]): Audit;
  act(deed: Deed): { view: View };
  scene(request: object): Scene;
  picture(id: number): Bytes | null;
  timeline(first: number, count: number): { lines: Line[] };
  rulebook(search: string): Rulebook;
  report(): string;
}

export type Tidings =
  | { ticket: number; answer: unknown }
  /** After a crash the worker is of no more use. */
  | { ticket: number; error: string; hasCrashed: boolean }
  | { stage: string; done: number; all: number }
  | { isKept: boolean };
