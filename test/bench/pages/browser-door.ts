import type { Page } from "../results.ts";

export const BROWSER_DOOR: Page = {
  file: "docs/results/browser-door.md",
  title: "The browser door under load",
  command: "npm run bench:web",
  method: "The script starts its own servers on loopback, and speaks the page's protocol to them.",
  tables: {
    "What play costs": `
KB a second from the server, with sound cues and WebSocket framing but not TCP or TLS, over 30 s of simulated time at 30
frames a second. The player never stops moving and firing. The sizes are those that the page takes. The target is 6.
Each cabinet is played from its start: Fire Nation's later levels have more fires, and cost more.`,
    "Misbehaving callers": `
Four SSH clients watch the demo while one caller at the browser door misbehaves for 6 s, starting again whenever it is
dropped. A tick is 16.7 ms, and its lateness is how much longer than that it came after the one before. Other processes
swell that, but not the CPU time of all the server's threads. Memory is heap and buffers after a collection.`,
  },
};
