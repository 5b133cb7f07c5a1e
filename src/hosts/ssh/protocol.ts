import { createCipheriv, createDecipheriv, randomFillSync } from "node:crypto";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { constants } from "node:zlib";
import ssh2, { type Algorithms, type Connection, type ParsedKey, type ServerChannel } from "ssh2";

// All that this server knows of SSH below the level of sessions, and of ssh2 below its documented surface, is here.

const IDENT = "vinyl_gauntlet";

/**
 * The large Diffie-Hellman groups would hold up every game for the length of a handshake, and ssh2's ChaCha20, which
 * OpenSSH would choose, costs more than twice as much a frame as AES. Nothing that a client sends is compressed,
 * since ssh2 inflates without a bound.
 */
const ALGORITHMS = {
  kex: ["curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256"],
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  hmac: ["hmac-sha2-256-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"],
  compress: ["none"],
} satisfies Algorithms;

/** Frames repeat so much that zlib's usual level, 6, takes twice as long over them, to save a tenth of their bytes. */
const ZLIB_LEVEL = 4;

/** A link that has died is noticed within half a minute. */
const KEEPALIVE = { keepaliveInterval: 10_000, keepaliveCountMax: 2 };

/** From version 7, and not the builds for Windows, the older of which have no zlib. */
const OPENSSH = /^OpenSSH_([7-9]|\d\d)\./;

/** ssh2 would cut a frame into packets of any size that a client names, and loop for ever on a size of 0. */
const SMALLEST_PACKET_BYTES = 1024;

export interface SshPeer {
  readonly client: Connection;
  readonly isOpenSsh: boolean;
}

/**
 * ssh2 makes a cipher for each packet. If none is alive at a full collection, V8 forgets their shape, and with it the
 * compiled code of all that sends or receives. These two are never used.
 */
const keptCiphers: object[] = [];

/** Starts the server's side of SSH. `onPeer` is called once the other side has said that it speaks SSH too. */
export function startSsh(stream: Duplex, hostKey: ParsedKey, onPeer: (peer: SshPeer) => void): void {
  if (keptCiphers.length === 0) {
    const unused = ["aes-128-gcm", Buffer.alloc(16), Buffer.alloc(12)] as const;
    keptCiphers.push(createCipheriv(...unused), createDecipheriv(...unused));
  }
  const config = { hostKeys: [{ key: hostKey }], ident: IDENT, algorithms: ALGORITHMS, ...KEEPALIVE };
  const server = new ssh2.Server(config, (client, { header }) => {
    onPeer({ client, isOpenSsh: OPENSSH.test(header.versions.software) });
  });
  server.injectSocket(stream as Socket);
}

type OfferLists = Record<"kex" | "serverHostKey", { readonly array: readonly string[] }>;

interface Offer {
  readonly lists: OfferLists;
  readonly constructor: new (lists: object) => Offer;
}

/**
 * zlib makes frames about five times smaller, and GCM saves 16 bytes on each, but OpenSSH takes them only when it has
 * no other choice. ssh2 has no option for one direction or one client, so this replaces its offer before it is sent.
 */
export function requireCompressedOutput(client: Connection, offersGcm: boolean): void {
  const protocol = (client as unknown as { _protocol: { _offer: Offer } })._protocol;
  const { lists, constructor: Offer } = protocol._offer;
  const cipher = ALGORITHMS.cipher.filter((name) => !offersGcm || name.includes("gcm"));
  const cs = { cipher, mac: ALGORITHMS.hmac, compress: ALGORITHMS.compress, lang: [] };
  const sc = { ...cs, compress: ["zlib@openssh.com"] };
  protocol._offer = new Offer({ kex: lists.kex.array, serverHostKey: lists.serverHostKey.array, cs, sc });
}

interface PacketWriter {
  readonly _zlib?: { readonly _handle: { params(level: number, strategy: number): void } };
}

/** ssh2 has no option for zlib's level, and starts a new stream after the login and after each exchange of keys. */
export function compressQuickly(client: Connection): void {
  const { write } = (client as unknown as { _protocol: { _packetRW: { write: PacketWriter } } })._protocol._packetRW;
  write._zlib?._handle.params(ZLIB_LEVEL, constants.Z_DEFAULT_STRATEGY);
}

const LEAST_PADDING_BYTES = 4;
const PLAIN_BLOCK_BYTES = 8;
const GCM_BLOCK_BYTES = 16;

/** The least padding that brings so many bytes to whole blocks. */
function paddingAfter(bytes: number, blockBytes: number): number {
  return LEAST_PADDING_BYTES + (-(bytes + LEAST_PADDING_BYTES) & (blockBytes - 1));
}

const paddingPool = Buffer.alloc(4096);
let unusedPadding = 0;

interface Cipher {
  allocPacket(payloadBytes: number): Buffer;
}

/**
 * ssh2 asks OpenSSL for each packet's few random bytes, which costs half as much as encrypting it. This lays out the
 * packets of a GCM cipher (RFC 5647, section 7.2) with bytes that were asked for in bulk, and uses each once.
 */
export function padFromPool(client: Connection): void {
  const cipher = (client as unknown as { _protocol: { _cipher: Cipher } })._protocol._cipher;
  // Only the compiled cipher wants room for its tag.
  const sample = cipher.allocPacket(0);
  const unpaddedBytes = sample.length - sample.readUInt8(4);
  cipher.allocPacket = (payloadBytes): Buffer => {
    const padding = paddingAfter(1 + payloadBytes, GCM_BLOCK_BYTES);
    const packet = Buffer.allocUnsafe(unpaddedBytes + payloadBytes + padding);
    packet.writeUInt32BE(1 + payloadBytes + padding, 0);
    packet[4] = padding;
    if (unusedPadding < padding) unusedPadding = randomFillSync(paddingPool).length;
    for (let index = 0; index < padding; index++) packet[5 + payloadBytes + index] = paddingPool[--unusedPadding] ?? 0;
    return packet;
  };
}

/** How many more bytes the client will take on this channel. It raises this as it passes on what it has got. */
export function sendWindowOf(channel: ServerChannel): number {
  return (channel.outgoing as { window: number }).window;
}

export function takesWholePackets(channel: ServerChannel): boolean {
  return (channel.outgoing as { packetSize: number }).packetSize >= SMALLEST_PACKET_BYTES;
}

export const IDENT_LINE: Buffer = Buffer.from(`SSH-2.0-${IDENT}\r\n`);

const DISCONNECT = 1;
const REASONS = { "by application": 11, "too many connections": 12 } as const;

/** A disconnect message that clients print, for a connection with no keys agreed yet (RFC 4253, sections 6 and 11.1). */
export function plainDisconnect(reason: keyof typeof REASONS, message: string): Buffer {
  const text = Buffer.from(message);
  const payloadBytes = 1 + 4 + 4 + text.length + 4;
  const padding = paddingAfter(5 + payloadBytes, PLAIN_BLOCK_BYTES);
  const packet = Buffer.alloc(5 + payloadBytes + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.writeUInt8(padding, 4);
  packet.writeUInt8(DISCONNECT, 5);
  packet.writeUInt32BE(REASONS[reason], 6);
  packet.writeUInt32BE(text.length, 10);
  text.copy(packet, 14);
  return packet;
}
