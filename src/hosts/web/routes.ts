import type { IncomingMessage, ServerResponse } from "node:http";
import type { KeyCookie } from "./cookie.ts";
import { type PageFiles, sendPageFile } from "./page-files.ts";
import { INVITATION_PATH, LISTEN_PATH } from "./protocol.ts";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "font", "img", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const SAFETY_HEADERS = new Map([
  ["Content-Security-Policy", POLICY.join("; ")],
  // An invitation's code is in the page's address.
  ["Referrer-Policy", "no-referrer"],
  ["X-Content-Type-Options", "nosniff"],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
]);

export interface Site {
  readonly files: PageFiles;
  readonly cookie: KeyCookie;
}

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

/** Answers every request but the socket's. The routes are listed in protocol.ts. */
export function answerRequest({ files, cookie }: Site, request: IncomingMessage, response: ServerResponse): void {
  const path = pathOf(request);
  const isPage = path === "/" || path === LISTEN_PATH || new RegExp(`^${INVITATION_PATH}[^/]+/?$`).test(path);
  response.setHeaders(SAFETY_HEADERS);
  if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else {
    if (isPage) response.setHeader("Set-Cookie", cookie.renewed(request));
    if (sendPageFile(files, isPage ? "index.html" : path.slice(1), request, response)) return;
    response.writeHead(404, { "Content-Type": "text/plain" }).end("There is nothing here.\n");
  }
}
