import { expect, test } from "vitest";
import { findDeadEnd, findStrictDeadEnd } from "#gauntlet/rules/level-check.ts";
import { planOf } from "#test/games/gauntlet/support/play.ts";

test.each([
  "P=567BFIX",
  "P^%X",
  "PKD^%KDX",
  "^KP%DX",
  "PVWV.X",
  "PV.W.VX",
  "PVX",
  "XPKD.VWV$",
  "PVWVKVWV.DX",
  "Q.VWV.PX",
  "XPKD$.VWV^.%$",
])("%s can always be won", (map) => {
  expect(findDeadEnd(planOf(map))).toBeUndefined();
});

test.each([
  ["PF", "no-booth", 0],
  ["P%^X", "no-pedal", 3],
  ["PFWX", "walled-off", 3],
  // A lift in a corridor cannot be walked across.
  ["PVXW.V.", "walled-off", 2],
  ["Q%PX", "boss-walled-off", 0],
  ["^DP%X", "no-lanyard", 1],
  // The pedal lays bare a second rope to waste the lanyard on.
  ["$D%^KPDX", "stranded", 1],
  // What is behind a shutter is no nearer for its being open.
  ["K%W^PDX", "no-lanyard", 5],
  // The third lift goes to the first, and lets out on its far side.
  ["XPV.WV.W.V", "no-way-back", 2],
])("%s fails the check: %s", (map, cause, cell) => {
  expect(findDeadEnd(planOf(map))).toEqual({ cause, cell });
});

test.each([
  ["P?X", "walled-off"],
  ["K?PDX", "no-lanyard"],
  ["^?P%X", "no-pedal"],
  ["PV.WVXW.V", "no-way-back"],
])("%s passes the check, but not the strict one", (map, cause) => {
  expect([findDeadEnd(planOf(map)), findStrictDeadEnd(planOf(map))?.cause]).toEqual([undefined, cause]);
});

test("the strict check passes a secret that is only a treat, and refuses all that the plain one does", () => {
  expect(findStrictDeadEnd(planOf("$?PKD.VWV.X"))).toBeUndefined();
  expect(findStrictDeadEnd(planOf("$D?KPDX"))?.cause).toBe("stranded");
});
