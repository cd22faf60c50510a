// Records coming in from a file or the clipboard, and going out as a download.
import { GameRecord } from "libgomoku";
import { lastLegal, positionAt } from "./position.js";
import { Study } from "./study.js";

const MAX_BYTES = 2 ** 28;
const DOWNLOAD_MS = 60000;

/** @type {(data: string | ArrayBuffer, name: string) => Study} */
export function readStudy(data, name) {
  const record = GameRecord.parse(data);
  const { end } = record.root();
  const { fault } = positionAt(end);
  const stop = fault && `move ${lastLegal(end).board.history.length + 1} is illegal, ${fault}`;
  return new Study(record, { name, warnings: [record.warnings, stop].filter(Boolean).join("; ") });
}

/** @type {(file: File) => Promise<Study>} */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new Error("it is larger than 256 MiB");
  return readStudy(await file.arrayBuffer(), file.name);
}

/** @param {Study} study */
export function download(study) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([study.sgf], { type: "application/x-go-sgf" }));
  link.download = `${study.source?.name.replace(/\.[^.]*$/, "") || "game"}.sgf`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
