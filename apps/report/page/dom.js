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
 * A drawing that is made anew for each width, so that its text keeps its size on a phone.
 * @param {Attributes} attributes
 * @param {(width: number) => {height: number, shapes: Child[]}} draw
 */
export function canvas(attributes, draw) {
  const picture = svg("svg", attributes);
  const element = html("div", { class: "canvas" }, picture);
  let width = 0;
  const redraw = () => {
    if (width > 0) {
      const { height, shapes } = draw(width);
      picture.replaceChildren();
      populate(picture, { viewBox: `0 0 ${width} ${height}` }, shapes);
    }
  };
  new ResizeObserver(() => {
    if (element.clientWidth !== width) {
      width = element.clientWidth;
      requestAnimationFrame(redraw);
    }
  }).observe(element);
  return { element, picture, redraw };
}
