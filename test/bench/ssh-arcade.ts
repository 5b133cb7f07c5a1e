// How the SSH arcade bears bad company, a slow link and a long day: `npm run bench:ssh`.
// It starts its own server on loopback in a second process, and ends by itself. Name trials to run only those.
import { LOAD_TESTS } from "./pages/load-tests.ts";
import { abuse } from "./ssh-arcade/abuse.ts";
import { churn } from "./ssh-arcade/churn.ts";
import { runTrials } from "./ssh-arcade/rig.ts";
import { slowLink } from "./ssh-arcade/slow-link.ts";

await runTrials(import.meta.url, LOAD_TESTS, { abuse, "slow-link": slowLink, churn });
