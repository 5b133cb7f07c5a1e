import { TICK_MS } from "#arcade/loop.ts";
import { onAnyKey, pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import { UserError } from "#arcade/user-error.ts";
import { ButtonRow, type KeyButton } from "#arcade/widgets/button-row.ts";
import { drawKeyTable } from "#arcade/widgets/key-table.ts";
import { RESCUED, replaceRescued, savedLevelNow } from "#fire-nation/data/saved-levels.ts";
import { newGame } from "#fire-nation/rules/game.ts";
import { FrameBuffers } from "#fire-nation/view/frame-buffers.ts";
import { loadMusic, NO_MUSIC } from "#fire-nation/view/music/tracks.ts";
import { MENU_PAD, type Pad } from "#input/pad.ts";
import type { Canvas } from "#screen/canvas.ts";
import { drawCard, page } from "../cards.ts";
import type { CabinetContext } from "../context.ts";
import { playScreen } from "../play.ts";
import {
  blankDraft,
  chooseDraft,
  editComment,
  editDetails,
  exportDraft,
  importDraft,
  mayClose,
  rescuedDraft,
  save,
} from "./dialogs.ts";
import type { Draft } from "./draft.ts";
import { drawEditor, editorLayoutOf } from "./draw.ts";
import { createEditorState, type EditorState, enemiesShown, seek } from "./editor-state.ts";
import { EDITOR_HELP, editByKey, editByMouse, removeSelected } from "./input.ts";

const MENU_FADE_MS = 600;
/** A test starts this long before the first creature that the field shows, to let the player get ready. */
const RUN_UP_MS = 1000;

/** Runs the editor until the player leaves it. If the session is cut off first, unsaved work is kept for the next. */
export async function edit(context: CabinetContext): Promise<void> {
  const { session, musicPlayer } = context;
  const { store } = session.seat;
  const opened = await store.load(RESCUED);
  const rescued = await rescuedDraft(session).catch(() => null);
  const editor = createEditorState(rescued ?? blankDraft(session));
  if (rescued) editor.status = "This is the unsaved work from your last visit.";
  musicPlayer.stop(MENU_FADE_MS);
  let hasLeft = false;
  try {
    await session.show(editorScreen(context, editor, (command) => runCommand(context, editor, command)));
    hasLeft = true;
  } finally {
    if (!hasLeft && editor.draft.isUnsaved) await replaceRescued(store, opened, savedLevelNow(editor.draft));
    else if (rescued) await replaceRescued(store, opened, null);
  }
}

/** Returns whether to leave the editor. An error is shown whole, since its cause comes at its end. */
async function runCommand(context: CabinetContext, editor: EditorState, command: EditorCommand): Promise<boolean> {
  const { session } = context;
  const open = async (choose: () => Promise<Draft | null>): Promise<void> => {
    const draft = (await mayClose(session, editor)) ? await choose() : null;
    if (draft) Object.assign(editor, createEditorState(draft), { music: editor.music });
  };
  const actions: Record<Exclude<EditorCommand, "leave">, () => Promise<unknown>> = {
    open: () => open(() => chooseDraft(session)),
    import: () => open(() => importDraft(session)),
    save: () => save(session, editor),
    export: () => exportDraft(session, editor),
    details: () => editDetails(session, editor.draft),
    comment: () => editComment(session, editor),
    test: () => testPlay(context, editor),
    help: () => session.show(helpScreen),
  };
  try {
    if (command === "leave") return await mayClose(session, editor);
    await actions[command]();
    seek(editor, editor.playheadMs);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    await session.show(page("NOT DONE", [error.message]));
  }
  return false;
}

async function testPlay(context: CabinetContext, editor: EditorState): Promise<void> {
  const { level } = editor.draft;
  const firstMs = Math.min(editor.playheadMs, ...enemiesShown(editor).map(({ id }) => level.spawns[id]?.timeMs ?? 0));
  const fromMs = editor.playheadMs < level.durationMs ? Math.max(0, firstMs - RUN_UP_MS) : 0;
  const state = newGame({ levels: [level], difficulty: context.choices.value.difficulty, fromMs });
  await context.session.show(playScreen(context, { state, music: [editor.music], isTest: true }));
  context.musicPlayer.stop(MENU_FADE_MS);
  editor.status = `Test: ${state.score} points, and ${Math.ceil(state.well)}% of the well left.`;
}

const helpScreen: Screen<void> = (finish): Scene => ({
  isOverlay: true,
  draw: (canvas: Canvas): void =>
    drawKeyTable(canvas, drawCard(canvas, "EDITOR KEYS", 36, EDITOR_HELP.length), EDITOR_HELP),
  input: onAnyKey(finish),
});

/** The commands that leave the editor's own screen. */
type EditorCommand = "test" | "save" | "open" | "import" | "export" | "details" | "comment" | "help" | "leave";
type Command = EditorCommand | "play" | "undo" | "redo" | "remove";

const BUTTONS: readonly KeyButton<Command>[] = [
  { key: "space", label: "Play", value: "play" },
  { key: "t", label: "Test", value: "test" },
  { key: "c", label: "Comment", value: "comment" },
  { key: "x", label: "Delete", value: "remove" },
  { key: "u", label: "Undo", value: "undo" },
  { key: "y", label: "Redo", value: "redo" },
  { key: "s", label: "Save", value: "save" },
  { key: "o", label: "Open", value: "open" },
  { key: "i", label: "Import", value: "import" },
  { key: "e", label: "Export", value: "export" },
  { key: "d", label: "Details", value: "details" },
  { key: "h", label: "Keys", value: "help" },
  { key: "escape", label: "Back", value: "leave" },
];

/** Where each row of buttons starts, for two rows and for three. */
const ROW_STARTS = { wide: [0, 6], narrow: [0, 4, 9] };

function inRows(count: number): (readonly KeyButton<Command>[])[] {
  const starts = count === ROW_STARTS.wide.length ? ROW_STARTS.wide : ROW_STARTS.narrow;
  return starts.map((start, row) => BUTTONS.slice(start, starts[row + 1]));
}

/** `run` carries one out, and says whether the editor is to close. */
function editorScreen(
  { session, musicPlayer }: CabinetContext,
  editor: EditorState,
  run: (command: EditorCommand) => Promise<boolean>,
): Screen<void> {
  return (finish): Scene => {
    const buffers = new FrameBuffers();
    let rows = [new ButtonRow(BUTTONS)];
    let isInCommand = false;
    let musicKey: string | null = null;

    /** Loads the level's music, if that has changed. A file takes a while, and editing goes on meanwhile. */
    function syncMusic(): void {
      const key = `${editor.draft.folder}\n${editor.draft.level.music}`;
      if (key === musicKey) return;
      musicKey = key;
      editor.music = NO_MUSIC;
      session.launch(async () => {
        const music = await loadMusic(editor.draft);
        if (key !== musicKey) return;
        editor.music = music;
        editor.status = music.note ?? editor.status;
        session.redraw();
      });
    }

    function stopPlaying(): void {
      if (editor.isPlaying) musicPlayer.stop();
      editor.isPlaying = false;
    }

    function dispatch(command: Command): void {
      editor.drag = null;
      if (command === "play") togglePlaying();
      else if (command === "remove") removeSelected(editor);
      else if (command === "undo" || command === "redo") {
        editor.status = editor.draft[command]()
          ? `${command === "undo" ? "Undone" : "Redone"}.`
          : `Nothing to ${command}.`;
        editor.selected = null;
        seek(editor, editor.playheadMs);
      } else session.launch(() => runOutside(command));
    }

    function togglePlaying(): void {
      if (editor.playheadMs >= editor.draft.level.durationMs) seek(editor, 0);
      if (editor.isPlaying) stopPlaying();
      else editor.isPlaying = true;
    }

    async function runOutside(command: EditorCommand): Promise<void> {
      stopPlaying();
      isInCommand = true;
      if (await run(command)) finish();
      isInCommand = false;
      syncMusic();
      session.redraw();
    }

    function handleInput(event: SceneInput): void {
      const key = pressedKey(event);
      const command = rows.map((row) => row.input(event)).find(Boolean);
      if (key === "escape" && editor.selected !== null) editor.selected = null;
      else if (key === "m") session.toggleSound();
      else if (command) dispatch(command);
      else if (event.type === "mouse") editByMouse(editor, editorLayoutOf(session.size), event);
      else if (event.type === "key" && event.action !== "release" && !editor.drag) editByKey(editor, event);
    }

    syncMusic();
    return {
      pad: (): Pad => ({ ...MENU_PAD, pointerRows: [0, session.size.rows], typing: "offered" }),
      draw(canvas: Canvas): void {
        const layout = editorLayoutOf(canvas);
        drawEditor(canvas, layout, editor, buffers);
        rows = inRows(canvas.rows - layout.buttonsRow).map((buttons) => new ButtonRow(buttons));
        for (const [index, row] of rows.entries())
          row.draw(canvas, { left: 0, top: layout.buttonsRow + index, columns: canvas.columns, rows: 1 });
      },
      input(event: SceneInput): void {
        if (isInCommand) return;
        try {
          handleInput(event);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          editor.status = error.message;
        }
        syncMusic();
      },
      tick(): boolean {
        if (!editor.isPlaying) return false;
        if (!editor.drag || editor.drag.holds === "new") seek(editor, editor.playheadMs + TICK_MS);
        if (editor.playheadMs >= editor.draft.level.durationMs) stopPlaying();
        else if (editor.drag && editor.drag.holds !== "new") musicPlayer.stop();
        else musicPlayer.play(editor.music, editor.playheadMs);
        return true;
      },
      interrupt: stopPlaying,
    };
  };
}
