import type { Cabinet } from "#arcade/cabinet.ts";
import { gauntletProgram } from "#gauntlet/program.ts";
import type { Limits } from "#hosts/server/limits.ts";
import { webDoor } from "#hosts/web/door.ts";
import { scratchFile } from "#test/support/scratch.ts";
import { CATALOGUE } from "../hosts/server/counter-game.ts";
import { webArcade } from "../hosts/web/support.ts";

/** The real server in this process with the built page. "Play alone" runs this program, or else counts ticks. */
export async function pageArcade(play = CATALOGUE.main.play, limits: Partial<Limits> = {}, port = 0) {
  const arcade = await webArcade({
    openWebDoor: webDoor({ host: "127.0.0.1", port, pageFolder: "dist/page" }),
    catalogue: { ...CATALOGUE, main: { ...CATALOGUE.main, play } },
    limits: { maxLatePercent: 100, ...limits },
  });
  return { ...arcade, url: `http://127.0.0.1:${arcade.webPort}/` };
}

/** The Gauntlet, on a map drawn in ASCII. */
export function gauntletOn(map: string): Cabinet["play"] {
  const program = gauntletProgram({ level: scratchFile("level.txt", map.trim().replace(/^ +/gm, "")) });
  return (session) => program(session);
}
