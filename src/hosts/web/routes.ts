import type { IncomingMessage, ServerResponse } from "node:http";
import { answerInWords, DOWNLOADS, sendDownload } from "./download.ts";
import { sendPageFile } from "./page-files.ts";
import { INVITATION_PATH, LISTEN_PATH } from "./protocol.ts";
import type { Site } from "./site.ts";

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

const PAGE_PATH = new RegExp(`^(/|${LISTEN_PATH}|${INVITATION_PATH}\\w[^/]*/?)$`);

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

/** Answers every request but the socket's. The routes are listed in protocol.ts. */
export function answerRequest(site: Site, address: string, response: ServerResponse): void {
  const request = response.req;
  const path = pathOf(request);
  const download = DOWNLOADS.find(({ file }) => path === `/${file}`);
  const isPage = PAGE_PATH.test(path);
  response.setHeaders(SAFETY_HEADERS);
  if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else if (download) sendDownload(site, download, address, response);
  else {
    if (isPage) response.setHeader("Set-Cookie", site.cookie.renewed(request));
    const isSent = sendPageFile(site.files, isPage ? "index.html" : path.slice(1), request, response);
    if (!isSent) answerInWords(response, 404, "There is nothing here.");
  }
}
