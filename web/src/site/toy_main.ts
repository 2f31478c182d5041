// The script of TOY.html.
import { keepForOffline } from "./install.ts";
import { online } from "./supplies.ts";
import { startToyPage } from "./toy_page.ts";

startToyPage(online, { withToy: false }).then(keepForOffline);
