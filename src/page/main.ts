import { INVITATION_PATH, LISTEN_PATH, type Opening } from "#hosts/web/protocol.ts";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { FrameUnpacker } from "#screen/packing/unpacker.ts";
import { PageControls } from "./controls/page-controls.ts";
import { byId } from "./elements.ts";
import { hideWords, showWords } from "./notice.ts";
import { ServerLink } from "./server-link.ts";
import { CuePlayer } from "./sound/cue-player.ts";
import { loadFont, TerminalView } from "./terminal-view.ts";

function play(): void {
  const { pathname } = location;
  let invitation = pathname.startsWith(INVITATION_PATH) ? pathname.split("/")[2] : undefined;
  let isShowing = false;
  const sound = new CuePlayer({ playsUnseen: false });
  const frames = new FrameUnpacker();
  const link = new ServerLink({
    againLabel: "Play again",
    opening: (): Opening => ({ type: "play", size: view.size, invitation, packing: PACKING_VERSION }),
    bytes(bytes): void {
      if (!isShowing) begin();
      for (const piece of frames.unpack(bytes)) view.write(piece);
    },
    cue: (cue): void => sound.play(cue),
    closed(): void {
      isShowing = false;
      controls.releaseAll();
      sound.hush();
    },
  });
  const controls = new PageControls((text) => link.type(text));
  const view = new TerminalView(byId("screen"), {
    data: (text): void => link.type(text),
    asked: (): void => controls.introduce(),
    resized: (size): void => link.send({ type: "resize", size }),
    pad: (pad): void => controls.offer(pad),
  });
  controls.watch(view);

  function begin(): void {
    isShowing = true;
    view.reset();
    hideWords();
    // From here on a reload, like a new socket, is to find this seat, and not to ask for another.
    if (invitation) history.replaceState(null, "", "/");
    invitation = undefined;
  }
}

/** Only the sound of a game that is being played over SSH. A browser makes none until it is clicked. */
function listen(): void {
  const sound = new CuePlayer({ playsUnseen: true });
  const start = (): ServerLink =>
    new ServerLink({
      worksUnseen: true,
      opening(): Opening {
        showWords("Listening. Leave this page open, and play in your terminal.");
        return { type: "listen", token: location.hash.slice(1) };
      },
      cue: (cue): void => sound.play(cue),
      closed: (): void => sound.hush(),
    });
  addEventListener("hashchange", () => location.reload());
  showWords("This page plays the sound of the game in your terminal.", {
    label: "Listen",
    run(): void {
      showWords("Connecting…");
      start();
    },
  });
}

if (location.pathname === LISTEN_PATH) listen();
else void loadFont().then(play);
