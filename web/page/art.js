// The SVG sources of icons and generated art, and addresses from which CSS and images can load them.

/** @type {Map<string, string>} */
const sources = new Map();
/** @type {Map<string, HTMLImageElement>} By name and colour. A browser parses an SVG again once nothing holds it. */
const images = new Map();

/** @type {(art: Record<string, string>) => void} */
export function addArt(art) {
  for (const [name, source] of Object.entries(art)) sources.set(name, source);
}

/** @returns {Promise<void>} It tries until it has them. */
export async function fetchIcons() {
  for (;;) {
    try {
      return addArt(await (await fetch('/icons.json')).json());
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/**
 * The address of the art, with that colour in place of `currentColor`. It stretches to fill what it is drawn in.
 * @param {string} name
 * @param {string} [colour] as `#rrggbb`
 * @returns {string}
 */
export function artAddress(name, colour = '#ffffff') {
  const key = `${name} ${colour}`;
  let image = images.get(key);
  if (!image) {
    // Firefox draws an SVG on a canvas only if it has a size.
    const resize = (/** @type {string} */ tag) =>
      tag.replace(/\s(width|height|preserveAspectRatio)="[^"]*"/g, '') + ' width="512" height="512" preserveAspectRatio="none"';
    const source = (sources.get(name) ?? '').replace(/<svg[^>]*/, resize).replaceAll('currentColor', colour);
    image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' })) });
    images.set(key, image);
  }
  return image.src;
}

/** @type {(colour: string) => [string, number]} Splits `#rrggbbaa` into `#rrggbb` and an opacity. */
export function splitColour(colour) {
  return [colour.slice(0, 7), parseInt(colour.slice(7) || 'ff', 16) / 255];
}
