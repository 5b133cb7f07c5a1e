import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

const ROOT = packageAround(import.meta.dirname);

/** The path of a file that ships in the package, the same from the source as from the bundle. */
export function packageFile(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** Asking Node to resolve the package's name would start its loader of ES modules, and keep the title waiting. */
function packageAround(folder: string): string {
  const isTop = folder === dirname(folder);
  return isTop || existsSync(join(folder, "package.json")) ? folder : packageAround(dirname(folder));
}
