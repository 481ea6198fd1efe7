// Brings the pages' catalogues in line with their source, or with --check says where they differ.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { faultInUse, faultsInCatalogue } from "./catalogues.ts";
import { allUses, CATALOGUES, ENGLISH, languages, readCatalogue } from "./messages.ts";

const uses = allUses();
const messages = new Set(uses.map((use) => use.message).sort());
const faults = uses.flatMap((use) => {
  const fault = faultInUse(use);
  return fault ? `${use.file}: ${fault}: ${use.message}` : [];
});
for (const language of languages().filter((each) => each !== ENGLISH)) {
  const catalogue = readCatalogue(language);
  const file = `${language}.json`;
  if (process.argv.includes("--check")) {
    faults.push(
      ...faultsInCatalogue(catalogue, messages, language).map((each) => `${file}: ${each}`),
    );
  } else {
    const updated = Object.fromEntries([...messages].map((each) => [each, catalogue[each] ?? ""]));
    writeFileSync(join(CATALOGUES, file), `${JSON.stringify(updated, null, 2)}\n`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
