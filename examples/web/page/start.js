// Loads the rest, so that a failure to load can be shown.
import { byId, setText } from "./dom.js";
import { causeOf } from "./words.js";

try {
  await import("./main.js");
  document.body.classList.remove("loading");
} catch (error) {
  setText("status", "The game could not be loaded");
  setText("detail", `${causeOf(error)}.`);
  const retry = byId("retry", HTMLButtonElement);
  retry.hidden = false;
  retry.addEventListener("click", () => location.reload());
}
