import type { Catalogue } from "#arcade/lobby/screen.ts";
import { Loop } from "#arcade/loop.ts";
import { Directory } from "#arcade/online/directory.ts";
import type { WebAddresses } from "#arcade/online/web-link.ts";
import type { Speech } from "#audio/speech.ts";
import { ClusterNode, type ClusterOptions } from "../cluster/node.ts";
import { AudioStreams } from "./audio-streams.ts";
import type { ReportCommand } from "./commands.ts";
import { ConnectionRegistry, type PendingConnection } from "./connection-registry.ts";
import type { DoorOptions } from "./door-options.ts";
import type { JoinedBrowsers } from "./joined-browsers.ts";
import { openFolderState, type ServerState } from "./server-state.ts";
import { SessionRegistry } from "./session-registry.ts";
import { SoundLinks } from "./sound-links.ts";

/** A way in: it listens on a port, speaks one protocol, and makes channels. */
export interface ServerDoor {
  readonly port: number;
  onConnection(listener: (pending: PendingConnection) => void): void;
  /** Takes no more connections. */
  close(): void;
}

export type OpenDoor = (options: DoorOptions) => Promise<ServerDoor>;

export interface WebDoor extends ServerDoor {
  readonly addresses: WebAddresses;
}

export interface WebDoorParts extends DoorOptions {
  readonly publicHost: string;
  readonly browsers: JoinedBrowsers;
  readonly soundLinks: SoundLinks;
}

export type OpenWebDoor = (parts: WebDoorParts) => Promise<WebDoor>;

export interface ServerOptions extends DoorOptions {
  readonly openDoor: OpenDoor;
  /** The browser door, if there is to be one. */
  readonly openWebDoor?: OpenWebDoor;
  /** What players type to get here. */
  readonly publicHost: string;
  readonly publicPort?: number;
  /** In place of what the folder holds. */
  readonly state?: ServerState;
  /** If there are other nodes. */
  readonly cluster?: ClusterOptions;
  readonly catalogue: Catalogue;
  readonly reports: ReadonlyMap<string, ReportCommand>;
  readonly speech: Speech;
}

export interface Arcade {
  readonly port: number;
  readonly webPort?: number;
  readonly directory: Directory;
  readonly loop: Loop;
  readonly node: ClusterNode;
  /** Clients at the public doors. */
  readonly connections: number;
  readonly waitingSaves: number;
  /** Settles when every terminal has been restored, everything is saved and every socket is closed. */
  close(): Promise<void>;
}

const CLOSING = "The arcade is closing for now. Your notebook and scores are kept, unless you were a guest.";

const RESTARTING = "This server is restarting. Connect again: a solo run carries on from the start of its level.";

export async function openArcade(options: ServerOptions): Promise<Arcade> {
  const { limits, folder, clock, catalogue, reports, log } = options;
  const state = options.state ?? (await openFolderState(folder, limits, log, clock));
  const { accounts, scoreboard, values, browsers } = state;
  const soundLinks = new SoundLinks(values);
  const door = await options.openDoor(options);
  const webDoor = await options.openWebDoor?.({ ...options, browsers, soundLinks }).catch((error: unknown) => {
    door.close();
    throw error;
  });
  const doors = webDoor ? [door, webDoor] : [door];
  const address = { host: options.publicHost, port: options.publicPort ?? door.port };
  const { maxRooms, maxSpectators } = limits;
  const loop = new Loop(clock);
  const isBehind = (): boolean => 100 * loop.lateShare > limits.maxLatePercent;
  const web = webDoor && { addresses: webDoor.addresses, values, browsers, soundLinks };
  const directory = new Directory({
    clock,
    scoreboard,
    address,
    web: web?.addresses,
    maxRooms,
    maxSpectators,
    isBehind,
  });
  directory.list(catalogue.demo(loop));
  const parts = { loop, limits, directory, catalogue, accounts, web, audio: new AudioStreams(clock, options.speech) };
  const sessions = new SessionRegistry(parts);
  const node = new ClusterNode({ ...parts, reports, sessions }, values, options.cluster);
  const connections = new ConnectionRegistry(limits, log, (request) => node.serve(request));
  for (const each of doors) each.onConnection((pending) => connections.add(pending));

  async function close(): Promise<void> {
    for (const each of doors) each.close();
    const message = options.cluster ? RESTARTING : CLOSING;
    await Promise.all([connections.close(message), node.leave(message)]);
    await state.close();
  }

  await node.join(log).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    ...{ port: door.port, webPort: webDoor?.port, directory, loop, node, close },
    get connections(): number {
      return connections.size;
    },
    get waitingSaves(): number {
      return state.waitingSaves;
    },
  };
}
