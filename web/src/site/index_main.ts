// The script of index.html.
import { createRunner } from "../solver/runner.ts";
import { enableChecks } from "./claims.ts";
import { keepForOffline } from "./install.ts";
import { followProgress } from "./progress.ts";
import { online } from "./supplies.ts";

followProgress();
enableChecks(createRunner(online.solver));
keepForOffline();
