import { INVITATION_PATH } from "#hosts/web/protocol.ts";
import { showToast } from "./notice.ts";

/** A link is the game's only if it came as a link: no text is ever taken for one. */
export function followLink(address: string): void {
  if (address.startsWith(location.origin + INVITATION_PATH)) invite(address);
  else if (address.startsWith(`${location.origin}/`) || address.startsWith("https://"))
    open(address, "_blank", "noopener,noreferrer");
}

/** It is for a friend. Opened here, it would take its own player's seat. */
function invite(url: string): void {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) navigator.share({ url }).catch(() => {});
  else void copy(url);
}

/** The body of an OSC 52. The game may write to the clipboard, and can never read it. */
export function copyRequest(request: string): boolean {
  const bytes = Uint8Array.from(atob(/;([\w+/]*)=*$/.exec(request)?.[1] ?? ""), (byte) => byte.charCodeAt(0));
  if (bytes.length > 0) void copy(new TextDecoder().decode(bytes));
  return true;
}

/** A page has the clipboard only over https, and the picture cannot be selected, so the text may have to be shown. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast("Copied.");
  } catch {
    showToast(text);
  }
}
