// The screen of an open game. It shows the checker's view, and passes on what the player does.
import type { Button, View } from "../answers";
import type { Deed } from "../calls";
import type { Checker } from "./checker";
import { type Way, askFor, choose, selectOf, tell } from "./dialogs";
import { button, coalesced, fill, make, refill } from "./dom";
import { download } from "./files";
import { followKeys, followPointers } from "./gestures";
import { MapView } from "./map";
import { Painter } from "./painter";
import { RecordPane } from "./record_pane";
import { type RulebookPage, RulebookView, rulebookPages } from "./rulebook";
import { type Jump, Scrubber } from "./scrubber";
import { endTurn } from "./sending";
import { TurnPane } from "./turn_pane";

const jumps: Record<string, Jump> = { Home: "start", PageUp: "back", ",": "back", PageDown: "forward", ".": "forward", End: "end", n: "finding" };

export class GameScreen {
  readonly element: HTMLElement;
  /** For the bar at the top. */
  readonly tools = make("div", "tools");
  onView: (view: View) => void = () => {};

  private readonly map: MapView;
  private readonly rulebook: RulebookView;
  private readonly record: RecordPane;
  private readonly turn: TurnPane;
  private readonly scrubber = new Scrubber((place) => this.goTo(place));
  private readonly verdict = make("div", { role: "status" });
  private readonly tabs = make("div", "tabs");
  private readonly paneTabs = make("div", "tabs pane-tabs");
  private page: RulebookPage | undefined;
  private wantedPlace = 0;
  private deeds = 0;

  constructor(
    private readonly checker: Checker,
    public view: View,
  ) {
    const painter = new Painter(checker);
    const act = (deed: Deed): Promise<View> => this.act(deed);
    this.map = new MapView(checker, painter);
    this.rulebook = new RulebookView(checker);
    this.record = new RecordPane(checker, (place) => {
      this.showPane("turn");
      this.turnTo(this.map.sheet);
      this.goTo(place);
    });
    this.turn = new TurnPane({ act, press: (offered) => this.press(offered), showRule: (id) => this.turnTo("Rules", id) }, painter);
    followPointers(this.map, act);
    followKeys(this.map, act);
    const table = make("section", { className: "table", ariaLabel: "The board" }, this.tabs, this.map.element, this.rulebook.element, this.scrubber.element);
    this.element = make("main", "game", this.verdict, table, this.paneTabs, this.turn.element, this.record.element);
    this.showPane(view.play ? "turn" : "record");
    this.show(view, true);
    // The verdict in view may not be the one that he came for, so this must not be overlooked.
    const stay: Way = { label: view.play ? "Show My Copy" : "Open It Alone", go: () => {} };
    if (view.extras.length > 0) choose(view.play ? "The Copies Differ" : "Another Log", [stay, ...this.waysOf(view.extras)], view.message?.text);
  }

  async act(deed: Deed): Promise<View> {
    this.deeds++;
    const { view } = await this.checker.call("act", { ...deed, sheet: this.map.sheet });
    if (deed.do !== "look") tell("");
    this.show(view, view.position !== this.view.position);
    return view;
  }

  private goTo(place: number): void {
    this.wantedPlace = place;
    // So that quick steps add up.
    this.scrubber.show({ ...this.view, place });
    this.travel();
  }

  private readonly travel = coalesced(async () => void (await this.act({ do: "go", place: this.wantedPlace })));

  private press(offered: Button): void {
    if (offered.errand === "end-turn") this.endTurn();
    else if (offered.errand === "play-through") void this.playThrough();
    else if (offered.menu.length > 0) choose(offered.label.replace("…", ""), this.waysOf(offered.menu));
    else void this.act({ do: "press", button: offered.id });
  }

  private waysOf(buttons: Button[]): Way[] {
    return buttons.map((offered) => ({ label: offered.label, help: offered.help, go: () => this.press(offered) }));
  }

  private async playThrough(): Promise<void> {
    const { play } = await this.act({ do: "go", place: this.view.place + 1 });
    const deeds = this.deeds;
    // Anything that he does himself stops it.
    if (play?.pause) setTimeout(() => deeds === this.deeds && this.element.isConnected && this.playThrough(), play.pause);
  }

  private endTurn(): void {
    endTurn(this.view.play?.question ?? "", this.view.title, async () => (await this.act({ do: "send" })).play?.sending);
  }

  private showMore(): void {
    const { play, commands } = this.view;
    const seats = play?.seats.map((label, seat): Way => ({ label, go: () => this.act({ do: "seat", seat }) })) ?? [];
    const own: Way[] = [
      { label: "End the Turn…", go: () => this.endTurn() },
      { label: "Change Sides…", help: `You play ${play?.seats[play.seat]}`, go: () => choose("You play", seats) },
    ];
    const report = async (): Promise<void> => download("report.json", await this.checker.call("report"));
    choose("More", [...(play ? own : []), ...this.waysOf(commands), { label: "Download the Report", help: "As JSON, for other programs", go: report }]);
  }

  private showPane(pane: "turn" | "record"): void {
    this.element.dataset["pane"] = pane;
    const tab = (name: "turn" | "record", label: string): HTMLElement => button(label, () => this.showPane(name), { ariaPressed: String(name === pane) });
    refill(this.paneTabs, tab("turn", "This Moment"), tab("record", this.view.play ? "Findings and Moves" : "Findings and Digest"));
  }

  /** To a map by its number, or to a page of the rulebook. */
  private turnTo(tab: number | RulebookPage, rule = ""): void {
    this.page = typeof tab === "number" ? undefined : tab;
    this.map.element.hidden = this.page !== undefined;
    this.rulebook.element.hidden = this.page === undefined;
    if (typeof tab !== "number") {
      this.rulebook.show(tab, rule);
    } else if (tab !== this.map.sheet) {
      this.map.show(tab);
      void this.act({ do: "look" });
    }
    this.showTabs();
  }

  private showTabs(): void {
    const { sheets, play } = this.view;
    const front = this.page ?? this.map.sheet;
    const tab = (label: string, to: number | RulebookPage): HTMLElement => button(label, () => this.turnTo(to), { ariaPressed: String(to === front) });
    const pages = rulebookPages.filter((page) => play || page !== "Status").map((page) => tab(page, page));
    if (sheets.length === 1) return refill(this.tabs, tab("Map", 0), ...pages);
    if (sheets.length <= 3) return refill(this.tabs, ...sheets.map(tab), ...pages);
    const list = selectOf(sheets, this.map.sheet, "Map");
    list.addEventListener("change", () => this.turnTo(list.selectedIndex));
    refill(this.tabs, tab("Map", this.map.sheet), list, ...pages);
  }

  private show(view: View, isNewPosition: boolean): void {
    this.view = view;
    const { play, look_at: lookAt, message, form } = view;
    this.verdict.className = `verdict ${view.counts ? view.verdict : ""}`;
    fill(this.verdict, make("strong", {}, view.headline), make("span", {}, view.counts));
    if (view.sheets.length === 0) this.map.element.hidden = true;
    else if (isNewPosition) this.map.show(Math.min(lookAt?.sheet ?? this.map.sheet, view.sheets.length - 1), lookAt ?? undefined);
    else this.map.drawMarks();
    if (this.page === "Status") this.rulebook.refresh();
    this.showTabs();
    this.scrubber.show(view);
    this.record.show(view);
    this.turn.show(view);
    if (play?.draft) this.showPane("turn");
    refill(
      this.tools,
      play?.is_present && button("Undo", () => this.act({ do: "undo" }), { title: "Take back your last move (Ctrl+Z)", disabled: !play.can_undo }),
      play?.can_redo && button("Redo", () => this.act({ do: "redo" }), { title: "Play it again (Ctrl+Y)" }),
      button("More", () => this.showMore()),
    );
    if (play && play.menu.length > 0) choose("What shall it do?", this.waysOf(play.menu));
    if (message && !form) tell(message.text, message.tone);
    if (form && !document.querySelector("dialog[open]"))
      void askFor(form.title, form.fields, message?.text ?? "").then((answers) => this.act({ do: "answer", answers }));
    this.onView(view);
  }

  takeKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const isTyping = target.matches("input:not([type=range]), select, textarea");
    const { play } = this.view;
    const hasControl = event.ctrlKey || event.metaKey;
    const jump = isTyping || hasControl || event.altKey || this.page ? undefined : jumps[event.key];
    if (jump) this.scrubber.jump(jump);
    else if (event.key === "Escape") void this.act({ do: "cancel" });
    else if (event.key === "Enter" && play?.draft?.is_legal && !target.matches("button, select, summary, [type=search]")) this.turn.form?.play();
    else if (play && hasControl && !isTyping && ["z", "Z", "y"].includes(event.key)) void this.act({ do: event.key === "z" ? "undo" : "redo" });
    else return;
    event.preventDefault();
  }
}
