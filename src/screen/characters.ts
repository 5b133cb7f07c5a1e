/**
 * Terminals follow different versions of Unicode, so no measure of width is right on all of them. These are the
 * ranges on which they agree. Left out are emoji, scripts that join or run right to left, and recent additions.
 */
const NARROW =
  " -~\\u00a1-\\u02ff\\u0370-\\u058a\\u0e01-\\u0e5b\\u10a0-\\u10ff\\u1e00-\\u1ffe\\u2010-\\u205e\\u2070-\\u20bf" +
  "\\u2100-\\u2328\\u232b-\\u262f\\u2638-\\u2689\\u2690-\\u27ff\\u2800-\\u28ff\\uff61-\\uff9d";
const WIDE =
  "\\u3001-\\u303d\\u3041-\\u30ff\\u3131-\\u3163\\u3400-\\u4db5\\u4e00-\\u9fff\\uac00-\\ud7a3\\uff01-\\uff60";

const PLAIN_TEXT = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u2010-\u2027\u2190-\u2193\u2500-\u259f≈≡□○♥♪]*$/;
/** Made when first needed, since Unicode's tables are slow to load. */
let disputed: RegExp | undefined;

/** Text that is safe to show and has one width everywhere: controls and marks go, and disputed characters become `?`. */
export function cleanText(text: string): string {
  if (PLAIN_TEXT.test(text)) return text;
  disputed ??= new RegExp(`[^${NARROW}${WIDE}]|[\\p{Emoji_Presentation}\\p{Emoji_Modifier_Base}\\p{Cn}]`, "gu");
  return text
    .normalize("NFC")
    .replace(/\u200d\p{Extended_Pictographic}/gu, "")
    .replace(/[\t-\r\p{Z}]/gu, " ")
    .replace(/[\p{Cc}\p{Cf}\p{M}\p{Emoji_Modifier}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(disputed, "?");
}

/** The width of a character of clean text, each of which is one UTF-16 unit. */
export function cellsOf(code: number): 1 | 2 {
  return code > 0x3000 && code <= 0xff60 ? 2 : 1;
}
