import { isUtf8 } from "node:buffer";

export interface CodePage {
  readonly name: "windows-1252" | "macintosh";
  /** A word as Windows and the Mac read it, where the one is as likely as the other. */
  readonly doubt?: readonly [windows: string, mac: string];
}

export interface Decoding {
  /** The user's own word for it. */
  readonly encoding?: string;
  onGuess?(codePage: CodePage): void;
}

/** UTF-8 or UTF-16, with or without a byte order mark; failing those, a Western code page. */
export function decodeText(bytes: Uint8Array, { encoding: chosen, onGuess }: Decoding = {}): string {
  const encoding = chosen ?? utf16Of(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const text = encoding ? decodeAs(encoding, bytes) : decodeMixed(bytes, onGuess);
  // A file that was converted twice has two marks and doubled returns, and DOS ends a file with Ctrl+Z.
  return text.replace(/^\ufeff+|\x1a$/g, "").replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, "\n");
}

/** Without a mark, UTF-16 gives itself away by the zero byte in its first character. */
export function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return undefined;
}

/** A line in a code page, or one that is cut off in mid-letter, must not garble the lines that are sound UTF-8. */
function decodeMixed(bytes: Uint8Array, onGuess: Decoding["onGuess"]): string {
  const lines =
    Buffer.from(bytes)
      .toString("latin1")
      .match(/[^\r\n]+[\r\n]*|[\r\n]+/g) ?? [];
  const bytesOf = (line: string): Buffer => Buffer.from(line, "latin1");
  const codePage = codePageOf(bytesOf(lines.filter((line) => !isUtf8(bytesOf(line))).join("")));
  onGuess?.(codePage);
  return lines
    .map(bytesOf)
    .map((line) => (isUtf8(line) ? line.toString() : decodeAs(codePage.name, line)))
    .join("");
}

/** Excel saves plain CSV in the code page of Windows, or of the old Mac OS. The one that reads better wins. */
export function codePageOf(sample: Uint8Array): CodePage {
  // What a wrong guess turns accented letters into: a capital or a sign in the middle of a word, or a control.
  const garbled = /\p{Ll}[^\0-\x7f\p{Ll}’…–—”®™\s]|[^\0-\x7f\p{L}‘’“–—¡¿\s]\p{Ll}|[\x80-\x9f]/gu;
  // What the Mac's ö, ú, û, ñ and ó are in Windows: rare there, but not garbled.
  const doubtful = /\p{L}{1,20}(?:[šœž]|[–—](?=\p{Ll}))\p{L}{0,20}/u;
  const [windows, mac] = [decodeAs("windows-1252", sample), decodeAs("macintosh", sample)];
  const lead = (windows.match(garbled)?.length ?? 0) - (mac.match(garbled)?.length ?? 0);
  const word = lead === 0 ? doubtful.exec(windows) : null;
  const doubt = word ? ([word[0], mac.slice(word.index, word.index + word[0].length)] as const) : undefined;
  return { name: lead > 0 ? "macintosh" : "windows-1252", doubt };
}

/** Unless it is streaming, Node 20 reads windows-1252 as Latin-1, which loses dashes and curly quotes. */
function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: encoding !== "utf-8" }) + decoder.decode();
}
