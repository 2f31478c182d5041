// The script of a solver's worker.
import { serve } from "./serve.ts";

serve();
