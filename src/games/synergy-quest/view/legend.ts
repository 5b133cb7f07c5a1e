import type { Legend, LegendEntry } from "#arcade/screens/legend.ts";
import { type Art, drawArt } from "#screen/art.ts";
import { type Colour, WHITE } from "#screen/colour.ts";
import { MINIONS } from "../content/foes.ts";
import { ITEMS } from "../content/rewards.ts";
import { heroArt, SHOT } from "./actors.ts";
import { FOE_FIGURES, fixtureFigure } from "./characters.ts";
import type { Figure } from "./figure.ts";
import { DANGER, GOLD, MANAGER_ORANGE, MENU_COLOURS, MINT } from "./palette.ts";
import { ITEM_FIGURES, PROPS } from "./props.ts";

function entry(name: string, note: string, look: Art | Figure | undefined): LegendEntry {
  const art = look && "rows" in look ? look.rows[0] : look;
  return { name, note, draw: (canvas, { left, top }): void => art && drawArt(canvas, art, left, top) };
}

/** It names nothing that the story has yet to tell. */
export const QUEST_LEGEND: Legend = {
  colours: MENU_COLOURS,
  picture: { columns: 2, rows: 1 },
  entries: [
    entry("You", "the second sign shows which way you face.", heroArt("s", false)),
    entry("You, hurt", "nothing else can land for a moment.", heroArt("s", true)),
    entry("Marked floor", "an attack is about to land here. Step off.", { glyphs: "::", ink: WHITE, paper: DANGER }),
    entry("Shot", "dodge it, or bat it away with a cut.", SHOT),
    entry(MINIONS.invite.name, "chases you, and hits all around itself.", FOE_FIGURES.invite),
    entry(MINIONS.manager.name, "patrols, and charges in a line.", FOE_FIGURES.manager),
    entry(MINIONS.consultant.name, "keeps away, and shoots.", FOE_FIGURES.consultant),
    entry("Objective", "the gold arrows lead here.", { glyphs: "▼▼", ink: GOLD }),
    entry("Colleague", "Hack talks to them.", fixtureFigure("janet")),
    entry("Terminal", "Hack works it.", fixtureFigure("hr-terminal")),
    entry("News", "whoever is under it has something new to say.", { glyphs: "?", ink: MINT }),
    entry("Water cooler", "restores morale, and you start again here.", PROPS.cooler?.frames[0]),
    entry(ITEMS["cold-brew"].name, "drink it for half your morale.", ITEM_FIGURES["cold-brew"]),
    entry(ITEMS["red-tape"].name, "R holds up every foe near you.", ITEM_FIGURES["red-tape"]),
    entry("Gate", "stand by it to learn what it needs.", PROPS["office-gate"]?.frames[0]),
    entry("Shut door", "opens when the meeting ends.", PROPS.door?.frames[0]),
    entry("Plant", "harmless.", PROPS.plant?.frames[0]),
    entry("Brazier", "harmless too.", PROPS.brazier?.frames[0]),
  ],
};

/** Without red or green, a manager's orange is the marked floor's red. */
export const QUEST_SWAPS: ReadonlyMap<Colour, Colour> = new Map([[MANAGER_ORANGE, 0xffff5f]]);
