import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Browser } from "#arcade/online/online-player.ts";
import type { WebAddresses } from "#arcade/online/web-link.ts";
import type { Login } from "../server/channel.ts";
import type { PendingConnection } from "../server/connection-registry.ts";
import type { DoorOptions } from "../server/door-options.ts";
import type { JoinedBrowsers } from "../server/joined-browsers.ts";
import type { SoundLinks } from "../server/sound-links.ts";
import { browserLabel } from "./browser-label.ts";
import type { KeyCookie } from "./cookie.ts";
import type { PageFiles } from "./page-files.ts";
import { INVITATION_PATH, LISTEN_PATH } from "./protocol.ts";

/** What the browser door answers requests from. */
export interface Site extends DoorOptions {
  readonly files: PageFiles;
  readonly cookie: KeyCookie;
  readonly browsers: JoinedBrowsers;
  readonly soundLinks: SoundLinks;
  /** Hands a caller to the server, which counts it against the limits. */
  admit(pending: PendingConnection): void;
}

export function addressesAt(origin: string): WebAddresses {
  return {
    home: `${origin}/`,
    invitation: (code): string => `${origin}${INVITATION_PATH}${code}`,
    sound: (token): string => `${origin}${LISTEN_PATH}#${token}`,
  };
}

/**
 * Whether the page that made a request is the arcade's own. With no public URL it may have been reached by any of this
 * machine's addresses, but not by a stranger's name, which they could point here.
 */
export function isOwnOrigin({ headers }: IncomingMessage, publicHost: string, publicUrl: string | undefined): boolean {
  if (publicUrl) return headers.origin === publicUrl;
  const name = URL.parse(headers.origin ?? "")?.hostname.replace(/^\[|\]$/g, "") ?? "";
  const isOwnName = isIP(name) > 0 || /^localhost$|\.local$/.test(name) || name === publicHost.toLowerCase();
  return isOwnName && headers.origin === `http://${headers.host}`;
}

export function browserOf({ cookie }: Site, request: IncomingMessage): Browser {
  const { origin = "", "user-agent": agent = "" } = request.headers;
  return { id: cookie.browserIdOf(request), label: browserLabel(agent), origin };
}

/** Who a request's cookie says that it is. */
export async function loginOf(site: Site, request: IncomingMessage): Promise<Login> {
  const browser = browserOf(site, request);
  const keyId = browser.id && ((await site.browsers.accountOf(browser.id)) ?? browser.id);
  return { keyId, userName: "", browser };
}
