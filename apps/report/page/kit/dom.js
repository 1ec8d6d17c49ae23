// Builds elements. Text enters the page only as text nodes and attribute values, so no name can become markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} Type
 * @param {Type} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} children
 */
export function card(kind, title, ...children) {
  return html("section", { class: `card ${kind}` }, html("h2", {}, title), ...children);
}

/** @param {string} note what was left out, if anything */
export function leftOut(note) {
  return note !== "" && html("p", { class: "left-out" }, note);
}

/**
 * Calls `layOut` whenever the element's width changes. A page cannot be measured while it is printed, so the width
 * on paper is the --printed-width that print.css gives the element.
 * @param {HTMLElement} element
 * @param {(width: number, printing: boolean) => void} layOut
 */
export function followWidth(element, layOut) {
  let width = 0;
  let printing = false;
  const update = () => {
    if (element.isConnected && width > 0) {
      layOut(printing ? Number(getComputedStyle(element).getPropertyValue("--printed-width")) : width, printing);
    }
  };
  new ResizeObserver(() => {
    if (element.clientWidth !== width) {
      width = element.clientWidth;
      requestAnimationFrame(update);
    }
  }).observe(element);
  followPrinting((begins) => {
    printing = begins;
    update();
  });
}

/** @param {(begins: boolean) => void} listener hears when printing begins and ends */
export function followPrinting(listener) {
  window.addEventListener("beforeprint", () => listener(true));
  window.addEventListener("afterprint", () => listener(false));
}

/**
 * A drawing that is made anew for each width, so that its text keeps its size on a phone and on paper.
 * @param {Attributes} attributes
 * @param {(width: number, printing: boolean) => {height: number, shapes: Child[]}} draw
 */
export function canvas(attributes, draw) {
  const picture = svg("svg", attributes);
  const element = html("div", { class: "canvas" }, picture);
  let drawAtWidth = () => {};
  followWidth(element, (width, printing) => {
    drawAtWidth = () => {
      const { height, shapes } = draw(width, printing);
      picture.replaceChildren();
      populate(picture, { viewBox: `0 0 ${width} ${height}` }, shapes);
    };
    drawAtWidth();
  });
  return { element, picture, redraw: () => drawAtWidth() };
}

/**
 * A button that is needed once.
 * @param {string} label
 * @param {() => void} unfold shows the rest of a long list
 */
export function showAllButton(label, unfold) {
  const button = html("button", { class: "show-all" }, label);
  button.addEventListener("click", () => {
    unfold();
    button.remove();
  });
  return button;
}
