import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Pty } from "#test/support/pty.ts";

/** No compiler, make or Python. The last three are for git. */
const PROGRAMS = ["node", "npm", "npx", "git", "sh", "basename", "sed", "uname"];
/** How this machine reaches its registry. */
const NETWORK_VARIABLE = /^(NODE_EXTRA_CA_CERTS|npm_config_(registry|cafile)|(https?|no)_proxy)$/i;
const NOBODY = 65_534;
const IS_ROOT = process.getuid() === 0;

function located(program: string) {
  const path = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  return path.find(existsSync) ?? program;
}

/** Someone who is not root, with a new home outside the checkout and few programs. */
export class Stranger {
  readonly home = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-"));
  readonly #prefix: string[];

  constructor() {
    const programs = join(this.home, "programs");
    mkdirSync(programs);
    for (const name of PROGRAMS) symlinkSync(located(name), join(programs, name));
    const network = Object.entries(process.env).filter(([name]) => NETWORK_VARIABLE.test(name));
    const own = { HOME: this.home, PATH: programs, TERM: "xterm-256color", LANG: "C.UTF-8", SSH_TTY: "muted" };
    const variables = [...network, ...Object.entries(own)].map((pair) => pair.join("="));
    const asNobody = IS_ROOT ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"] : [];
    this.#prefix = [...asNobody, "env", "-i", ...variables, "sh", "-c", 'cd && exec "$@"', "sh"];
  }

  /** Hands over whatever has been put in the home. */
  moveIn() {
    if (IS_ROOT) execFileSync("chown", ["-Rh", `${NOBODY}:${NOBODY}`, this.home]);
  }

  /** Returns what it printed, and throws if it fails. */
  run(...command: string[]) {
    const [program, ...args] = [...this.#prefix, ...command];
    return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
  }

  onPty(...command: string[]) {
    const [program, ...args] = [...this.#prefix, ...command];
    return new Pty(program, args);
  }

  leave() {
    rmSync(this.home, { recursive: true, force: true });
  }
}
