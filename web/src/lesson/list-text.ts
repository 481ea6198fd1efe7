/** A cell is quoted if it has to be, and never starts as a spreadsheet's formula does. */
function cell(text: string): string {
  const defused = text.replace(/^(?='*[-=+@])/, "'");
  return defused.includes('"') ? `"${defused.replaceAll('"', '""')}"` : defused;
}

/** Writes words in the form that the server reads back exactly, with no guessing at columns. */
export const listText = (words: { spelling: string; clue: string }[]): string =>
  `#word\t#clue\n${words.map(({ spelling, clue }) => `${cell(spelling)}\t${cell(clue)}\n`).join("")}`;
