// What bin/ runs. It is built apart from the rest, which it compiles with V8's code cache.
import { join } from "node:path";
import { compileCached } from "#hosts/local/code-cache.ts";
import { userFolders } from "#hosts/user-folders.ts";
import type { main } from "./main.ts";

/** The build wraps `main.ts` in this. A script from a cache cannot `import()` by itself. */
type Bundle = (
  module: object,
  require: NodeJS.Require,
  importPackage: (name: string) => Promise<unknown>,
  filename: string,
  dirname: string,
) => { main: typeof main };

export async function launch(args: readonly string[]): Promise<void> {
  const path = join(__dirname, "main.js");
  const { script, saveCache } = compileCached(path, (await userFolders())?.cache);
  const bundle: Bundle = script.runInThisContext();
  await bundle({}, require, (name) => import(name), path, __dirname).main(args, saveCache);
}
