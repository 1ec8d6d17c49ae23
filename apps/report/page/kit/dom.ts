// Builds elements. Text enters the page only as text nodes and attribute values, so no name can become markup.

export type Attributes = Record<string, string | number>;
export type Child = Node | string | false | undefined;

function populate<Type extends Element>(element: Type, attributes: Attributes, children: Child[]): Type {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag, attributes: Attributes = {}, ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return populate(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag, attributes: Attributes = {}, ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function card(kind: string, title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: `card ${kind}` }, html("h2", {}, title), ...children);
}

/** The note says what was left out, or is empty. */
export function leftOut(note: string): HTMLElement | false {
  return note !== "" && html("p", { class: "left-out" }, note);
}

/**
 * Calls `layOut` whenever the element's width changes. A page cannot be measured while it is printed, so the width
 * on paper is the --printed-width that print.css gives the element.
 */
export function followWidth(element: HTMLElement, layOut: (width: number, printing: boolean) => void): void {
  let width = 0;
  let printing = false;
  const update = () => {
    if (width > 0) {
      layOut(printing ? Number(getComputedStyle(element).getPropertyValue("--printed-width")) : width, printing);
    }
  };
  const measureSoon = () => requestAnimationFrame(() => {
    if (element.clientWidth !== width) {
      width = element.clientWidth;
      update();
    }
  });
  // The observer's first call comes a frame late, in which a component that is made anew would flicker.
  measureSoon();
  new ResizeObserver(measureSoon).observe(element);
  followPrinting((begins) => {
    printing = begins;
    update();
  }, element);
}

// The window holds only these two listeners, so a component that leaves the page can be collected.
for (const type of ["beforeprint", "afterprint"]) {
  window.addEventListener(type, () =>
    document.querySelectorAll("[data-follows-printing]").forEach((owner) => owner.dispatchEvent(new Event(type))));
}

/** The listener hears when printing begins and ends, for as long as its owner is in the page. */
export function followPrinting(listener: (begins: boolean) => void, owner: Element): void {
  owner.setAttribute("data-follows-printing", "");
  owner.addEventListener("beforeprint", () => listener(true));
  owner.addEventListener("afterprint", () => listener(false));
}

type Draw = (width: number, printing: boolean) => { height: number; shapes: Child[] };

/** A drawing that is made anew for each width, so that its text keeps its size on a phone and on paper. */
export function canvas(attributes: Attributes, draw: Draw) {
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

/** A button that is needed once, to show the rest of a long list. */
export function showAllButton(label: string, unfold: () => void): HTMLElement {
  const button = html("button", { class: "show-all quiet" }, label);
  button.addEventListener("click", () => {
    unfold();
    button.remove();
  });
  return button;
}
