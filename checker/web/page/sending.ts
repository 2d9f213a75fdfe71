// The end of a turn.
import type { Sending } from "../answers";
import { type Way, choose, openDialog, tell } from "./dialogs";
import { button, make } from "./dom";
import { download } from "./files";

function save({ name, log }: Sending): void {
  download(name, log);
  tell(`Saved as ${name}, among your downloads. Attach it to your mail.`, "news");
}

export async function copy(text: string, news: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(news, "news");
  } catch {
    // The browser keeps its clipboard to itself.
    const box = make("textarea", { value: text, readOnly: true, rows: 12, ariaLabel: "Text to copy" });
    const dialog = openDialog("Copy this text", box, make("footer", {}, button("Close", () => dialog.close())));
    box.select();
  }
}

/** Browsers share only a few types of file, and Provost reads a log by any name. */
function asSharedFile({ name, log }: Sending): File {
  return new File([log], `${name}.txt`, { type: "text/plain" });
}

function share(sending: Sending, title: string): void {
  navigator.share({ title, files: [asSharedFile(sending)] }).catch((error: Error) => {
    if (error.name !== "AbortError") save(sending);
    else tell("Your turn is sealed, but not shared. Choose End the Turn again to send it.");
  });
}

/** `seal` ends the turn, and gives nothing if that is refused. */
export function endTurn(question: string, title: string, seal: () => Promise<Sending | null | undefined>): void {
  const way = (label: string, help: string, send: (sending: Sending) => unknown): Way => ({
    label,
    help,
    go: async () => {
      const sending = await seal();
      if (sending) send(sending);
    },
  });
  const canShare = navigator.canShare?.({ files: [asSharedFile({ name: "turn", log: "", turn: "" })] });
  const copied = "Copied. Paste it into your mail, with any words of your own above or below it.";
  const ways = [
    ...(canShare ? [way("Share…", "By your mail program, or another app", (sending) => share(sending, title))] : []),
    way("Download the Log", "To attach to a mail", save),
    way("Copy as Text", "To paste into a mail or a forum", ({ turn }) => copy(turn, copied)),
  ];
  choose(question, ways, "What has been sent cannot be undone.");
}
