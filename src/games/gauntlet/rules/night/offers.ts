import { chance, pick, type Random, randomBelow } from "#engine/random.ts";
import { CALL_NAMES, GRAIL_OFFER_CHANCE, LABEL_MATE_CHANCE, TOP_RANK } from "#gauntlet/content/night/numbers.ts";
import { type NightRecord, NO_NAMES, SCENE_IDS, type SceneId } from "#gauntlet/content/night/records.ts";
import { areLabelMates, setOf } from "./set.ts";

/** Where an offer comes from: the floor ahead, the bag, nowhere in particular, or a crate. */
export type OfferSource = "next-floor" | "follows-on" | "left-field" | "dug";

export interface Offer {
  readonly record: NightRecord;
  readonly source: OfferSource;
  /** Not empty when its artist is rubbed off: the names to call from, of which one is right. */
  readonly names: readonly string[];
}

/** What a booth promises of its offers. */
export interface Promises {
  /** The scenes of the floor ahead, and the one from left field if the stairs name it. */
  readonly ahead: readonly SceneId[];
  readonly stranger?: SceneId | undefined;
  readonly hasGrail?: boolean;
}

/** Three records of three scenes, none of them `held`, as far as the catalogue allows. One has its artist rubbed off. */
export function drawOffers(
  random: Random,
  catalogue: readonly NightRecord[],
  bag: readonly NightRecord[],
  { ahead, stranger, hasGrail = false }: Promises,
  found: NightRecord | null,
): Offer[] {
  const offers: Offer[] = [];
  const taken = new Set([...bag, found].map((record) => record?.id));
  let left = catalogue.filter(({ id }) => !taken.has(id));
  // A promised grail is of a whole scene, the first offer's or the third's: a few label mates may have none.
  const grailAt = hasGrail ? 2 * randomBelow(random, 2) : Number.POSITIVE_INFINITY;
  const offer = (source: OfferSource, isWanted: (record: NightRecord) => boolean): void => {
    const wanted = narrowed(left, isWanted);
    const record = drawRecord(random, wanted, offers.length >= grailAt && !offers.some((each) => each.record.grail));
    if (!record) return;
    offers.push({ record, source, names: [] });
    left = left.filter(({ scene }) => scene !== record.scene);
  };
  const { ranks } = setOf(bag);
  const isMate = (record: NightRecord): boolean => bag.some((held) => areLabelMates(held, record));
  const canRise = ({ scene }: NightRecord): boolean => (ranks[scene] ?? TOP_RANK) < TOP_RANK;
  const wantsMate = chance(random, LABEL_MATE_CHANCE) || !left.some(canRise);
  offer("next-floor", ({ scene }) => ahead.includes(scene));
  const strangers = left.filter(({ scene }) => scene === stranger);
  left = left.filter(({ scene }) => scene !== stranger);
  const followsOn = [wantsMate ? isMate : canRise, canRise, isMate].find((test) => left.some(test));
  offer(followsOn ? "follows-on" : "left-field", followsOn ?? (({ scene }): boolean => !ahead.includes(scene)));
  if (strangers.length > 0) left = strangers;
  offer("left-field", ({ scene }) => !ahead.includes(scene) && ranks[scene] === undefined);
  const rubbed = randomBelow(random, offers.length);
  return [
    ...offers.map((each, index) =>
      index === rubbed ? { ...each, names: namesFor(random, catalogue, each.record) } : each,
    ),
    ...(found ? [{ record: found, source: "dug" as const, names: [] }] : []),
  ];
}

/** The scene is drawn first and the record second, so that a scene with many records comes no more often. */
export function drawRecord(random: Random, among: readonly NightRecord[], isGrail = false): NightRecord | undefined {
  const records = isGrail ? narrowed(among, ({ grail }) => grail) : among;
  const scenes = SCENE_IDS.filter((id) => records.some(({ scene }) => scene === id));
  if (scenes.length === 0) return undefined;
  const drawn = pick(random, scenes);
  const wantsGrail = chance(random, GRAIL_OFFER_CHANCE) || isGrail;
  const ofScene = records.filter(({ scene }) => scene === drawn);
  return pick(
    random,
    narrowed(ofScene, ({ grail }) => grail === wantsGrail),
  );
}

/** None for a record with no artist to name, or whose scene has too few. */
function namesFor(random: Random, catalogue: readonly NightRecord[], record: NightRecord): string[] {
  const isNamed = (artist: string): boolean => !NO_NAMES.includes(artist.toLowerCase());
  const artists = new Set(catalogue.filter(({ scene }) => scene === record.scene).map(({ artist }) => artist));
  const others = [...artists].filter((artist) => artist !== record.artist && isNamed(artist));
  if (!isNamed(record.artist) || others.length < CALL_NAMES - 1) return [];
  const names: string[] = [];
  while (names.length < CALL_NAMES - 1) names.push(...others.splice(randomBelow(random, others.length), 1));
  names.splice(randomBelow(random, CALL_NAMES), 0, record.artist);
  return names;
}

function narrowed(records: readonly NightRecord[], isWanted: (record: NightRecord) => boolean): readonly NightRecord[] {
  const wanted = records.filter(isWanted);
  return wanted.length > 0 ? wanted : records;
}
