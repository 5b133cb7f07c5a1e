/** The folders of docs/develop/architecture.md, as rules: each folder of `src`, and the other folders it may import. */
const parts = ["engine", "screen", "input", "audio", "tunes", "store"];
const mayImport = {
  engine: [],
  screen: [],
  input: ["engine"],
  audio: [],
  tunes: ["engine"],
  store: [],
  arcade: parts,
  games: [...parts, "arcade"],
  hosts: [...parts, "arcade"],
  api: [...parts, "arcade", "games"],
};

/** Inside a cabinet, each imports only those before it. */
const layers = ["content", "rules", "agents", "data", "controls", "view", "screens", "frame"];
const pureLayers = 3;

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, others]) =>
      forbid(
        `${folder}-keeps-to-its-layer`,
        { path: `^src/${folder}/` },
        { path: "^src/", pathNot: `^src/(${[folder, ...others].join("|")})/` },
      ),
    ),
    forbid(
      "no-game-imports-another",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    ...layers.map((layer, index) => {
      const own = `games/[^/]+/(${layers.slice(0, index + 1).join("|")})`;
      const to =
        index < pureLayers ? { pathNot: `^src/(engine|${own})/` } : { path: "^src/games/", pathNot: `^src/${own}/` };
      return forbid(`cabinet-${layer}-keeps-to-its-layer`, { path: `^src/games/[^/]+/${layer}/` }, to);
    }),
    forbid(
      "a-cabinet-has-only-its-layers",
      { path: "^src/games/", pathNot: `^src/games/[^/]+/((${layers.join("|")})/|(cabinet|program)[.]ts$)` },
      {},
    ),
    forbid(
      "server-knows-no-door",
      { path: "^src/hosts/server/" },
      { path: "^src/hosts/(ssh|web|local)/|(^|node_modules/(@types/)?)(ssh2|ws)(/|$)" },
    ),
    // Its own tsconfig keeps Node out of all that the page imports.
    forbid(
      "page-keeps-to-its-layer",
      { path: "^src/page/" },
      { path: "^src/", pathNot: "^src/(page/|engine/|audio/|input/pad|screen/(canvas|packing/)|hosts/web/protocol)" },
    ),
    forbid("nothing-imports-the-page", { pathNot: "^src/page/" }, { path: "^src/page/|node_modules/@xterm/" }),
    forbid("only-menus-import-blessed", { pathNot: "^src/arcade/menus/" }, { path: "node_modules/(@types/)?blessed/" }),
    // The build bundles these.
    forbid(
      "no-dev-dependency-at-run-time",
      {},
      {
        dependencyTypes: ["npm-dev"],
        dependencyTypesNot: ["type-only"],
        pathNot: "node_modules/(chalk|env-paths|valibot|@xterm)/",
      },
    ),
    forbid("no-cycles", {}, { circular: true }),
    // An import that the checker cannot follow would slip past every other rule.
    forbid("no-unresolved-import", {}, { couldNotResolve: true, path: "^[.#]" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
