/** axe passes over text in these states, which must not clear the same text outside them. */
const EXEMPT = '[disabled], [aria-disabled="true"], [inert], [aria-hidden="true"]';

const hasOwnText = (element: Element) =>
  element.matches('input, select, textarea') ||
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');

/** One element for each way in which the page draws text, by all that decides its contrast. */
export function textByLook(root: Element): Map<string, Element> {
  const looks = new Map<string, Element>();

  function visit(element: Element, behind: string, surroundingColor: string) {
    const style = getComputedStyle(element);
    if (style.display === 'none') return;

    const { backgroundColor, backgroundImage, opacity, position, color } = style;
    const layer = [
      backgroundColor,
      backgroundImage,
      opacity,
      position,
      element.matches(EXEMPT),
    ].join();
    const layers = layer === 'rgba(0, 0, 0, 0),none,1,static,false' ? behind : `${behind}/${layer}`;

    if (hasOwnText(element) && element.checkVisibility({ visibilityProperty: true })) {
      const ink = [color, style.fill, style.fontSize, style.fontWeight, style.textDecorationLine];
      const look = [element.tagName, element.classList, ink, surroundingColor, layers].join('|');
      if (!looks.has(look)) looks.set(look, element);
    }
    for (const child of element.children) visit(child, layers, color);
  }

  visit(root, getComputedStyle(document.documentElement).backgroundColor, '');
  return looks;
}
