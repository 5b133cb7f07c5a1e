import fs, { chmod, mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import ssh2, { type ParsedKey } from "ssh2";
import { UserError } from "#arcade/user-error.ts";
import { flushFolder, replaceFile } from "#store/durable-files.ts";
import { causeOf } from "#store/store.ts";

export const HOST_KEY_FILE = "host-key";

const OWNER_ONLY = 0o600;

/** Made on the first start and never replaced: every player's ssh remembers it. */
export async function loadHostKey(folder: string): Promise<ParsedKey> {
  const path = join(folder, HOST_KEY_FILE);
  const text = await readOrMake(folder, path).catch((error: unknown) => {
    throw new UserError(`cannot keep a host key in ${path}: ${causeOf(error)}`);
  });
  const key = parseHostKey(text, path);
  // A copy from a backup may have lost its mode. On a read-only disk it is used as it is.
  await chmod(path, OWNER_ONLY).catch(() => {});
  return key;
}

export function parseHostKey(text: string, place: string): ParsedKey {
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error || !key?.isPrivateKey()) {
    throw new UserError(
      `${place} is not a private key without a passphrase: restore it, or remove it to get a new one`,
    );
  }
  return key;
}

async function readOrMake(folder: string, path: string): Promise<string> {
  try {
    return await readFile(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  const text = newPrivateKey();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await replaceFile(path, text, { newMode: OWNER_ONLY });
  await flushFolder(fs, dirname(folder));
  return text;
}

/** About one in 200 of the keys that ssh2 makes cannot be read back. */
export function newPrivateKey(): string {
  const text = ssh2.utils.generateKeyPairSync("ed25519").private;
  return ssh2.utils.parseKey(text) instanceof Error ? newPrivateKey() : text;
}
