// OpenStreetMap's XML, as its Export button, Overpass and JOSM write it.
import { checkRemark, Extract } from './extract';
import type { FoundStreets } from './junctions';
import { streamingParser } from './xml';

/** Enough of a file's end to hold Overpass's remark. */
const TAIL = 2000;

export const isOsm = (head: string): boolean => /<osm[\s/>]/.test(head);

export function readOsm(text: string): FoundStreets {
  checkRemark(/<remark>([^<]*)/.exec(text.slice(-TAIL))?.[1]);
  const extract = new Extract();
  // Of the element that is being read.
  const tags = new Map<string, string>();
  let points: string[] = [];
  let element: Record<string, string> | undefined;

  streamingParser(text)
    .on('openTag', (name, attributes, decode) => {
      if (name === 'tag') {
        const { k = '', v = '' } = attributes();
        tags.set(k, decode(v));
      } else if (name === 'nd') points.push(extract.pointOf(attributes()));
      else if (name === 'node' || name === 'way' || name === 'relation') {
        element = attributes();
        if (tags.size > 0) tags.clear();
        if (name !== 'node') points = [];
      } else if (name === 'bounds' && !element) extract.boxes.push(attributes());
    })
    .on('closeTag', (name) => {
      if (!element || element.action === 'delete' || element.visible === 'false') return;
      if (name === 'node') extract.addNode(element, tags);
      else if (name === 'way') extract.addWay(points, tags);
    })
    .parse(text);
  return extract.streets();
}
