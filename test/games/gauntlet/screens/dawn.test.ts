import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scoreReport } from "#arcade/reports/score-report.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { HOUSE_RULE_IDS } from "#gauntlet/content/night/house-rules.ts";
import { NOTCHES } from "#gauntlet/content/night/pitch.ts";
import { RULES_VERSION } from "#gauntlet/content/numbers.ts";
import { bagNamed, nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { renewToken } from "#gauntlet/data/daily.ts";
import { openProfile } from "#gauntlet/data/profile.ts";
import { dailyTable, GAME_ID } from "#gauntlet/data/ranking.ts";
import { loadRun, RUN_SLOTS } from "#gauntlet/data/saved-run.ts";
import { playRuns } from "#gauntlet/screens/runs.ts";
import { drawDawn } from "#gauntlet/view/night/dawn/page.ts";
import { summaryOf } from "#gauntlet/view/night/dawn/summary.ts";
import { Canvas } from "#screen/canvas.ts";
import { COLOUR_DEPTHS } from "#screen/colour.ts";
import { canvasToText } from "#screen/print.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import { ESC, keys, RIGHT, tapOn, UP } from "#test/support/keystrokes.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { TestPlayer } from "#test/support/test-player.ts";
import { playNight } from "../support/night.ts";
import { planOf } from "../support/play.ts";
import { arrive, newStore } from "./support.ts";

const NIGHT = { mode: "all-nighter" } as const;
const ENTER = "\r";
const WON = "YOU PLAYED THE WHOLE NIGHT";
const savedNight = (store) => loadRun(store, RUN_SLOTS["all-nighter"]);

/** A night of one floor, which a step east wins. */
const SHORT_NIGHT = "WWWW\nWPXW\nWWWW";
/** A crowd that wrecks whoever stands still, of whom the nearest can be shot for a score. */
const MOBBED = `P.${"2".repeat(30)}`;

async function night(map: string, start = {}, { store = newStore(), ...context } = {}) {
  const player = new TestPlayer(
    async (session) => {
      const levels = { levels: [planOf(map)], firstLevel: 1 };
      const bag = bagNamed(["house-1", "techno-9"]);
      const runs = { session, profile: await openProfile(session), levels, bag, isRanked: true, ...context };
      await playRuns(runs, { ...NIGHT, classes: ["selector"], ...start });
    },
    { seat: { store }, terminal: { framesPerSecond: 4 } },
  );
  return player;
}

async function win(player: TestPlayer) {
  await player.sees("HYPE");
  await player.type("d");
  await player.sees(WON);
  await player.wait(1000);
  return player.screen();
}

describe("Dawn", () => {
  test("a lost night has its set list, which C copies and shows bare, with the mouse left to the terminal", async () => {
    const player = await night(MOBBED, { pitch: 2 }, { seed: "it's mine", bag: bagNamed(["jazz-1"]) });
    const screen = await player.sees("WHAT HURT");
    expect(screen).toMatch(/TRAINWRECK on floor 1. Got by: Gear Nerd.*Pitch \+2.*\(unranked\).*Time +0:\d\d/s);
    const text = player.session.partingWords;
    expect(text).toMatch(/^Vinyl Gauntlet All-Nighter, Pitch \+2\n\[x\.{11}\] Trainwreck on floor 1\n.*\n1\. .+ - /);
    expect(text).toContain("\nvinyl-gauntlet --mode all-nighter --pitch 2 --seed 'it'\\''s mine'");
    const bare = await keys(player, "c", "x");
    expect(bare.replace(/ +$/gm, "").startsWith(text)).toBe(true);
    expect(player.writes).toContain(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x1b\\`);
    const mouse = () =>
      player.writes
        .join("")
        .match(/\[\?1002./g)
        .at(-1);
    expect(mouse()).toBe("[?1002l");
    expect(await keys(player, ESC, "x")).toContain("WHAT HURT");
    expect(mouse()).toBe("[?1002h");
  });

  test.each(COLOUR_DEPTHS)(
    "with %s colours, every size has the floor, the records, the figures and a reason",
    (depth) => {
      const bag = bagNamed(["disco-3", "house-1", "techno-9", "jazz-1", "jungle-7", "reggae-2"]);
      const { state } = playNight(MOBBED, bag, { classes: CLASS_IDS });
      state.players[0].night.totals.harm.laser = 75;
      const night = summaryOf(state);
      const sizes = fc.record({ columns: fc.integer({ min: 40, max: 170 }), rows: fc.integer({ min: 15, max: 50 }) });
      for (const size of [{ columns: 40, rows: 15 }, ...fc.sample(sizes, { seed: 3, numRuns: 12 })]) {
        const canvas = new Canvas(size, { depth, ascii: false });
        const buttons = drawDawn(canvas, { night, set: night.sets[0], prospects: [["One more?", 0xffffff]] }, 2);
        const above = canvasToText(canvas).split("\n").slice(0, buttons.top).join("\n");
        expect(above, JSON.stringify(size)).toMatch(/floor 1.*Pitch \+0.*Love Is the.*Score 0.*Laser.*One more\?/s);
      }
    },
  );

  test("two on a keyboard each have a set, and both are in the text", async () => {
    const player = await night(SHORT_NIGHT, { classes: ["selector", "digger"] });
    expect(await win(player)).toMatch(/\[Player 1: \d+\] +Player 2: \d+/);
    expect(await keys(player, RIGHT, "x")).toMatch(/\[Player 2/);
    expect(player.session.partingWords).toMatch(/Player 1, Selector: .*Player 2, Digger: /s);
  });
});

describe("the Pitch ladder", () => {
  test("a win opens the next notch, N plays it, and the title, the saved run and the scores keep it", async () => {
    const store = newStore();
    const player = await night(SHORT_NIGHT, {}, { store });
    expect(await win(player)).toContain(`PITCH +1 IS OPEN. ${NOTCHES[0].name}: ${NOTCHES[0].says}`);
    await keys(player, "n");
    await player.sees("PITCH +1 ");
    expect(await savedNight(store)).toMatchObject({ pitch: 1, table: "all-nighter" });
    expect(await win(player)).toContain("PITCH +2 IS OPEN");
    expect(
      JSON.parse(await scoreReport(store, "json"))
        .map(({ pitch }) => pitch)
        .sort(),
    ).toEqual([0, 1]);
    const later = await arrive(NIGHT, store);
    await tapOn(later, "Pitch +1");
    expect(await keys(later, UP, UP)).toMatch(/\[=\] \+3.*\+2 .* open.*\+1 .* won.*Unranked until you win at \+2/s);
    expect(await keys(later, ENTER)).toContain("Pitch +3");
    expect(await tapOn(later, "High scores")).toMatch(/LVL PITCH.* 1 +\+1 /s);
  });

  test("a pitch that is not open is unranked, and winning there opens nothing", async () => {
    const player = await night(SHORT_NIGHT, { pitch: 1 });
    expect(await win(player)).toMatch(/\(unranked\).*A ranked win at \+0 opens/s);
    expect((await openProfile(player.session)).progress.value.openPitch).toBe(0);
  });

  test("a resumed night has its own pitch, whatever the title's is", async () => {
    const store = newStore();
    const first = await arrive({ ...NIGHT, pitch: 5, bag: bagNamed(["jazz-1"]) }, store);
    await keys(first, ENTER);
    await first.sees("PITCH +5");
    const later = await arrive(NIGHT, store);
    await tapOn(later, "Resume level 1");
    await later.sees("PITCH +5");
    expect(await keys(later, "p")).toContain(NOTCHES[4].name);
  });
});

describe("the daily", () => {
  const DAILY = { isDaily: true };
  const RANKED = "One ranked try";
  const tableOf = ({ session }) => session.scoreboard.top(GAME_ID, `all-nighter-${dailyTable()}`);

  async function begun(map: string, store, card = RANKED, start = DAILY) {
    const player = await night(map, start, { store });
    await player.sees(card);
    await keys(player, ENTER);
    await player.sees("HYPE");
    return player;
  }

  test("each day has a first record, and another house rule than the day before", () => {
    const week = [1, 2, 3, 4, 5, 6, 7].map((day) => nightOptionsFor(`daily-2031-05-0${day}`));
    expect(week.map(({ houseRule }) => houseRule).sort()).toEqual([...HOUSE_RULE_IDS].sort());
    expect(new Set(week.map(({ bag }) => bag[0].id)).size).toBe(7);
    expect(nightOptionsFor("daily-2031-99-99").houseRule).toBeUndefined();
  });

  test("turning back at the card spends nothing, the first try is ranked, and the next is not", async () => {
    const store = newStore();
    const shy = await night(SHORT_NIGHT, DAILY, { store });
    await shy.sees("HOUSE RULE");
    await keys(shy, ESC);
    const player = await begun(SHORT_NIGHT, store);
    expect(await win(player)).toContain("1st place");
    await keys(player, "r");
    await player.sees("You have had your try");
    await keys(player, ENTER);
    expect(await win(player)).toContain("(unranked)");
    expect(await tableOf(player)).toHaveLength(1);
  });

  test("a try counts from its start, even if the game is killed, or two windows are both at the card", async () => {
    const store = newStore();
    const second = await night(SHORT_NIGHT, DAILY, { store });
    await second.sees(RANKED);
    await begun(SHORT_NIGHT, store);
    await keys(second, ENTER);
    expect(await win(second)).toContain("(unranked)");
    await begun(SHORT_NIGHT, store, "You have had your try");
  });

  test("of two windows that play one try, only the last to resume it is ranked, and only once", async () => {
    const store = newStore();
    const first = await begun(SHORT_NIGHT, store);
    const resumes = await savedNight(store);
    const second = await night(SHORT_NIGHT, { ...DAILY, resumes }, { store });
    await second.sees("HYPE");
    const again = await savedNight(store);
    expect(await win(first)).toContain("(unranked)");
    expect(await win(second)).toContain("1st place");
    expect(await win(await night(SHORT_NIGHT, { ...DAILY, resumes: again }, { store }))).toContain("(unranked)");
  });

  test("killing the game before a trainwreck does not give the vibe back", async () => {
    const store = newStore();
    const player = await begun(MOBBED, store);
    await player.sees(/VIBE +\d{3}\b/);
    expect((await savedNight(store)).checkpoint.players[0].vibe).toBeLessThan(1100);
  });

  test("an unfinished try, as format 1 has it, resumes ranked and with its house rule", async () => {
    const store = newStore();
    const fixture = (name: string) => readFileSync(`test/games/gauntlet/screens/fixtures/format-1/${name}`, "utf8");
    await store.storage.replace("all-nighter-dailies.json", fixture("all-nighter-dailies.json"));
    const run = JSON.parse(fixture("all-nighter-daily-run.json"));
    run.checkpoint.rulesVersion = RULES_VERSION;
    await store.storage.replace("all-nighter-run.json", JSON.stringify(run));
    const player = await arrive(NIGHT, store);
    await tapOn(player, "Resume level 1");
    await player.sees("DAILY");
    expect(await keys(player, "p")).toContain("House rule");
    const { table, dailyToken } = await savedNight(store);
    expect(table).toBe("all-nighter-daily-2026-12-25");
    expect(await renewToken(store, run.seed, dailyToken)).not.toBeNull();
  });

  test("of games that start at the same moment on one folder, one has the try", async () => {
    const folder = scratchFolder();
    const tokens = await Promise.all([1, 2, 3].map(() => renewToken(new Store(diskStorage(folder)), dailyTable())));
    expect(tokens.filter(Boolean)).toHaveLength(1);
  });

  test("rehearsing on today's seed spends the try", async () => {
    const store = newStore();
    const player = await night(SHORT_NIGHT, {}, { store, seed: dailyTable(), isRanked: false });
    await player.sees("uses up that day's try");
    await keys(player, ENTER);
    expect(await renewToken(store, dailyTable())).toBeNull();
  });
});
