import type { EventBuffer, GameEvent } from "#engine/events.ts";

/** Every event has a place and, where one is concerned, a player. A comment names its `subject` and `amount`. */
export type EventKind =
  | "level-started" // amount: the level's number; never for a treasure room
  | "level-cleared" // amount: the level's number; subject: "white-label" for the one before the ending
  | "ending"
  | "way-chosen" // subject: the way on from the ending
  | "game-over"
  | "vinyl-fired"
  | "vinyl-shattered" // against a wall
  | "vinyl-bounced" // subject: the enemy whose front or shield it met
  | "secret-opened"
  | "enemy-spawned" // subject: the enemy; from a bin, a crack, a queen or the door
  | "enemy-appeared" // subject: the enemy; there from the level's start
  | "enemy-hit" // subject: the enemy, which lives
  | "enemy-killed" // subject: the enemy; amount: points
  | "enemy-spent" // subject: the enemy, gone after its touch
  | "pickup-stolen" // subject: the pickup
  | "pirate-escaped" // subject: the pickup that went with him
  | "loot-dropped" // subject: the pickup that he had
  | "lob-thrown" // at the thrower
  | "lob-landed"
  | "mites-hatched"
  | "shards-spat"
  | "boss-met" // subject: the boss
  | "boss-jumped" // subject: the boss; at the place that it left
  | "boss-exposed" // subject: the boss, stopped to change sides
  | "boss-rebounded" // subject: the boss, off a wall
  | "boss-defeated" // subject: the boss; comes with its "enemy-killed"
  | "bin-hit"
  | "bin-destroyed"
  | "pickup-taken" // subject: the pickup
  | "pickup-shot" // subject: the pickup
  | "rope-opened"
  | "airhorn"
  | "booth-started"
  | "booth-interrupted"
  | "booth-refused" // a player has stepped on it while it is dead
  | "booth-woke"
  | "dig-started" // at the crate, as are the next two
  | "dig-interrupted"
  | "dig-finished" // subject: the find; amount: how many posers heard
  | "dust-raised" // at the digger; amount: vibe lost
  | "treasure-entered"
  | "treasure-closing" // 5 s are left
  | "treasure-ticked" // amount: the seconds left, for the last 5
  | "treasure-escaped" // amount: the bonus
  | "treasure-closed"
  | "morp-squeaked"
  | "player-joined"
  | "player-left"
  | "player-revived" // amount: the vibe shared
  | "friend-down" // wrecked while another plays on
  | "lanyards-passed" // to this player; amount: how many
  | "player-hurt" // subject: the enemy, or "laser"; amount: vibe lost
  | "player-wrecked"
  | "peak-time-began"
  | "peak-time-ended"
  | "vibe-low" // fell below 500
  | "vibe-fading" // fell below 350
  | "vibe-critical" // fell below 200
  | "vibe-last-gasp" // fell below 80
  | "vibe-recovered" // no longer burning out
  | MazeEventKind
  | NightEventKind;

type MazeEventKind =
  | "lift-entered" // at the lift
  | "lift-arrived"
  | "laser-flickered" // at one that a player is near, as is the next
  | "stacks-rolled"
  | "pedal-trodden"
  | "shutter-opened" // one for each tile
  | "case-pushed"
  | "case-hit"
  | "case-broken"
  | "cardboard-fell"
  | "player-tagged"
  | "tag-passed" // to this player
  | "tag-ended";

type NightEventKind =
  | "stairs-opened"
  | "stairs-taken" // subject: the going
  | "last-orders-near"
  | "last-orders"
  | "booth-moved" // at the place that it left
  | "lock-in-hinted" // subject: the feat
  | "lock-in-lost" // subject: the feat
  | "lock-in-won"
  | "pick-opened" // subject: the occasion
  | "pick-closed" // subject: the occasion; the player's `outcome` says how
  | "offers-passed"
  | "record-kept" // subject: its scene; amount: that scene's rank
  | "grail-kept" // subject: its scene; comes with its "record-kept"
  | "record-dropped" // subject: its scene, or "grail"
  | "join-made" // subject: the kind of join; amount: points
  | "blend-made" // subject: the blend
  | "artist-called" // subject: "right" or "wrong"
  | "hecklers-came" // amount: how many
  | "queue-came" // amount: how many posers are in the pack
  | "record-found" // subject: its scene; comes with its "dig-finished", and the player's `found` is the record
  | "power-used" // subject: the scene; amount: for soul the vibe, and for hardcore the Rush
  | "blend-used" // subject: the blend
  | "burst" // subject: the scene; amount: the radius
  | "enemy-stunned" // subject: the enemy
  | "room-sealed" // comes with its "boss-met"
  | "player-drawn-in" // to a boss's room
  | "attack-marked" // subject: the attack; at the boss, as are the next two
  | "attack-struck" // subject: the attack
  | "phase-began" // subject: the boss; amount: the phase, 2 or 3
  | "prize-paid" // amount: points
  | "hype-rose" // amount, and subject: the hype
  | "hype-fell"; // amount, and subject: the hype

export type GauntletEvent = Readonly<GameEvent<EventKind>>;

/** Make one with `new EventBuffer()`. `step` empties and refills it. */
export type Events = EventBuffer<EventKind>;
