/**
 * xterm.js writes `<style>` elements and, where there is no WebGL, `style` attributes, and the content security policy
 * allows neither. After this, the elements that it makes set the same styles through the CSSOM.
 */
export function divertInlineStyles(): void {
  const create = document.createElement.bind(document);
  document.createElement = (tag: string): HTMLElement => {
    if (tag === "style") return asStyleSheet(create("template"));
    return tag === "span" ? Object.assign(create(tag), { setAttribute }) : create(tag);
  };
}

function setAttribute(this: HTMLElement, name: string, value: string): void {
  if (name === "style") this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
}

function asStyleSheet(standIn: HTMLElement): HTMLElement {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return Object.defineProperty(standIn, "textContent", { set: (rules: string): void => sheet.replaceSync(rules) });
}
