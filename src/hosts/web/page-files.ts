import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Best first. The build puts a compressed copy beside a file, with this added to its name. */
const ENCODINGS = [
  { encoding: "br", suffix: ".br" },
  { encoding: "gzip", suffix: ".gz" },
];

/** A name that ends in the bundler's hash of the content. */
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;

/** The built page, read once. A request only ever chooses among these files, so no path of its own reaches the disk. */
export type PageFiles = ReadonlyMap<string, { readonly bytes: Buffer; readonly tag: string }>;

export async function readPageFiles(folder: string): Promise<PageFiles> {
  const read = async (name: string): Promise<[string, { bytes: Buffer; tag: string }]> => {
    const bytes = await readFile(join(folder, name));
    return [name, { bytes, tag: `"${createHash("sha256").update(bytes).digest("base64url")}"` }];
  };
  try {
    return new Map(await Promise.all((await readdir(folder)).map(read)));
  } catch (error) {
    throw new UserError(`cannot read the page in ${folder}: ${causeOf(error)}`);
  }
}

/** False if there is no such file. */
export function sendPageFile(
  files: PageFiles,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): boolean {
  const accepted = `${request.headers["accept-encoding"]}`.split(/\s*,\s*/);
  const packed = ENCODINGS.find(({ encoding, suffix }) => accepted.includes(encoding) && files.has(name + suffix));
  const file = files.get(name + (packed?.suffix ?? ""));
  const type = MEDIA_TYPES[extname(name)];
  if (!file || !type) return false;
  response.setHeader("Cache-Control", HASHED_NAME.test(name) ? "max-age=31536000, immutable" : "private, no-cache");
  response.setHeader("Vary", "Accept-Encoding").setHeader("ETag", file.tag);
  if (request.headers["if-none-match"] === file.tag) response.writeHead(304).end();
  else {
    if (packed) response.setHeader("Content-Encoding", packed.encoding);
    response.writeHead(200, { "Content-Type": type, "Content-Length": file.bytes.length }).end(file.bytes);
  }
  return true;
}
