import { type Channel, type ClientWindow, refuse } from "../server/channel.ts";
import type { Handover } from "../server/handover.ts";

/** A client's channel, for as long as this node serves it. Handing it over closes it here, and leaves the client on. */
export class LentChannel implements Channel {
  readonly window: ClientWindow | null;
  readonly cue?: Channel["cue"];
  isOpen = true;
  onData?: Channel["onData"];
  onDismiss: Channel["onDismiss"] = (message): void => refuse(this, message);
  /** Settles when it closes, with where the client goes next, if anywhere. */
  readonly returned: Promise<Handover | null>;
  readonly #channel: Channel;
  readonly #closeListeners: (() => void)[] = [];
  #settle: (handover: Handover | null) => void = (): void => {};

  constructor(channel: Channel) {
    this.#channel = channel;
    this.window = channel.window;
    this.returned = new Promise((resolve) => {
      this.#settle = resolve;
    });
    if (channel.cue) this.cue = (cue): void => void (this.isOpen && channel.cue?.(cue));
    channel.onData = (bytes): void => void (this.isOpen && this.onData?.(bytes));
    channel.onDismiss = (message): void => this.onDismiss(message);
    channel.onClose(() => this.#return(null));
  }

  get backlog(): number {
    return this.#channel.backlog;
  }

  get linkBytes(): number {
    return this.#channel.linkBytes;
  }

  get unconsumed(): number {
    return this.#channel.unconsumed;
  }

  onClose(listener: () => void): void {
    this.#closeListeners.push(listener);
  }

  write(bytes: Uint8Array): void {
    if (this.isOpen) this.#channel.write(bytes);
  }

  print(text: string): void {
    if (this.isOpen) this.#channel.print(text);
  }

  warn(message: string): void {
    if (this.isOpen) this.#channel.warn(message);
  }

  close(exitStatus: number, mayRetry?: boolean): void {
    if (this.isOpen) this.#channel.close(exitStatus, mayRetry);
  }

  handOver(handover: Handover): void {
    this.#return(handover);
  }

  #return(handover: Handover | null): void {
    this.isOpen = false;
    for (const listener of this.#closeListeners.splice(0)) listener();
    this.#settle(handover);
  }
}
