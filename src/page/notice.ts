import { byId } from "./elements.ts";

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
