// The keyboard. A key presses the button that names it, unless the focus has a use for the key.

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {(steps: number) => void} switchVariation */
export function listenForKeys(switchVariation) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (isTaken || !(target instanceof Element)) return;
    if (target.closest("select, textarea, input:not([type=checkbox]), dialog")) return;
    const steps = STEPS[key];
    const shortcut = [...document.querySelectorAll("button")].find(
      (button) => button.getAttribute("aria-keyshortcuts")?.toLowerCase() === key.toLowerCase(),
    );
    if (steps && target.matches(".switch > button")) {
      // Arrows only move among the choices. It takes Enter or Space to choose.
      const next = steps < 0 ? target.previousElementSibling : target.nextElementSibling;
      if (next instanceof HTMLElement) next.focus();
    } else if (shortcut) {
      if (!shortcut.closest("[hidden], [inert]")) shortcut.click();
    } else if (steps) {
      switchVariation(steps);
    } else {
      return;
    }
    event.preventDefault();
  });
}
