import type { Page } from "../results.ts";

export const SPEED: Page = {
  file: "docs/results/speed.md",
  title: "Speed",
  command: "npm run bench",
  method: `
Bytes a frame are the same on every run. On a virtual machine whose host is shared, times vary by a factor of two from
one minute to the next, the peers' too, which can turn a verdict. [Performance](../develop/performance.md) says where
the time goes.`,
  tables: {
    Targets: "",
    "A tick": `
\`step\` runs on a hall with pillars, where bins replace every enemy that falls and a scripted player runs and fires all
the time. Each figure is the median of nine runs of 1,800 ticks, after 24 to warm up.`,
    "Bytes a frame": `
The autopilot plays four films at 30 frames a second, and each contestant turns every frame from the same canvas into
bytes, at the same colour depth. Each one's last screen is checked, cell by cell, in @xterm/headless. The figures are
means over these frames:

- **Standing in a swarm:** all of 10 s, in which the autopilot fights on the spot among 80 enemies.
- **Scrolling level 9:** those of 20 s in which the camera moved. At 80×24 a shipped level scrolls only up and down.
- **Scrolling a maze:** the same on level 54, which is dark and scrolls both ways.
- **The dark Archive:** all of 15 s on level 11.

The first three contestants are the game's encoder, and the others are its peers:

- **xterm** has xterm 379's abilities: side margins, column shifts and repeats.
- **kitty** has kitty 0.26's: synchronised frames and repeats. With no margins, a panel beside the map must be painted
  back.
- **tmux** has tmux 3.3a's: the same without synchronised frames.
- **blessed** gets cells written straight to \`screen.lines\`, with only changed rows marked dirty. It has no 24-bit
  colour.
- **terminal-kit** gets changed cells written straight to a \`ScreenBuffer\` (\`ScreenBufferHD\` in 24 bits), then a delta
  draw.
- **repaint** sends every cell, with colours only on change, through the game's own byte buffer.`,
    "Bytes a frame after zlib": "The same frames in one zlib stream, flushed after each as SSH does.",
    "Microseconds a frame": `
Medians. The contestants take each frame by turns, in a shuffled order, and a film is repeated until 40 frames have
counted. Everyone's times include fitting the canvas's colours to the terminal, which the game's encoder does only
for cells that have changed and the others for all.`,
    "The local game": `
The real host runs the hall with 80 enemies on a pty, in 24-bit colour, while keys are typed at it. The pty answers as
xterm, so the terminal's own drawing is left out, and so is sound on a machine with no card.`,
    "Start-up": `
The real command starts on a pty at 80×24, by turns with bare Node, 21 times each. The title is timed to its last byte,
and Enter is pressed 150 ms later. Times are medians in milliseconds, and the ratio is the median of the pairs'. The
target takes the worse of the two starts that have a code cache. The saves are the fixtures of release 0.1.0.`,
    "Key to frame": `
Milliseconds, over 300 keys, from writing an arrow to the screen on which the aim stick shows it.`,
    "A whole level over SSH": `
The bench starts its own server on loopback, and each player is a process of OpenSSH's client at 80×24 that answers as
xterm. It aims, holds a move key at 30 repeats a second, and changes both every second or two. The autopilot steers,
inside the server, so that the level ends. The socket's bytes are counted from the handshake to the cleared booth,
without TCP's headers. Only OpenSSH is made to take zlib; a client that declines it gets the figure before zlib and
more.`,
    "A game's cost to the server": `
Four servers take turns of 2 s, so that the host's changes of speed fall on all alike: 14 turns to warm up, and 12 that
count. Their players are the same clients, as guests, spread over the twelve levels or floors in 256 colours and kept
alive. The CPU time is the whole process's, with its kernel time and other threads. Release 0.1.0 is built from the
repository's history, and uses the same copy of ssh2. Each night's bag is six records drawn at random.

A frame's microseconds are that time over the frames drawn, so they include two ticks and a key.`,
    "The server under load": `
Arcade, as above. Each crowd is measured for 10 s after 4 s of warm-up. The clients share the machine with the server.
Frames are counted as the server draws them, which it does only while the client's answers keep up. A tick's lateness
runs from an even 60 Hz beat to the tick's end, so it includes the 16.7 ms that every other tick waits in a crowd. A
frame's runs from the beat of the tick that it shows until it is encoded. The targets' memory is the resident growth
from an empty server, after collecting garbage.`,
  },
};
