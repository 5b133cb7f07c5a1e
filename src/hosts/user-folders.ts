import type { Paths } from "env-paths";

/** Where this system keeps a user's files. Null for one who has no home, as a service's may not. */
export async function userFolders(): Promise<Paths | null> {
  try {
    // Merely importing it throws for such a user.
    return (await import("env-paths")).default("vinyl-gauntlet", { suffix: "" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === "uv_os_homedir") return null;
    throw error;
  }
}
