import { encode } from "uqr";
import type { QrCode } from "#screen/qr-code.ts";

/** Where a browser finds a server that has a browser door. */
export interface WebAddresses {
  readonly home: string;
  invitation(code: string): string;
  sound(token: string): string;
}

/** An address to send to someone, or to point a phone at. */
export interface WebLink {
  readonly url: string;
  readonly qrCode: QrCode;
}

/** A screen is never smudged, so the least error correction does, and gives the smallest code. */
export function webLinkTo(url: string): WebLink {
  return { url, qrCode: encode(url, { ecc: "L", border: 0 }).data };
}
