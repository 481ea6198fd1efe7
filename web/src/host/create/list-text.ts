// The form of a list that the server reads exactly as it stands. docs/protocol.md describes it.

import { saveFile } from "../../ui/share";

export interface Entry {
  text: string;
  clue: string;
}

/** An apostrophe keeps a spreadsheet from running a formula, and quotes keep a cell whole. */
function cell(text: string): string {
  const safe = text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?='*[-=+@])/, "'");
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export const isBlank = ({ text, clue }: Entry): boolean => !(text + clue).trim();

export const headingFor = (language?: string): string =>
  `#word${language ? ` (${language})` : ""}\t#clue\n`;

export const exactText = (entries: Entry[], language?: string): string =>
  headingFor(language) + entries.map(({ text, clue }) => `${cell(text)}\t${cell(clue)}\n`).join("");

/** Whether `exactText` made this text, and for which language. */
export const exactHeading = (text: string): { language?: string } | undefined =>
  /^#word(?: \((?<language>\w+)\))?\t#clue\r?\n/.exec(text)?.groups;

/** Excel opens UTF-16 with tabs in columns, whatever its locale's separator. */
export function downloadList(text: string, title: string): void {
  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const units = Uint16Array.from({ length: marked.length }, (_, at) => marked.charCodeAt(at));
  saveFile(new Blob([units], { type: "text/csv" }), `${title}.csv`);
}
