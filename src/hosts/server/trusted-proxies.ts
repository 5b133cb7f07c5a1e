import { BlockList, isIP } from "node:net";

/** The proxies that are believed about whose connection they pass on. */
export class TrustedProxies {
  readonly #ranges = new BlockList();

  /** Takes an address, or a range such as `10.0.0.0/8`. False if it is neither. */
  add(range: string): boolean {
    const [, address = "", prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(range) ?? [];
    const mostBits = isIP(address) === 4 ? 32 : 128;
    const bits = Number(prefix ?? mostBits);
    if (!isIP(address) || bits > mostBits) return false;
    this.#ranges.addSubnet(address, bits, familyOf(address));
    return true;
  }

  has(address: string): boolean {
    return this.#ranges.check(address, familyOf(address));
  }

  /**
   * The last hop that is not trusted, going back from `peer` through an `X-Forwarded-For`; all before it is only that
   * caller's own word. Null if a proxy has named something that is no address.
   */
  callerOf(peer: string, forwardedFor: string): string | null {
    const hops = forwardedFor.split(",");
    let caller = peer;
    while (hops.length > 0 && this.has(caller)) {
      // Some proxies add the caller's port.
      caller = (hops.pop() ?? "").trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
      if (!isIP(caller)) return null;
    }
    return caller;
  }
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}
