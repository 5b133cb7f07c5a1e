import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "#engine/direction.ts";
import { ENEMY_IDS } from "#gauntlet/content/enemies.ts";
import { THEME_IDS } from "#gauntlet/content/themes.ts";
import { enemyArtIn } from "#gauntlet/view/art/enemies.ts";
import { type Figure, hueOf, iconOf } from "#gauntlet/view/art/figure.ts";
import { BIN_ART, DEAD_BOOTH, MORP, UPRIGHT_ROPE } from "#gauntlet/view/art/fixtures.ts";
import { outfit } from "#gauntlet/view/art/players.ts";
import { LOB, LOB_MARK, SHARD } from "#gauntlet/view/art/shots.ts";
import { nearbySpriteSize } from "#gauntlet/view/layout.ts";
import { THINGS } from "#gauntlet/view/legend.ts";
import { PLATE_ART } from "#gauntlet/view/night/discs.ts";
import { HALO, TRAILS } from "#gauntlet/view/night/powers.ts";
import { SCENE_LOOKS } from "#gauntlet/view/night/scene-looks.ts";
import { themeOf } from "#gauntlet/view/themes/themes.ts";
import type { Art } from "#screen/art.ts";
import { foldToAscii } from "#screen/encoding/ascii.ts";
import { BRIGHT, nearestOf16 } from "#screen/encoding/palette-16.ts";
import { canvasToAnsi } from "#screen/print.ts";
import { planOf, play, seconds } from "../support/play.ts";
import { FULL_COLOUR, MODES, NO_COLOUR, room, watch } from "../support/watch.ts";

test.each(MODES)("no two things have the same glyphs in $depth colour, ASCII $ascii", (mode) => {
  const { facing, vinyl, wreck } = outfit("selector");
  const looks: Figure[][] = [
    ...THINGS.flatMap(({ figure }) => figure(mode) ?? []).map((figure) => [figure]),
    ...ENEMY_IDS.map((id) => [...(enemyArtIn(mode)[id].facings?.values() ?? [])]),
    DIRECTIONS.map((way) => facing(way).still),
    BIN_ART.slice(0, -1),
    ...[vinyl, wreck, DEAD_BOOTH, UPRIGHT_ROPE, MORP, LOB, LOB_MARK, SHARD].map((figure) => [figure]),
  ];
  const glyphsOf = ({ glyphs, ascii = glyphs }: Pick<Art, "glyphs" | "ascii">) =>
    mode.ascii ? String.fromCharCode(...Array.from(ascii, (glyph) => foldToAscii(glyph.charCodeAt(0)))) : glyphs;
  // A scene's sign is its extra vinyl and the rim of its bursts and plates. Rush and trails draw theirs in a row.
  const signs = Object.values(SCENE_LOOKS).map(glyphsOf);
  const rows = [SCENE_LOOKS.hardcore, ...Object.values(TRAILS)].flatMap(({ glyphs, ascii }) =>
    glyphs ? glyphsOf({ glyphs, ascii }).repeat(2) : [],
  );
  const walls = THEME_IDS.map((theme) => themeOf(play(planOf("P", { theme })).state.level).walls.plain);
  const all = [
    ...looks.flatMap((figures) => [...new Set(figures.map(iconOf).map(glyphsOf))]),
    ...signs,
    ...new Set(rows),
    ...[PLATE_ART, HALO].map(glyphsOf),
    ...walls.map(([glyphs, ascii]) => glyphsOf({ glyphs, ascii })),
  ];
  expect(all.filter((glyphs, index) => all.indexOf(glyphs) !== index)).toEqual([]);
});

test("in 16 colours no enemy of a swarm has the hue of another, nor a lamp a lanyard's", () => {
  const hueIn16 = (id: string) =>
    nearestOf16(hueOf(THINGS.find((thing) => thing.id === id).figure({ depth: "16", ascii: false }))) % BRIGHT;
  expect(new Set(["poser", "gear-nerd", "crate-ghoul", "dust-mite", "requester"].map(hueIn16)).size).toBe(5);
  expect(hueIn16("lamp")).not.toBe(hueIn16("lanyard"));
});

test.each([1, 2, 3] as const)("at zoom %i there is floor between the neighbours of a crowd", (zoom) => {
  for (const letter of "123") {
    const [crowd, empty] = [letter, "."].map((one) => play(`${one.repeat(4)}..... ${one.repeat(4)}....P`));
    const [canvas, floor] = [crowd, empty].map((game) =>
      watch(game, { bare: true, zoom }).picture(18 * zoom, 2 * zoom),
    );
    const taken = Array.from({ length: 8 * zoom }, (_, column) =>
      Number(canvas.foregrounds[column] !== floor.foregrounds[column]),
    );
    expect(taken.join("").match(/1+/g)).toHaveLength(4);
  }
});

test.each([
  [true, 4],
  [false, 2],
])("where bytes are free (%s) a sprite takes %i steps to a tile", (isLocal, steps) => {
  const game = play("..... .1... ..... ....P");
  const screen = watch(game, { zoom: 2, isLocal });
  const pictures = new Set<string>();
  for (game.enemies[0].y = 1.3; game.enemies[0].y < 2.1; game.enemies[0].y += 0.05)
    pictures.add(canvasToAnsi(screen.picture()));
  expect(pictures.size).toBe(steps);
});

describe("the HUD", () => {
  test.each([
    ["WWWWW WP.XW WWWWW", "Stand on the booth"],
    ["WWWWWW WKPDXW WWWWWW", "Find a lanyard"],
    ["WWWWW WP?XW WWWWW", "Find a secret wall"],
    ["WWWWWWW WK?PDXW WWWWWWW", "Find a secret wall"],
    ["WWWWWWW WXP..NW WWWWWWW", "Beat the boss"],
  ])("for %s says %s, in every layout", (map, goal) => {
    const screen = watch(play(map));
    for (const size of [
      [80, 24],
      [45, 30],
      [40, 15],
      [80, 17],
      [120, 40],
    ])
      expect(screen.text(...size)).toContain(goal);
  });

  test("leads from the lanyard through the rope to the booth", () => {
    const game = play("WWWWWWWWWWW WP.K..D..XW WWWWWWWWWWW");
    const screen = watch(game);
    const goals = new Set<string>();
    while (game.state.phase === "playing") {
      goals.add(screen.text().split("\n")[11].slice(61));
      game.hold({ move: "e" }, 6);
    }
    expect([...goals]).toEqual(["Find a lanyard", "Open the rope", "Stand on the booth", "Hold the booth"]);
  });

  test("counts what is in view, the most dangerous first, and no more", () => {
    const map = room(70, 9, { P: [3, 4], 3: [9, 2], S: [20, 6], $: [5, 5], 2: [60, 4] }).replace("W.....", "W11111");
    const text = watch(play(map)).text();
    expect(text).toMatch(/SND Sound Guy +1.*H +Crate Ghoul +1.*p +Poser +5.*◉ +Gold Record +1/s);
    expect(text).not.toContain("Nerd");
  });

  test("does not call a dead booth the way down", () => {
    expect(watch(play("WWWWWWW WXP..NW WWWWWWW")).text()).not.toContain("The way down");
  });

  test("keeps the way out and the lanyard in a list that is too long", () => {
    expect(watch(play("P.1.2.3.4.S.R.T.Z.G.M.X.K")).text()).toMatch(/DJ +The way down.*Lanyard/s);
  });
});

describe.each(THEME_IDS)("a secret room in %s", (theme) => {
  const level = (inside: string) => play(planOf(`WWWWWWWWW WP.?${inside}W WWWWWWWWW`, { theme }));

  test.each([1, 2] as const)("is solid wall at zoom %i, whatever it holds", (zoom) => {
    const [full, solid] = ["$L1G", "WWWW"].map((inside) => canvasToAnsi(watch(level(inside), { zoom }).picture()));
    expect(full).toBe(solid);
  });

  test("shows once it is opened", () => {
    const game = level("..$L");
    const screen = watch(game);
    game.hold({ fire: "e" }, seconds(0.5));
    expect(screen.map()).toContain("◉");
  });
});

test.each([
  [80, 24, FULL_COLOUR, false],
  [120, 30, FULL_COLOUR, true],
  [100, 40, FULL_COLOUR, true],
  [104, 34, FULL_COLOUR, false],
  [120, 30, NO_COLOUR, false],
])("%ix%i in %j is nearly large enough for sprites: %s", (columns, rows, mode, isNear) => {
  expect(nearbySpriteSize({ columns, rows, mode }, watch(play("P")).viewer) !== null).toBe(isNear);
});
