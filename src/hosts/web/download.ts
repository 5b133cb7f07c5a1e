import type { IncomingMessage, ServerResponse } from "node:http";
import { causeOf } from "#store/store.ts";
import { type Channel, refuse } from "../server/channel.ts";
import type { Connection } from "../server/connection-registry.ts";
import { loginOf, type Site } from "./site.ts";

export const PLAIN_TEXT = "text/plain; charset=utf-8";

export interface Download {
  readonly file: string;
  /** The report that an SSH player would ask for. */
  readonly command: string;
  readonly mediaType: string;
}

export const DOWNLOADS: readonly Download[] = [
  { file: "notebook.csv", command: "notebook --format csv", mediaType: "text/csv; charset=utf-8" },
  { file: "notebook.json", command: "notebook --format json", mediaType: "application/json" },
  { file: "notebook.txt", command: "notebook", mediaType: PLAIN_TEXT },
  { file: "my-scores.csv", command: "my-scores --format csv", mediaType: "text/csv; charset=utf-8" },
  { file: "fire-level.json", command: "fire-level", mediaType: "application/json" },
];

export function answerInWords(response: ServerResponse, status: number, words: string): void {
  response.writeHead(status, { "Content-Type": PLAIN_TEXT, "Cache-Control": "no-store" }).end(`${words}\n`);
}

/** Sends one of the account's reports as a file. It counts as a connection while it lasts. */
export function sendDownload(site: Site, download: Download, address: string, response: ServerResponse): void {
  const request: IncomingMessage = response.req;
  if (site.cookie.browserIdOf(request) === null) {
    answerInWords(response, 403, "This browser has no account here. Play first, with cookies allowed.");
    return;
  }
  site.admit({
    address,
    reject: (message): void => answerInWords(response, 503, message),
    accept({ serve, log }): Connection {
      const channel = new DownloadChannel(download, response);
      loginOf(site, request).then(
        (login) => channel.isOpen && serve(channel, login, download.command),
        (error: unknown) => {
          log(`could not be looked up: ${causeOf(error)}`);
          refuse(channel, "The arcade cannot find out who you are just now.");
        },
      );
      return {
        closed: new Promise((resolve) => channel.onClose(resolve)),
        dismiss: (message): void => channel.onDismiss(message),
      };
    },
  });
}

/** It sends nothing until the report is whole, so that a failure is never saved as a file. */
class DownloadChannel implements Channel {
  readonly window = null;
  readonly backlog = 0;
  readonly linkBytes = 0;
  readonly unconsumed = 0;
  isOpen = true;
  onDismiss: Channel["onDismiss"] = (message): void => refuse(this, message);
  readonly #download: Download;
  readonly #response: ServerResponse;
  readonly #pieces: Uint8Array[] = [];
  readonly #closeListeners: (() => void)[] = [];
  #warning = "";

  constructor(download: Download, response: ServerResponse) {
    this.#download = download;
    this.#response = response;
  }

  onClose(listener: () => void): void {
    this.#closeListeners.push(listener);
  }

  write(bytes: Uint8Array): void {
    this.#pieces.push(bytes);
  }

  print(text: string): void {
    this.write(Buffer.from(text));
  }

  warn(message: string): void {
    this.#warning = message;
  }

  close(status: number): void {
    if (!this.isOpen) return;
    const { file, mediaType } = this.#download;
    const headers = { "Content-Type": mediaType, "Content-Disposition": `attachment; filename="${file}"` };
    if (status !== 0) answerInWords(this.#response, 503, this.#warning);
    else this.#response.writeHead(200, { ...headers, "Cache-Control": "no-store" }).end(Buffer.concat(this.#pieces));
    this.isOpen = false;
    for (const listener of this.#closeListeners.splice(0)) listener();
  }
}
