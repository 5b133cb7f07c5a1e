import { byId } from "./elements.ts";

const TOAST_MS = 8000;

export interface NoticeAction {
  readonly label: string;
  run(): void;
}

/** Covers the page with a few words, and perhaps a button. */
export function showWords(words: string, action?: NoticeAction): void {
  const button = byId("action");
  byId("notice").hidden = false;
  byId("words").textContent = words;
  button.hidden = !action;
  button.textContent = action?.label ?? "";
  button.onclick = action?.run ?? null;
  button.focus();
}

export function hideWords(): void {
  byId("notice").hidden = true;
}

export function areWordsShown(): boolean {
  return !byId("notice").hidden;
}

/** A line along the top for a few seconds, which can be selected. */
export function showToast(words: string): void {
  const text = new Text(words);
  byId("toast").replaceChildren(text);
  setTimeout(() => text.remove(), TOAST_MS);
}
