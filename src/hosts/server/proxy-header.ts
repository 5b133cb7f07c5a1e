import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

// HAProxy's PROXY protocol, by which a proxy says whose connection this is before it passes on the first byte.

export interface ProxyHeader {
  readonly length: number;
  /** Null for a connection of the proxy's own, such as a health check. */
  readonly source: string | null;
}

export type HeaderReading = ProxyHeader | "incomplete" | "absent" | "malformed";

const TEXT_SIGNATURE = Buffer.from("PROXY ");
const LONGEST_TEXT_BYTES = 107;
const TEXT_HEADER = /^PROXY (?:UNKNOWN.*|TCP[46] (\S+) \S+ \d{1,5} \d{1,5})$/;

const BINARY_SIGNATURE = Buffer.from("\r\n\r\n\0\r\nQUIT\n");
const BINARY_HEAD_BYTES = 16;
/** The version is in the high half of the byte. */
const COMMANDS = { local: 0x20, proxy: 0x21 } as const;
/** By the high half of the next. */
const ADDRESS_BYTES: Readonly<Record<number, number>> = { 1: 4, 2: 16 };

/** Reads version 1 or 2 from the start of a connection's bytes. */
export function readProxyHeader(bytes: Buffer): HeaderReading {
  const mayStartWith = (signature: Buffer): boolean =>
    bytes.subarray(0, signature.length).equals(signature.subarray(0, bytes.length));
  if (mayStartWith(TEXT_SIGNATURE)) return readText(bytes);
  return mayStartWith(BINARY_SIGNATURE) ? readBinary(bytes) : "absent";
}

function readText(bytes: Buffer): HeaderReading {
  const end = bytes.subarray(0, LONGEST_TEXT_BYTES).indexOf("\r\n");
  if (end < 0) return bytes.length < LONGEST_TEXT_BYTES ? "incomplete" : "malformed";
  const [line, source = null] = TEXT_HEADER.exec(bytes.toString("latin1", 0, end)) ?? [];
  return line && (source === null || isIP(source)) ? { length: end + 2, source } : "malformed";
}

function readBinary(bytes: Buffer): HeaderReading {
  if (bytes.length < BINARY_HEAD_BYTES) return "incomplete";
  const command = bytes.readUInt8(12);
  const addressBytes = ADDRESS_BYTES[bytes.readUInt8(13) >> 4];
  const length = BINARY_HEAD_BYTES + bytes.readUInt16BE(14);
  if (command !== COMMANDS.local && command !== COMMANDS.proxy) return "malformed";
  if (bytes.length < length) return "incomplete";
  if (command === COMMANDS.local || !addressBytes) return { length, source: null };
  if (length < BINARY_HEAD_BYTES + 2 * addressBytes) return "malformed";
  const source = bytes.subarray(BINARY_HEAD_BYTES, BINARY_HEAD_BYTES + addressBytes);
  return { length, source: ipaddr.fromByteArray([...source]).toString() };
}
