import { testMainFlows } from "./flows.js";
import { DESKTOP } from "./player.js";

testMainFlows("Firefox", "firefox", DESKTOP);
