// Street maps in each of the formats that open.

const tagsOf = (tags = {}) =>
  Object.entries(tags)
    .map(([k, v]) => `<tag k="${k}" v="${v}"/>`)
    .join('');

/** `nodes` is { id: [lon, lat, tags] } and each way is [ids, tags]. */
export const osmOf = ({ nodes, ways }, head = '') =>
  [
    `<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">${head}`,
    ...Object.entries(nodes).map(
      ([id, [lon, lat, tags]]) =>
        ` <node id="${id}" visible="true" version="3" timestamp="2025-01-18T05:23:39Z" user="Mapper" uid="77" lat="${lat}" lon="${lon}"${tags ? `>${tagsOf(tags)}</node>` : '/>'}`,
    ),
    ...ways.map(
      ([ids, tags], i) => ` <way id="${i + 1}">${ids.map((id) => `<nd ref="${id}"/>`).join('')}${tagsOf(tags)}</way>`,
    ),
    '</osm>',
  ].join('\n');

export const geoJsonOf = ({ nodes, ways }) =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: ways.map(([ids, properties]) => ({
      type: 'Feature',
      properties,
      geometry: { type: 'LineString', coordinates: ids.map((id) => nodes[id].slice(0, 2)) },
    })),
  });

/** By Vincenty's formula for a sphere, which neither the engine nor the readers use. */
export function metresBetween([lon1, lat1], [lon2, lat2]) {
  const [a, b, apart] = [lat1, lat2, lon2 - lon1].map((degrees) => (degrees * Math.PI) / 180);
  const { sin, cos } = Math;
  const across = Math.hypot(cos(b) * sin(apart), cos(a) * sin(b) - sin(a) * cos(b) * cos(apart));
  return 6_371_009 * Math.atan2(across, sin(a) * sin(b) + cos(a) * cos(b) * cos(apart));
}

export const lengthOf = (nodes, ids) =>
  ids.slice(1).reduce((sum, id, i) => sum + metresBetween(nodes[ids[i]], nodes[id]), 0);

/** As OSMnx saves it. Each way must run from one junction to the next. */
export function graphmlOf({ nodes, ways }) {
  const names = ['crs', 'y', 'x', 'highway', 'name', 'oneway', 'length', 'geometry'];
  const data = (fields) =>
    Object.entries(fields)
      .map(([name, value]) =>
        value === undefined ? '' : `\n      <data key="d${names.indexOf(name)}">${value}</data>`,
      )
      .join('');
  const edge = (ids, { highway, name, oneway }) => {
    const geometry = `LINESTRING (${ids.map((id) => nodes[id].slice(0, 2).join(' ')).join(', ')})`;
    const fields = { highway, name, oneway: oneway ? 'True' : 'False', length: lengthOf(nodes, ids), geometry };
    return `    <edge source="${ids[0]}" target="${ids.at(-1)}" id="0">${data(fields)}\n    </edge>`;
  };
  const junctions = new Set(ways.flatMap(([ids]) => [ids[0], ids.at(-1)]));
  return [
    `<?xml version='1.0' encoding='utf-8'?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">`,
    ...names.map((name, i) => `  <key id="d${i}" for="all" attr.name="${name}" attr.type="string" />`),
    '  <graph edgedefault="directed">',
    ...Array.from(junctions, (id) => `    <node id="${id}">${data({ y: nodes[id][1], x: nodes[id][0] })}\n    </node>`),
    ...ways.flatMap(([ids, tags]) => [edge(ids, tags), ...(tags.oneway ? [] : [edge(ids.toReversed(), tags)])]),
    `${data({ crs: 'epsg:4326' })}\n  </graph>\n</graphml>`,
  ].join('\n');
}

/** An uneven lattice of so many junctions, numbered from 1 in rows. A quarter of its lesser streets are missing. */
export function cityOf(across, down, seed = 1) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const [nodes, ways] = [{}, []];
  const place = (x, y) =>
    [127 + 0.001 * (x + 0.4 * random()), 37 + 0.0008 * (y + 0.4 * random())].map((d) => Number(d.toFixed(7)));
  const idAt = (x, y) => 1 + y * across + x;
  let bend = across * down;
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      nodes[idAt(x, y)] = place(x, y);
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
      ]) {
        const isMain = (dx ? y : x) % 12 === 0;
        if (x + dx === across || y + dy === down || (!isMain && random() < 0.25)) continue;
        nodes[++bend] = place(x + dx / 2, y + dy / 2);
        const tags = { highway: isMain ? 'primary' : 'residential', name: dx ? `Row ${y}` : `Column ${x}` };
        ways.push([
          [idAt(x, y), bend, idAt(x + dx, y + dy)],
          !isMain && random() < 0.1 ? { ...tags, oneway: 'yes' } : tags,
        ]);
      }
    }
  }
  return { nodes, ways };
}

/**
 * Two banks with two bridges, about 90 m to a step:
 *
 *   1 ─ 2 ═ 3 ─ 4      North Bridge is 2 to 3.
 *       │   │
 *       5 ═ 6          South Bridge is one-way, from 6 to 5, and 5 to 7 is a footpath.
 *       7
 */
export const VILLAGE = {
  nodes: {
    1: [10, 50.001],
    2: [10.001, 50.001],
    3: [10.003, 50.001],
    4: [10.004, 50.001],
    5: [10.001, 50],
    6: [10.003, 50],
    7: [10.001, 49.9995],
    8: [10.002, 49.9998],
  },
  ways: [
    [[1, 2], { highway: 'residential', name: 'West Road' }],
    [[2, 3], { highway: 'primary', name: 'North Bridge' }],
    [[3, 4], { highway: 'residential', name: 'East Road' }],
    [[2, 5], { highway: 'residential', name: 'Mill Lane' }],
    [[3, 6], { highway: 'residential', name: 'Kiln Lane' }],
    [[6, 8, 5], { highway: 'residential', name: 'South Bridge', oneway: 'yes' }],
    [[5, 7], { highway: 'footway' }],
  ],
};
