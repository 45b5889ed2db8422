// Gives Tiled's XML files (.tmx, .tsx, .tx) the shape of its JSON, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FileError } from '../../formats/file-error';
import type { Json } from './fields';

const NUMERIC = /^(x|y|id|gid|firstgid|(tile)?(width|height)|offset[xy]|rotation|opacity|margin|spacing)$/;
const SWITCHES = ['visible', 'infinite'];
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const elementsIn = (parent: XmlElement | undefined): XmlElement[] =>
  parent?.children.filter((child) => child instanceof XmlElement) ?? [];
const all = (parent: XmlElement | undefined, tag: string): XmlElement[] =>
  elementsIn(parent).filter(({ name }) => name === tag);

function attributesOf({ attributes }: XmlElement): Json {
  const typed = (name: string, text: string): unknown => {
    if (SWITCHES.includes(name)) return text === '1';
    return NUMERIC.test(name) && !Number.isNaN(Number(text)) ? Number(text) : text;
  };
  return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, typed(name, text)]));
}

function dataOf(data: XmlElement): Json {
  const { encoding, compression } = data.attributes;
  if (encoding === 'csv') return { data: (data.text.match(/[^\s,]+/g) ?? []).map(Number) };
  if (encoding) return { encoding, compression, data: data.text };
  return { data: all(data, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0)) };
}

function pointsOf({ attributes }: XmlElement): Json[] {
  return (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return { x, y };
  });
}

/** The fields that an element gives to the one around it. */
function fieldsFrom(child: XmlElement): Json {
  switch (child.name) {
    case 'properties':
      return { properties: all(child, 'property').map(attributesOf) };
    case 'data':
      return dataOf(child);
    case 'image': {
      const { source, width, height, trans } = attributesOf(child);
      return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
    }
    case 'tileoffset':
      return { tileoffset: attributesOf(child) };
    case 'polygon':
    case 'polyline':
      return { [child.name]: pointsOf(child) };
    case 'ellipse':
    case 'point':
    case 'text':
      return { [child.name]: true };
    default:
      return {};
  }
}

const fieldsOf = (element: XmlElement): Json =>
  elementsIn(element).reduce((fields, child) => Object.assign(fields, fieldsFrom(child)), attributesOf(element));

function layersIn(parent: XmlElement): Json[] {
  return elementsIn(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      type: LAYER_TYPES.get(layer.name),
      objects: all(layer, 'object').map(fieldsOf),
      layers: layersIn(layer),
    }));
}

function tilesetOf(tileset: XmlElement): Json {
  const tiles = all(tileset, 'tile').map((tile) => ({ ...fieldsOf(tile), objectgroup: layersIn(tile)[0] }));
  return { ...fieldsOf(tileset), type: 'tileset', tiles };
}

function convert(root: XmlElement | null): Json {
  const tilesets = all(root ?? undefined, 'tileset').map(tilesetOf);
  if (root?.name === 'map') return { ...fieldsOf(root), tilesets, layers: layersIn(root) };
  if (root?.name === 'tileset') return tilesetOf(root);
  if (root?.name !== 'template') throw new FileError((m) => m.otherXml);
  return { type: 'template', tileset: tilesets[0], object: all(root, 'object').map(fieldsOf)[0] };
}

/** Nothing unless the text is XML, perhaps in a code fence or under a note. */
export function parseTiledXml(text: string): Json | undefined {
  const first = text.search(/^[ \t\uFEFF]*<(\?xml|(map|tileset|template)\s+\w+=|template>)/m);
  if (first < 0) return undefined;
  const start = text.indexOf('<', first);
  try {
    return convert(parseXml(text.slice(start, text.lastIndexOf('>') + 1 || undefined)).root);
  } catch (error) {
    // The parser runs out of stack on elements that nest thousands deep.
    if (error instanceof RangeError) throw new FileError((m) => m.tiledTooLarge);
    if (!(error instanceof XmlError)) throw error;
    throw new FileError((m) => m.brokenXml(text.slice(0, start).split('\n').length - 1 + error.line));
  }
}
