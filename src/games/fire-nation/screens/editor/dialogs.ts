// What the editor does by asking: opening, saving, importing, exporting, and changing the level's details.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { textEntry } from "#arcade/menus/text-entry.ts";
import type { Session } from "#arcade/session.ts";
import { UserError } from "#arcade/user-error.ts";
import type { Choice } from "#arcade/widgets/choice-list.ts";
import { shippedLevels } from "#fire-nation/data/level-files/load.ts";
import { LEVEL_LIMITS } from "#fire-nation/data/level-files/read.ts";
import {
  musicFolderOf,
  RESCUED,
  type SavedLevel,
  savedLevelFormat,
  savedLevelNames,
  savedLevelNow,
  savedNameOf,
} from "#fire-nation/data/saved-levels.ts";
import { SONGS } from "#fire-nation/view/music/tracks.ts";
import { MENU_COLOURS } from "#fire-nation/view/palette.ts";
import { cleanText } from "#screen/characters.ts";
import { replaceFile } from "#store/durable-files.ts";
import { causeOf } from "#store/store.ts";
import { page, question } from "../cards.ts";
import { askForLevel, askPath, mayReplace } from "../level-dialogs.ts";
import { BLANK_LEVEL, Draft } from "./draft.ts";
import type { EditorState } from "./editor-state.ts";
import { describe, spawnInFocus } from "./editor-state.ts";

function draftOf({ seat }: Session, { text, folder }: Pick<SavedLevel, "text" | "folder">, name: string): Draft {
  return new Draft(text, name, musicFolderOf(seat, folder));
}

export function blankDraft(session: Session): Draft {
  return draftOf(session, { text: BLANK_LEVEL, folder: null }, "new level");
}

/** Work that was cut off, as a draft that has yet to be saved. */
export async function rescuedDraft(session: Session): Promise<Draft | null> {
  const rescued = await session.seat.store.load(RESCUED);
  if (!rescued) return null;
  const draft = draftOf(session, rescued, RESCUED.file);
  draft.safeText = null;
  return draft;
}

export async function chooseDraft(session: Session): Promise<Draft | null> {
  const { store } = session.seat;
  const openOwn = async (name: string): Promise<Draft> => {
    const saved = await store.load(savedLevelFormat(name));
    if (!saved) throw new UserError(`${name} cannot be read`);
    return Object.assign(draftOf(session, saved, name), { savedAs: name });
  };
  const choices: Choice<() => Draft | Promise<Draft>>[] = [
    { label: "New level", value: (): Draft => blankDraft(session) },
    ...(await savedLevelNames(store)).map((name) => ({
      label: `Yours: ${name}`,
      value: (): Promise<Draft> => openOwn(name),
    })),
    ...shippedLevels().map(({ level, text }, index) => ({
      label: `${index + 1}. ${level.title}`,
      value: (): Draft => draftOf(session, { text, folder: null }, level.id),
    })),
  ];
  return (await session.show(question("OPEN", "", choices)))?.() ?? null;
}

/** Returns whether it was saved. A shipped level is saved as the player's own copy. */
export async function save(session: Session, editor: EditorState): Promise<boolean> {
  const { store, online } = session.seat;
  const { draft } = editor;
  const name = savedNameOf(draft.level.id);
  const isTaken = name !== draft.savedAs && (await savedLevelNames(store)).includes(name);
  if (isTaken && !(await mayReplace(session, `You have a level called ${name}. Details gives this one another id.`)))
    return false;
  const saved = savedLevelNow(draft);
  if (!(await store.save(savedLevelFormat(name), saved)))
    throw new UserError("The level could not be saved. It is still open here.");
  draft.savedAs = name;
  draft.safeText = saved.text;
  editor.status = online?.player.isGuest
    ? `Saved as ${name}, until you leave: export it.`
    : store.isDelayed
      ? `${name} will be saved when the database is back.`
      : `Saved as your level ${name}.`;
  return true;
}

/** Whether the draft may be put away: it is safe, or has just been saved, or the player has let it go. */
export async function mayClose(session: Session, editor: EditorState): Promise<boolean> {
  if (!editor.draft.isUnsaved) return true;
  const choices = [
    { label: "Save", value: "save", key: "s" },
    { label: "Discard the changes", value: "discard", key: "d" },
    { label: "Keep editing", value: "cancel" },
  ];
  const answer = await session.show(
    question("UNSAVED", `${editor.draft.level.title} has changes that are not saved.`, choices),
  );
  return answer === "discard" || (answer === "save" && (await save(session, editor)));
}

export async function importDraft(session: Session): Promise<Draft | null> {
  const file = await askForLevel(session);
  if (!file) return null;
  const draft = new Draft(file.text, file.level.id, file.folder);
  // What was pasted is in no file.
  if (session.seat.online) draft.safeText = null;
  return draft;
}

export async function exportDraft(session: Session, editor: EditorState): Promise<void> {
  const { online } = session.seat;
  const { text, level } = editor.draft;
  const file = `${savedNameOf(level.id)}.json`;
  if (online) {
    const help = online.browser
      ? ["This downloads the level that you saved last:", ` ${online.browser.origin}/fire-level.json`]
      : [
          "In another terminal, this fetches the level that you saved last:",
          ` ${online.command("fire-level")} > ${file}`,
        ];
    if (await save(session, editor)) await session.show(page("EXPORT", help));
    return;
  }
  const typed = await askPath(session, "EXPORT", "Write the level to which file?", file);
  const path = typed === null ? null : resolve(typed);
  if (path === null || (existsSync(path) && !(await mayReplace(session, `${path} is there already.`)))) return;
  await replaceFile(path, text).catch((error: unknown) => {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}`);
  });
  editor.draft.safeText = text;
  editor.status = `Exported to ${path}`;
}

const LONGEST_COMMENT = 160;

export async function editComment(session: Session, editor: EditorState): Promise<void> {
  const index = spawnInFocus(editor);
  const spawn = editor.draft.level.spawns[index ?? -1];
  if (index === undefined || !spawn) {
    editor.status = "Pick one up first, with Tab or a click.";
    return;
  }
  const answer = editor.draft.commentOn(index);
  const prompt = `${describe(editor, spawn)}. Why?`;
  const comment = await session.show(
    textEntry({ title: "COMMENT", prompt, answer, longest: LONGEST_COMMENT, colours: MENU_COLOURS }),
  );
  // The box shows some characters as `?`, so an answer that was left alone is not written back.
  if (comment !== null && comment !== cleanText(answer)) editor.draft.comment(index, comment);
}

/** Stands for a file among the names of the tracks. */
const A_FILE = "/";

/** Lets the player change one of the level's own fields. */
export async function editDetails(session: Session, draft: Draft): Promise<void> {
  const { id, title, music, durationMs } = draft.level;
  const key = await session.show(
    question("DETAILS", "", [
      { label: `Title: ${title}`, value: "title" },
      { label: `Id: ${id}`, value: "id" },
      { label: `Music: ${music || "none"}`, value: "music" },
      { label: `Length: ${durationMs / 1000} s`, value: "duration_ms" },
    ]),
  );
  if (key === null) return;
  const value =
    key === "music"
      ? await askMusic(session)
      : key === "duration_ms"
        ? await askDuration(session, draft)
        : await ask(session, `The level's ${key}?`, key === "id" ? id : title, (answer) =>
            answer ? null : "It cannot be empty.",
          );
  if (value !== null) draft.set(key, value);
}

async function askMusic(session: Session): Promise<string | null> {
  const choices = [
    ...[...SONGS].map(([name, song]) => ({ label: `${name}, ${song.beatsPerMinute} bpm`, value: name })),
    { label: "None", value: "" },
    ...(session.seat.online ? [] : [{ label: "A WAV or MP3 file", value: A_FILE }]),
  ];
  const name = await session.show(question("MUSIC", "", choices));
  const prompt = "Which file? Give its whole path, or its path from the level file.";
  return name === A_FILE ? askPath(session, "MUSIC", prompt) : name;
}

async function askDuration(session: Session, { level }: Draft): Promise<number | null> {
  const leastMs = Math.max(LEVEL_LIMITS.leastDurationMs, ...level.spawns.map(({ timeMs }) => timeMs));
  const msOf = (answer: string): number => Math.round(Number(answer.replace(",", ".")) * 1000);
  const answer = await ask(session, "How many seconds long?", `${level.durationMs / 1000}`, (typed) =>
    msOf(typed) >= leastMs && msOf(typed) <= LEVEL_LIMITS.mostDurationMs
      ? null
      : `Give a number from ${leastMs / 1000} to ${LEVEL_LIMITS.mostDurationMs / 1000}.`,
  );
  return answer === null ? null : msOf(answer);
}

function ask(
  session: Session,
  prompt: string,
  answer: string,
  check: (answer: string) => string | null,
): Promise<string | null> {
  return session.show(
    textEntry({ title: "DETAILS", prompt, answer, check, longest: LEVEL_LIMITS.nameLength, colours: MENU_COLOURS }),
  );
}
