// Files on their way in and out of the browser.
import type { NamedFile } from "../calls";
import { make } from "./dom";

export interface Handful {
  files: NamedFile[];
  /** Set if they are one folder's. */
  folder?: string;
}

function isHidden(path: string): boolean {
  return path.split("/").some((name) => name.startsWith("."));
}

async function filesBelow(entry: FileSystemEntry, path: string): Promise<NamedFile[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [{ name: path, content: await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed)) }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a hundred at a time.
  const rest = async (): Promise<FileSystemEntry[]> => {
    const some = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    return some.length === 0 ? [] : [...some, ...(await rest())];
  };
  return (await Promise.all((await rest()).map((inner) => filesBelow(inner, path ? `${path}/${inner.name}` : inner.name)))).flat();
}

export function named(files: Iterable<File>): NamedFile[] {
  return [...files].map((file) => ({ name: file.name, content: file }));
}

export async function dropped(transfer: DataTransfer): Promise<Handful> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find((entry) => entry.isDirectory);
  if (!folder) return { files: named(transfer.files) };
  const files = await Promise.all(entries.map((entry) => filesBelow(entry, entry === folder ? "" : entry.name)));
  return { files: files.flat(), folder: folder.name };
}

/** It names no types, since a phone greys out every ending that it does not know. */
export function pick(wantsFolder: boolean, take: (handful: Handful) => void): void {
  const input = make("input", { type: "file", multiple: true, webkitdirectory: wantsFolder });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (files.length === 0) return;
    if (!wantsFolder) return take({ files: named(files) });
    const inside = files.map((file) => ({ name: file.webkitRelativePath.split("/").slice(1).join("/") || file.name, content: file }));
    take({ files: inside.filter(({ name }) => !isHidden(name)), folder: files[0]?.webkitRelativePath.split("/")[0] ?? "" });
  });
  input.click();
}

export function pasted(text: string): Handful {
  return { files: [{ name: "the pasted text", content: new Blob([text]) }] };
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
