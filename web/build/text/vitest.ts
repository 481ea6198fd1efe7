// Tests run without a build, so their messages are compiled as they are used, in English.

import MessageFormat from "@messageformat/core";

const format = new MessageFormat("en");
const messages = new Proxy({}, { get: (_, message: string) => format.compile(message) });
Object.assign(globalThis, { crowdwordsText: { language: "en", languages: ["en"], messages } });
