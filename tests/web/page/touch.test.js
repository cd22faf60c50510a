import { testMainFlows } from "./flows.js";
import { PHONE } from "./player.js";

testMainFlows("Touch", "chromium", PHONE);
