import { quote, UsageError } from "#arcade/user-error.ts";
import { seedRandom } from "#engine/random.ts";
import { caveatOn, notesOn } from "#tunes/notes/notes.ts";
import { playsAs } from "#tunes/plays-as.ts";
import { shippedTunes } from "#tunes/pools/shipped.ts";
import type { Tune } from "#tunes/tune.ts";
import { HOUSE_RULE_IDS } from "../content/night/house-rules.ts";
import { LARGEST_BAG } from "../content/night/numbers.ts";
import type { NightRecord, SleeveWords } from "../content/night/records.ts";
import { drawRecord } from "../rules/night/offers.ts";
import type { NightOptions } from "../rules/night/state.ts";
import { dayOfSeed } from "./daily.ts";
import { shippedRooms } from "./level-files/rooms.ts";

let shipped: readonly NightRecord[] | undefined;

/** What a night offers: the same on every machine, whatever has been imported or found. */
export function shippedCatalogue(): readonly NightRecord[] {
  shipped ??= shippedTunes().map(nightRecordOf);
  return shipped;
}

/** For "From my crate": the player's imports, and the shipped records of any scene that they have nothing of. */
export function crateCatalogue(imported: readonly Tune[]): NightRecord[] {
  const own = imported.map(nightRecordOf);
  const scenes = new Set(own.map(({ scene }) => scene));
  return [...own, ...shippedCatalogue().filter(({ scene }) => !scenes.has(scene))];
}

/** What a night is played with. A daily's seed brings that day's house rule and, unless there is a bag, its first record. */
export function nightOptionsFor(seed: string, chosen: Partial<NightOptions> = {}): NightOptions {
  const options = { catalogue: shippedCatalogue(), rooms: shippedRooms(), sleeveOf, ...chosen };
  const day = dayOfSeed(seed);
  if (day === null) return options;
  const first = drawRecord(seedRandom(`${seed}/first-record`), shippedCatalogue());
  return { ...options, houseRule: HOUSE_RULE_IDS[day % HOUSE_RULE_IDS.length], bag: chosen.bag ?? (first && [first]) };
}

export function sleeveOf(record: NightRecord): SleeveWords {
  return { note: notesOn(record)[0] ?? "", caveat: caveatOn(record) };
}

/** The records that a run is to start with. */
export function bagNamed(
  ids: readonly string[],
  catalogue: readonly NightRecord[] = shippedCatalogue(),
): NightRecord[] {
  if (ids.length > LARGEST_BAG) throw new UsageError(`a bag holds ${LARGEST_BAG} records at most, not ${ids.length}`);
  return ids.map((id, index) => {
    const record = catalogue.find((each) => each.id === id);
    if (!record) throw new UsageError(`there is no record ${quote(id)}; \`tunes list --format json\` gives their ids`);
    if (ids.indexOf(id) < index) throw new UsageError(`${quote(id)} is in the bag twice`);
    return record;
  });
}

/** As `--bag` has them. */
export function idsIn(list: string): string[] {
  return list.split(",").flatMap((id) => id.trim() || []);
}

function nightRecordOf(tune: Tune): NightRecord {
  const { id, artist, title, label, year, genre, grail } = tune;
  return { id, artist, title, label, year, genre, grail, scene: playsAs(tune) };
}
