// The page's line to the worker, with the notice that shows while it is busy.
import type { Calls, Tidings } from "../calls";
import { button, make } from "./dom";

/** The worker was stopped, and with it went the open game. */
export class Stopped extends Error {}

interface Waiting {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

export class Checker {
  onStorage: (isKept: boolean) => void = () => {};
  onStopped: () => void = () => {};

  private readonly stage = make("span", {}, "Working…");
  private readonly bar = make("progress", { ariaLabel: "Progress" });
  readonly notice = make("div", { className: "busy", role: "status", hidden: true }, this.stage, this.bar, button("Cancel", () => this.stop("")));
  private readonly waiting = new Map<number, Waiting>();
  private worker: Worker | undefined;
  private tickets = 0;
  private timer = 0;

  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    this.worker ??= this.start();
    if (this.waiting.size === 0) this.timer = window.setTimeout(() => (this.notice.hidden = false), 600);
    document.body.ariaBusy = "true";
    const ticket = ++this.tickets;
    this.worker.postMessage([ticket, name, args]);
    return new Promise((resolve, reject) => this.waiting.set(ticket, { resolve, reject }));
  }

  private start(): Worker {
    const worker = new Worker(new URL("../worker/worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Tidings>) => this.hear(data));
    worker.addEventListener("error", () => this.stop("Provost could not start. It needs a recent browser, and the network on a first visit."));
    return worker;
  }

  private hear(tidings: Tidings): void {
    if ("isKept" in tidings) return this.onStorage(tidings.isKept);
    if ("stage" in tidings) {
      this.stage.textContent = `${tidings.stage}: ${tidings.done} of ${tidings.all}`;
      this.bar.value = tidings.done / tidings.all;
      return;
    }
    if ("error" in tidings && tidings.hasCrashed)
      return this.stop(`Provost's checker had to stop (${tidings.error}). What you had played is kept.`);
    const waiting = this.waiting.get(tidings.ticket);
    this.waiting.delete(tidings.ticket);
    if (this.waiting.size === 0) this.rest();
    if ("error" in tidings) waiting?.reject(new Error(tidings.error));
    else waiting?.resolve(tidings.answer);
  }

  private rest(): void {
    clearTimeout(this.timer);
    document.body.ariaBusy = "false";
    this.notice.hidden = true;
    this.stage.textContent = "Working…";
    this.bar.removeAttribute("value");
  }

  /** The next call starts a new worker, on the files as they were last stored. */
  private stop(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const waiting of this.waiting.values()) waiting.reject(new Stopped(reason));
    this.waiting.clear();
    this.rest();
    this.onStopped();
  }
}
