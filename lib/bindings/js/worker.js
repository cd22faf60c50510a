// A browser's worker.
import { serve } from "./serve.js";

// Unlike a timer, a message comes back with no delay.
const { port1, port2 } = new MessageChannel();
const receive = serve(
  (report) => postMessage(report),
  (resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  },
);
addEventListener("message", (event) => receive(event.data));
