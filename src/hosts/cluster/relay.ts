import { WebSocket } from "ws";
import { Alarm, type Clock } from "#arcade/clock.ts";
import { leaveModes } from "#arcade/terminal/terminal-modes.ts";
import type { Cue } from "#audio/cue.ts";
import type { Size } from "#screen/canvas.ts";
import { type Channel, holdInput, refuse } from "../server/channel.ts";
import type { Handover } from "../server/handover.ts";
import { type ClientMessage, HEARTBEAT_MS } from "../web/protocol.ts";
import { LinkGauge } from "./link-gauge.ts";
import type { EntryMessage, OwnerMessage, RelayOpening } from "./relay-protocol.ts";

const ADMISSION_MS = 5000;
const MOST_SILENT_MS = 2.5 * HEARTBEAT_MS;
const RESTORING_MS = 1000;
const ATTRIBUTES_REPLY = /\[\?[\d;]*c/;

/** How a relay ended. Unless it is `done`, the client's channel is still open, and their terminal restored. */
export type RelayEnd = Handover | "done" | "unreachable" | "lost";

/** A socket to another node's private port. It is cut if that node falls silent. */
export function dial(address: string, opening: RelayOpening, clock: Clock): WebSocket {
  const socket = new WebSocket(`ws://${address}/`, { perMessageDeflate: false });
  let heardMs = Number.NEGATIVE_INFINITY;
  const silence = new Alarm(clock, () => {
    if (clock.nowMs() - heardMs >= MOST_SILENT_MS) socket.terminate();
    else silence.setFor(heardMs + MOST_SILENT_MS);
  });
  silence.setFor(clock.nowMs() + ADMISSION_MS);
  socket.on("open", () => socket.send(JSON.stringify(opening)));
  socket.on("message", () => {
    heardMs = clock.nowMs();
  });
  // It closes next.
  socket.on("error", () => {});
  return socket.on("close", () => silence.clear());
}

/** Carries one client's channel to the node that has their session or their game, and back. */
export class Relay {
  readonly ended: Promise<RelayEnd>;
  readonly #channel: Channel;
  readonly #clock: Clock;
  readonly #socket: WebSocket;
  readonly #gauge: LinkGauge;
  readonly #openedSize: Size | undefined;
  readonly #passInputOn: () => void;
  /** How it would end if the socket closed now. */
  #end: RelayEnd = "unreachable";
  /** Since the terminal was last handed back. */
  #hasDrawn = false;
  #isOwnerClosing = false;
  /** Why this node cut it short. */
  #dismissal: string | null = null;

  constructor(channel: Channel, address: string, ticket: string, clock: Clock) {
    const { window } = channel;
    const described = window && { term: window.term, mode: window.mode, size: window.size };
    this.#channel = channel;
    this.#clock = clock;
    this.#openedSize = window?.size;
    this.#gauge = new LinkGauge(channel, clock, (report) => this.#send(report));
    this.#socket = dial(address, { type: "relay", ticket, window: described, takesCues: Boolean(channel.cue) }, clock);
    this.#socket.on("message", (data: Buffer, isBinary) => (isBinary ? this.#draw(data) : this.#take(data)));
    this.ended = new Promise((resolve) => this.#socket.on("close", () => resolve(this.#finish())));
    this.#passInputOn = holdInput(channel);
    channel.onDismiss = (message): void => {
      this.#dismissal = message;
      this.#socket.terminate();
    };
    // To the owner that is a link that has dropped, so the seat is kept.
    channel.onClose(() => this.#socket.terminate());
  }

  get isAdmitted(): boolean {
    return this.#end === "lost";
  }

  /** Shows a line over the player's screen, which only the owner can draw on. */
  notify(text: string): void {
    this.#send({ type: "notice", text });
  }

  #send(message: ClientMessage | EntryMessage): void {
    if (this.isAdmitted) this.#socket.send(JSON.stringify(message));
  }

  #draw(bytes: Buffer): void {
    this.#hasDrawn = true;
    this.#gauge.write(bytes);
  }

  #take(data: Buffer): void {
    const channel = this.#channel;
    const message: OwnerMessage = JSON.parse(data.toString());
    if (message.type === "admitted") this.#admit();
    else if (!this.isAdmitted || message.type === "heartbeat") return;
    else if (message.type === "print" || message.type === "warn") channel[message.type](message.text);
    else if (message.type === "closing") this.#isOwnerClosing = true;
    else if (message.type === "handover") this.#end = { node: message.node, continues: message.continues };
    else if (message.type !== "goodbye") channel.cue?.(message as Cue);
    else if (this.#isOwnerClosing) this.#hasDrawn = false;
    else channel.close(message.status, message.mayRetry);
  }

  #admit(): void {
    const { window } = this.#channel;
    this.#end = "lost";
    this.#channel.onData = (bytes): void => this.#socket.send(bytes);
    this.#passInputOn();
    if (window) window.onResize = (): void => this.#send({ type: "resize", size: window.size });
    if (window?.size !== this.#openedSize) window?.onResize();
  }

  async #finish(): Promise<RelayEnd> {
    const channel = this.#channel;
    this.#gauge.stop();
    if (this.isAdmitted && this.#hasDrawn && channel.window && channel.isOpen) await this.#restoreTerminal();
    if (this.#dismissal !== null) refuse(channel, this.#dismissal);
    return channel.isOpen ? this.#end : "done";
  }

  /** As a session does: it waits for the terminal's last reply, so that none reaches the shell or the next session. */
  #restoreTerminal(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(RESTORING_MS, resolve);
      this.#channel.onData = (bytes): void => {
        if (!ATTRIBUTES_REPLY.test(bytes.toString("latin1"))) return;
        cancel();
        resolve();
      };
      this.#channel.write(Buffer.from(leaveModes(true)));
    });
  }
}
