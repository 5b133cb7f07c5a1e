import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";

export function addAirhornCommand(program: Command): void {
  program
    .command("airhorn")
    .description("sound the airhorn")
    .option("--out <file.wav>", "write it to a WAV file instead")
    .action(async ({ out }: { out?: string }) => {
      const { airhorn } = await import("#audio/airhorn.ts");
      const { synthesise } = await import("#audio/oscillators.ts");
      const samples = synthesise(airhorn);
      await (out === undefined ? play(samples) : save(samples, out));
    });
}

async function play(samples: Float32Array): Promise<void> {
  const { encodePcm } = await import("#audio/pcm-bytes.ts");
  const { outputAdvice, playOnce } = await import("#hosts/local/sound/outputs.ts");
  if (await playOnce(encodePcm(samples), process.env, process.platform)) return;
  throw new UserError(`no sound output works here: ${outputAdvice(process.platform)} (or use --out FILE.wav)`);
}

async function save(samples: Float32Array, path: string): Promise<void> {
  const { encodeWav } = await import("#audio/wav.ts");
  await writeFile(path, encodeWav(samples)).catch((error: unknown) => {
    throw new UserError(`cannot write ${JSON.stringify(path)}: ${causeOf(error)}`);
  });
}
