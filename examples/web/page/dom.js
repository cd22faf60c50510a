// Small helpers for the document. Text only ever enters it as text, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * Leaves equal text alone, so that screen readers do not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...(Node | string)} children
 * @returns {HTMLButtonElement}
 */
export function button(className, action, ...children) {
  const element = html("button", className, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {Record<string, boolean>} states By id. */
export function setEnabled(states) {
  for (const [id, isEnabled] of Object.entries(states))
    byId(id, HTMLElement).toggleAttribute("disabled", !isEnabled);
}

/** @param {Record<string, boolean>} states By id. */
export function setShown(states) {
  for (const [id, isShown] of Object.entries(states)) byId(id, HTMLElement).hidden = !isShown;
}

/** @param {Record<string, boolean>} states By id. */
export function setPressed(states) {
  for (const [id, isPressed] of Object.entries(states))
    byId(id, HTMLElement).setAttribute("aria-pressed", `${isPressed}`);
}

/**
 * @param {string} id
 * @returns {HTMLInputElement} Or a list or text area, which have the same `value`.
 */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id, HTMLElement));

/**
 * Leaves an equal value alone, so that the caret stays. A list gains the option if it lacks it.
 * @param {string} id
 * @param {string} value
 */
export function setValue(id, value, label = value) {
  const element = field(id);
  if (element.value === value) return;
  element.value = value;
  if (element instanceof HTMLSelectElement && element.selectedIndex < 0)
    element.add(new Option(label, value, false, true));
}

/**
 * Leaves alone the children that stay, so that the browser keeps their style and layout.
 * @template {Element} T
 * @param {T} parent
 * @param {Element[]} children
 * @returns {T}
 */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children)
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  return parent;
}

/** @type {WeakMap<Element, unknown[]>} */
const drawnFrom = new WeakMap();

/**
 * Replaces an element's content, unless it was drawn from the same sources.
 * @param {string} id
 * @param {unknown[]} sources
 * @param {() => (Node | string)[]} draw
 * @returns {boolean} Whether it was replaced.
 */
export function redraw(id, sources, draw) {
  const element = byId(id, Element);
  if (drawnFrom.get(element)?.every((source, index) => source === sources[index])) return false;
  drawnFrom.set(element, sources);
  element.replaceChildren(...draw());
  return true;
}
