import type { Page } from "../results.ts";

export const BROWSER_DOOR: Page = {
  file: "docs/results/browser-door.md",
  title: "The browser door under load",
  command: "npm run bench:web",
  method: "The script starts its own servers on loopback, and speaks the page's protocol to them.",
  tables: {
    "What play costs": `
KB a second from the server, with sound cues and WebSocket framing but not TCP or TLS, over 30 s of simulated time at 30
frames a second, and in brackets over the busiest 10 s. The sizes are those that the page takes. The target is 6.

In the first four rows a cabinet is played from its start, by keys that never stop moving and firing. The rest are the
costliest play that has been found, by autopilots who cannot lose; Fire Nation's are the end of a wave on Hard, and its
rain. Frames are packed, which loses nothing. While a page spends over 4 KB/s on them, Fire Nation shrinks its glows,
thins its particles and lets fewer fires flicker.`,
    "Misbehaving callers": `
Four SSH clients watch the demo while one caller at the browser door misbehaves for 6 s, starting again whenever it is
dropped. A tick is 16.7 ms, and its lateness is how much longer than that it came after the one before. Other processes
swell that, but not the CPU time of all the server's threads. Memory is heap and buffers after a collection.`,
  },
};
