import type { Page } from "../results.ts";

export const VISITS = 3;

export const BROWSER_PAGE: Page = {
  file: "docs/results/page.md",
  title: "The browser's page",
  command: "npm run bench:page",
  method:
    "Headless Chromium visits the real `serve` on the same machine. With no graphics card, it draws without WebGL.",
  tables: {
    "A first visit": `
The median of ${VISITS} visits by a 412×892 phone with an empty cache, until the lobby shows, and until a level does after
choosing Play alone and the title's first entry. Chromium shapes the link. The targets are 300 KB and two seconds.
The CPU time is the main thread's, until play. A load above the number of cores stretches the other times.`,
  },
};
