import type { Options, Point } from '../../engine';
import { DEFAULT_OPTIONS } from '../../engine/api/options';
import { DEFAULT_COSTS } from '../../engine/grid/tiles';
import { LAST_STEP, type Shared } from '../../formats/link';
import { writePlainMap } from '../../formats/map-writers';
import { type Attributes, escapeMarkup, tag } from '../../pictures/markup';
import { kebabCase } from '../../scene/attributes';
import { differences, type GridScene, goalsOf, isSame, MARKERS, type Scene, tileAt } from '../../scene/scene';
import { textOfGraph } from '../../spaces/graph/text';
import type { Art } from '../../spaces/grid/art/art';

/** What the author chooses about the widget. The embed page takes the same names in its query. */
export interface Presentation {
  lang?: string | undefined;
  theme?: string | undefined;
  controls?: string | undefined;
  panels?: string | undefined;
  labels?: string | undefined;
  autoplay?: boolean;
  loop?: boolean;
  readonly?: boolean;
  walker?: boolean;
}

function optionAttributes(options: Options, base: Options, prefix = ''): Attributes {
  return Object.fromEntries(
    Object.entries(differences(options, base)).map(([name, value]) => [
      prefix + kebabCase(name),
      value === false ? 'false' : value,
    ]),
  );
}

/** In ASCII, since the layers' rows hold characters that an editor would change. */
function artAttribute(art: Art): string | undefined {
  if (art.sheets.length === 0 && art.layers.length === 0) return art.ground;
  return JSON.stringify(art).replace(/[^ -~]/g, (symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const listed = (cells: readonly Point[]): string => cells.map(({ x, y }) => `${x},${y}`).join('; ');

function gridAttributes(scene: GridScene): Attributes {
  const { start, goal, otherGoals, landmarks, range } = scene;
  const lettersFit = MARKERS.every((marker) => tileAt(scene, scene[marker]) === 'floor') && !isSame(start, goal);
  const markers = {
    start: lettersFit ? undefined : listed([start]),
    goal: lettersFit && !otherGoals ? undefined : listed(goalsOf(scene)),
  };
  const costs = Object.entries(differences(scene.costs, DEFAULT_COSTS)).map(([tile, cost]) => [`${tile}-cost`, cost]);
  return {
    map: lettersFit ? writePlainMap(scene).text.trim().replaceAll('\n', '/') : scene.rows.join('/'),
    ...markers,
    landmarks: landmarks && listed(landmarks),
    range,
    ...Object.fromEntries(costs),
    art: scene.art && artAttribute(scene.art),
  };
}

export function sceneAttributes(scene: Scene): Attributes {
  const { options, compare } = scene;
  return {
    ...(scene.graph ? { graph: textOfGraph(scene, true).replaceAll('\n', '; ') } : gridAttributes(scene)),
    caption: scene.title || undefined,
    ...optionAttributes(options, DEFAULT_OPTIONS),
    ...(compare && {
      compare: compare.algorithm,
      ...optionAttributes({ ...compare, algorithm: options.algorithm }, options, 'compare-'),
    }),
  };
}

export function widgetAttributes(shared: Shared, presentation: Presentation): Attributes {
  const { scene, step, grain, tens, overlay, predict, plain } = shared;
  const place = { step: step === LAST_STEP ? 'end' : step || undefined, grain: grain === 'check' && grain };
  return { ...sceneAttributes(scene), ...place, tens, overlay, predict, plain, ...presentation };
}

/** The script is not deferred, so that the element has its size before the text under it is shown. */
export function scriptSnippet(site: URL, attributes: Attributes): string {
  return `${tag('script', { src: new URL('astar-lab.js', site).href })}\n${tag('astar-lab', attributes)}`;
}

export function embedAddress(site: URL, link: string, presentation: Presentation): string {
  const url = new URL(`embed.html#${link}`, site);
  for (const [name, value] of Object.entries(presentation))
    if (value) url.searchParams.set(name, value === true ? '' : value);
  return url.href;
}

/** The widths of a post's column on a phone and on a desktop, and the margins of the first. */
export const COLUMNS = { narrow: 358, wide: 700 };
const PHONE_MARGINS = 32;

/** A frame cannot size itself, so it is given the `heights` that the widget has in those columns. */
export function iframeSnippet(address: string, title: string, heights: typeof COLUMNS): string {
  const slope = (heights.wide - heights.narrow) / (COLUMNS.wide - COLUMNS.narrow);
  const rest = Math.round(heights.narrow - slope * (COLUMNS.narrow + PHONE_MARGINS));
  return tag('iframe', {
    src: address,
    title: title || 'A* Lab',
    width: '100%',
    height: heights.wide,
    style: slope > 0 && `max-height:calc(${Math.round(100 * slope)}vw + ${rest}px)`,
    frameborder: 0,
    loading: 'lazy',
    allow: 'fullscreen',
  });
}

/** The build escapes whatever in the widget's source could end a script element. */
const selfContained = (source: string, attributes: Attributes): string =>
  `<style>:root { color-scheme: light dark } body { margin: 0; font-family: system-ui, sans-serif }</style>
${tag('astar-lab', { ...attributes, framed: true })}
<script>${source}</script>`;

/** The fields of CodePen's prefill form. The script goes in the HTML, which CodePen does not rewrite. */
export function codePenForm(source: string, attributes: Attributes, title: string): { action: string; data: string } {
  return {
    // https://blog.codepen.io/docs/api/post-to-prefill-pen/
    action: 'https://codepen.io/cpe/pen/define/',
    data: JSON.stringify({ title: title || 'A* Lab', html: selfContained(source, attributes) }),
  };
}

export function standaloneHtml(source: string, attributes: Attributes, title: string): string {
  const page = `
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title || 'A* Lab')}</title>
${selfContained(source, attributes)}
`;
  return `<!doctype html>\n${tag('html', { lang: attributes.lang }, page)}\n`;
}
