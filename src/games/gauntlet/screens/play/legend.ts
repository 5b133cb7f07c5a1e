import type { Legend, LegendEntry } from "#arcade/screens/legend.ts";
import { ARCADE_COLOURS } from "#arcade/widgets/menu-colours.ts";
import { DEFAULT_CLASS } from "#gauntlet/content/classes.ts";
import type { EnemyId } from "#gauntlet/content/enemies.ts";
import { ENEMIES, ENEMY_IDS } from "#gauntlet/content/enemies.ts";
import type { BossFight } from "#gauntlet/content/night/bosses.ts";
import { FIGHTS } from "#gauntlet/content/night/bosses.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import type { Figure } from "#gauntlet/view/art/figure.ts";
import { DEAD_BOOTH } from "#gauntlet/view/art/fixtures.ts";
import { outfit, outfitOf } from "#gauntlet/view/art/players.ts";
import { LOB, LOB_MARK, SHARD } from "#gauntlet/view/art/shots.ts";
import { drawFigureIcon, ICON_COLUMNS } from "#gauntlet/view/hud/guide.ts";
import { layOut } from "#gauntlet/view/layout.ts";
import { THINGS, type ThingId } from "#gauntlet/view/legend.ts";
import { drawSmall } from "#gauntlet/view/pictures.ts";
import { drawWallSample } from "#gauntlet/view/scenery/walls.ts";
import { type Viewer, watchedPlayer } from "#gauntlet/view/viewer.ts";
import type { Canvas, Size } from "#screen/canvas.ts";

const GLYPH_ROOM: Size = { columns: ICON_COLUMNS, rows: 1 };
const SPRITE_ROOM: Size = { columns: 10, rows: 3 };

/** Everything on the map, as it looks at this zoom. A surprise is left out until it is on the level. */
export function legendOf(state: GameState, viewer: Viewer, screen: Canvas | null): Legend {
  const zoom = screen ? layOut(screen, viewer).zoom : 1;
  const player = watchedPlayer(viewer, state);
  const { level } = state;
  const { facing, vinyl, wreck } = player ? outfitOf(state, player) : outfit(DEFAULT_CLASS);
  const drawing = (figure: Figure): LegendEntry["draw"] =>
    zoom === 1
      ? (canvas, { left, top }): void => void drawFigureIcon(canvas, left, top, figure)
      : (canvas, area): void => drawSmall(canvas, area, figure);
  const entry = (name: string, note: string, figure: Figure): LegendEntry => ({ name, note, draw: drawing(figure) });
  const hasNo = (kind: EnemyId): boolean => !level.enemies.live.some((enemy) => enemy.kind === kind);
  const unmet: ThingId[] = ENEMY_IDS.filter((id) => ENEMIES[id].isSurprise && hasNo(id));
  if (!state.night) unmet.push("marks");
  if (!state.night || hasNo("monstrous-78-rpm")) unmet.push("tonearm");
  const fights: Partial<Record<ThingId, BossFight>> = state.night ? FIGHTS : {};
  const things = THINGS.filter(({ id }) => !unmet.includes(id)).map(
    ({ id, name, about, answer = "", figure }): LegendEntry => ({
      name,
      note: fights[id]?.about ?? `${about} ${answer}`,
      draw(canvas, area): void {
        const shown = figure(canvas.mode);
        if (shown) drawing(shown)(canvas, area);
        else
          drawWallSample(
            canvas,
            { ...area, columns: 2 * zoom, rows: zoom },
            level,
            id === "crate" ? id : "secret-wall",
          );
      },
    }),
  );
  return {
    colours: ARCADE_COLOURS,
    picture: zoom === 1 ? GLYPH_ROOM : SPRITE_ROOM,
    entries: [
      entry("You", "Facing the way that you aim.", facing("e").still),
      entry("Vinyl", "What you throw.", vinyl),
      ...things,
      entry("Dead booth", "It wakes when the boss is beaten.", DEAD_BOOTH),
      entry("Question", "A Shazam Zombie's, in the air.", LOB),
      entry("Marked tile", "Where a question will land. Step off it.", LOB_MARK),
      entry("Shard", "A boss's shot. Dodge it.", SHARD),
      entry("Wreck", "A friend who is down. Stand on them to revive them.", wreck),
    ],
  };
}
