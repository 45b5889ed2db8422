import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { graphOf } from '../../../../web/spaces/graph/streets/roads';
import { checkStreetMap } from '../../../../web/spaces/graph/streets/scene';
import { faultOf, open } from '../../../support/files';
import { cityOf, geoJsonOf, graphmlOf, lengthOf, metresBetween, osmOf, VILLAGE } from '../../../support/inputs/streets';
import { engine } from '../../../support/session';
import { dataFolder, readData } from '../../../support/test-data';

const mapOf = async (text) => (await open(text)).streets.map;

const OVERPASS = { version: 0.6, generator: 'Overpass API 0.7.62', osm3s: { copyright: 'ODbL' } };

/** What Overpass answers to "out body" with the ways' nodes, "out body" alone, "out geom" or "out tags geom". */
function overpassOf({ nodes, ways }, { hasNodes = true, hasRefs = true, hasGeometry = false } = {}) {
  const placeOf = (id) => ({ lat: nodes[id][1], lon: nodes[id][0] });
  const elements = [
    ...ways.map(([ids, tags], i) => ({
      type: 'way',
      id: i + 1,
      nodes: hasRefs ? ids : undefined,
      geometry: hasGeometry ? ids.map(placeOf) : undefined,
      tags,
    })),
    ...Object.keys(hasNodes ? nodes : {}).map((id) => ({ type: 'node', id: +id, ...placeOf(id), tags: nodes[id][2] })),
  ];
  return JSON.stringify({ ...OVERPASS, elements }, null, 1);
}

function costOn(map, start, goal, changes = {}) {
  const graph = graphOf(engine, { ...map, ...changes });
  try {
    return graph.findPath(start, goal).cost;
  } finally {
    graph.dispose();
  }
}

/** Bellman and Ford's, over every node of every way. */
function reference({ nodes, ways }, start, isDriving) {
  const costs = { [start]: 0 };
  const steps = ways.flatMap(([ids, { oneway }]) =>
    ids.slice(1).flatMap((id, i) => [[ids[i], id], ...(oneway && isDriving ? [] : [[id, ids[i]]])]),
  );
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [from, to] of steps) {
      const cost = costs[from] + metresBetween(nodes[from], nodes[to]);
      if (cost < (costs[to] ?? Infinity)) [costs[to], hasChanged] = [cost, true];
    }
  }
  return costs;
}

test.each([
  ['OSM', osmOf],
  ['Overpass JSON', overpassOf],
  ['Overpass JSON without ids', (city) => overpassOf(city, { hasNodes: false, hasRefs: false, hasGeometry: true })],
  [
    'Overpass XML without ids',
    (city) =>
      osmOf({ ...city, nodes: {} }).replace(
        /ref="(\d+)"/g,
        (_, id) => `lon="${city.nodes[id][0]}" lat="${city.nodes[id][1]}"`,
      ),
  ],
  ['GeoJSON', geoJsonOf],
  ['GraphML', graphmlOf],
])('routes in %s cost what they do along the file’s own nodes', (_, write) =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 1e6 }),
      fc.constantFrom('foot', 'car'),
      fc.nat(),
      async (seed, travel, pick) => {
        const city = cityOf(7, 6, seed);
        const map = await mapOf(write(city));
        const { junctions, at } = map.streets;
        const idOf = (name) => {
          const node = junctions.indexOf(name);
          return Object.keys(city.nodes).find((id) => `${city.nodes[id]}` === `${at.slice(2 * node, 2 * node + 2)}`);
        };
        const goal = junctions[pick % junctions.length];
        const expected = reference(city, idOf(map.start), travel === 'car')[idOf(goal)] ?? Infinity;
        expect(costOn(map, map.start, goal, { travel })).toBeCloseTo(expected, 1);
        expect(checkStreetMap(JSON.parse(JSON.stringify(map)))).toEqual(map);
        // A street that the file has once for each direction is one segment.
        expect(map.streets.segments.length).toBe(city.ways.length);
      },
    ),
    { numRuns: 40 },
  ),
);

test('junctions keep their ids, a street keeps its bends, and nothing else of the file is kept', async () => {
  const house = [[1, 2, 5, 1], { building: 'yes', 'addr:street': 'Secret' }];
  const opened = await open(osmOf({ ...VILLAGE, ways: [...VILLAGE.ways, house] }));
  const { streets } = opened.streets.map;
  expect(streets.junctions.toSorted()).toEqual(['1', '2', '3', '4', '5', '6', '7']);
  expect(streets.segments.filter(({ length }) => length > 4).map((segment) => segment.slice(4))).toEqual([
    [-1000, -200],
  ]);
  expect(JSON.stringify(opened.streets)).not.toMatch(/Secret|Mapper|2025/);
  expect([streets.source, opened.reading]).toEqual(['openstreetmap', undefined]);
});

const ENDS = { 1: [0, 0], 2: [0.001, 0], 3: [0.002, 0], 4: [1, 1], 5: [1.001, 1] };

/** As in "both forward": on foot, and by car. */
async function accessOf(tags, barrier = undefined) {
  const ways = [
    [[1, 2, 3], tags],
    [[4, 5], { highway: 'road' }],
  ];
  const { streets } = await mapOf(osmOf({ nodes: { ...ENDS, 2: [...ENDS[2], barrier] }, ways }));
  const way = streets.junctions.includes('1') ? streets.ways[streets.segments[0][0]] : { foot: 'no', car: 'no' };
  return `${way.foot} ${way.car}`;
}

const tagsIn = (text) => Object.fromEntries(text.split(' ').map((tag) => tag.split('=')));

test.each([
  ['highway=residential', 'both both'],
  ['highway=residential oneway=yes', 'both forward'],
  ['highway=residential oneway=1', 'both forward'],
  ['highway=residential oneway=-1', 'both back'],
  ['highway=residential oneway=reversible', 'both no'],
  ['highway=residential oneway=alternating', 'both both'],
  ['highway=residential oneway=yes oneway:motor_vehicle=no', 'both both'],
  ['highway=primary junction=roundabout', 'both forward'],
  ['highway=primary junction=circular oneway=no', 'both both'],
  ['highway=motorway', 'no forward'],
  ['highway=motorway oneway=no', 'no both'],
  ['highway=motorway_link oneway=yes', 'no forward'],
  ['highway=trunk', 'both both'],
  ['highway=trunk motorroad=yes', 'no both'],
  ['highway=footway', 'both no'],
  ['highway=footway access=yes', 'both no'],
  ['highway=footway oneway:foot=yes', 'forward no'],
  ['highway=pedestrian motor_vehicle=yes', 'both both'],
  ['highway=cycleway', 'no no'],
  ['highway=cycleway foot=designated', 'both no'],
  ['highway=service access=private', 'no no'],
  ['highway=service access=no foot=yes', 'both no'],
  ['highway=service access=destination', 'both both'],
  ['highway=service vehicle=no motorcar=yes', 'both both'],
  ['highway=service motor_vehicle=no', 'both no'],
  ['highway=service motor_vehicle:backward=no', 'both forward'],
  ['highway=track motor_vehicle=agricultural;forestry', 'both no'],
  ['highway=primary foot=use_sidepath', 'no both'],
  ['highway=construction', 'no no'],
  ['railway=rail', 'no no'],
])('%s: %s', async (tags, access) => {
  expect(await accessOf(tagsIn(tags))).toBe(access);
});

test.each([
  ['barrier=bollard', 'both no'],
  ['barrier=bollard motorcar=yes', 'both both'],
  ['barrier=gate', 'both both'],
  ['barrier=gate access=private', 'no no'],
  ['barrier=lift_gate motor_vehicle=no', 'both no'],
])('a node with %s: %s', async (tags, access) => {
  expect(await accessOf({ highway: 'service' }, tagsIn(tags))).toBe(access);
});

test('the markers begin far apart, in the part where each can reach the other', async () => {
  const city = cityOf(30, 12);
  const island = { nodes: { a: [127.1, 37], b: [127.101, 37] }, way: [['a', 'b'], { highway: 'primary' }] };
  for (const write of [osmOf, graphmlOf]) {
    const map = await mapOf(write({ nodes: { ...city.nodes, ...island.nodes }, ways: [...city.ways, island.way] }));
    const [start, [goal]] = [map.start, map.goal];
    expect(metresBetween(city.nodes[start], city.nodes[goal])).toBeGreaterThan(0.85 * lengthOf(city.nodes, [1, 30]));
    expect(costOn(map, start, goal) + costOn(map, goal, start)).toBeLessThan(Infinity);
  }
});

describe('files as they come', () => {
  const clean = osmOf(VILLAGE);
  const [, nodes, ways] = /^([\s\S]*?)( <way[\s\S]*)<\/osm>/.exec(clean.slice(clean.indexOf(' <node')));
  test.each([
    ['with a byte order mark and Windows line ends', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    [
      'with JOSM’s quotes and a deleted way',
      clean
        .replace(
          '</osm>',
          '<way id="9" action="delete"><nd ref="1"/><nd ref="4"/><tag k="highway" v="primary"/></way></osm>',
        )
        .replaceAll('"', "'"),
    ],
    ['in a code fence, under a note', `My village:\n\`\`\`xml\n${clean}\n\`\`\``],
    ['as Overpass JSON', overpassOf(VILLAGE)],
    ['as Overpass JSON with the positions in the ways', overpassOf(VILLAGE, { hasNodes: false, hasGeometry: true })],
    ['with the ways first, as Overpass may have them', `<osm>${ways}${nodes}</osm>`],
    [
      'with a way that runs off to a missing node',
      clean.replace('<nd ref="4"/>', '<nd ref="4"/><nd ref="99"/><nd ref="1"/>'),
    ],
    [
      'with a relation',
      clean.replace(
        '</osm>',
        '<relation id="1"><member type="way" ref="1"/><tag k="highway" v="pedestrian"/></relation></osm>',
      ),
    ],
  ])('%s', async (_, text) => {
    expect(await mapOf(text)).toEqual(await mapOf(clean));
  });

  test('a road that runs far beyond the exported box is cut', async () => {
    const bounds = '<bounds minlat="49.999" minlon="10" maxlat="50.002" maxlon="10.004"/>';
    const far = {
      nodes: { ...VILLAGE.nodes, 9: [10.005, 50.001], 10: [10.3, 50] },
      ways: [...VILLAGE.ways, [[4, 9, 10], { highway: 'trunk' }]],
    };
    const { junctions } = (await mapOf(osmOf(far, bounds))).streets;
    expect([junctions.includes('9'), junctions.includes('10')]).toEqual([true, false]);
  });

  test('a barrier counts in Overpass JSON too', async () => {
    const barred = { ...VILLAGE, nodes: { ...VILLAGE.nodes, 8: [...VILLAGE.nodes[8], { barrier: 'bollard' }] } };
    const { streets } = await mapOf(overpassOf(barred));
    expect(streets.ways.find(({ name }) => name === 'South Bridge')).toMatchObject({ foot: 'both', car: 'no' });
  });

  test('names are read as text', async () => {
    const { streets } = await mapOf(clean.replace('West Road', '&lt;b&gt;중앙로 &amp; Caf&#233;'));
    expect(streets.ways[0].name).toBe('<b>중앙로 & Café');
  });

  test('lines with no tags are all streets, and are not credited to OpenStreetMap', async () => {
    const { streets } = await mapOf(geoJsonOf({ ...VILLAGE, ways: VILLAGE.ways.map(([ids]) => [ids, null]) }));
    expect([streets.source, streets.segments.length]).toEqual(['other', 7]);
  });

  test('GDAL’s other_tags count', async () => {
    const { streets } = await mapOf(
      geoJsonOf({ ...VILLAGE, ways: [[[1, 2], { highway: 'primary', name: null, other_tags: '"oneway"=>"yes"' }]] }),
    );
    expect(streets.ways).toEqual([{ rank: 3, foot: 'both', car: 'forward' }]);
  });

  test('a network for walking is not offered to cars, whose one-way streets it has lost', async () => {
    const map = await mapOf(
      graphmlOf({ ...VILLAGE, ways: VILLAGE.ways.map(([ids, { oneway, ...tags }]) => [ids, tags]) }),
    );
    expect([map.travel, new Set(map.streets.ways.map(({ car }) => car))]).toEqual(['foot', new Set(['no'])]);
  });
});

test.each([
  ['cut off', osmOf(VILLAGE).slice(0, -60), /XML is damaged or cut off/],
  ['cut-off GeoJSON', geoJsonOf(VILLAGE).slice(0, -60), /JSON is damaged or cut off/],
  ['cut off between two tags', osmOf(VILLAGE).replace('</osm>', ''), /^Line 17: this XML is damaged or cut off/],
  ['cut-off Overpass JSON', overpassOf(VILLAGE).slice(0, -60), /JSON is damaged or cut off/],
  ['without streets', osmOf({ ...VILLAGE, ways: [] }), /no streets.*Export an area/],
  ['that is empty', '<?xml version="1.0"?><osm/>', /no streets/],
  ['of Overpass JSON that is empty', JSON.stringify({ ...OVERPASS, elements: [] }), /no streets/],
  ['of ways without their nodes', osmOf({ ...VILLAGE, nodes: {} }), /not where they run.*out geom/],
  ['of JSON ways without their nodes', overpassOf(VILLAGE, { hasNodes: false }), /not where they run/],
  [
    'that Overpass gave up on',
    osmOf(VILLAGE).replace('</osm>', '<remark> runtime error: Query timed out </remark></osm>'),
    /not complete.*smaller area/,
  ],
  [
    'of JSON that Overpass gave up on',
    JSON.stringify({ ...OVERPASS, elements: [], remark: 'runtime error: Query timed out' }),
    /not complete/,
  ],
  ['that is compressed', new File([Uint8Array.of(0, 0, 0, 13, 255)], 'town.osm.pbf'), /convert a .pbf to .osm/],
  ['of a GPS track', '<?xml version="1.0"?><gpx/>', /streets as GeoJSON/],
  ['of points', '{"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": null}]}', /no streets/],
  [
    'in metres',
    geoJsonOf({ nodes: { 1: [953000, 1952000], 2: [953100, 1952000] }, ways: [[[1, 2], {}]] }),
    /953000, 1952000.*WGS 84/,
  ],
  ['with an edge to nowhere', graphmlOf(VILLAGE).replace('target="2"', 'target="99"'), /from 1 to 99/],
  ['beyond the limit', geoJsonOf(cityOf(330, 320)), /up to 100,000 junctions/],
])('a file %s is refused, with the cause', { timeout: 60_000 }, async (_, text, message) => {
  const { en, ko } = await faultOf(text);
  expect(en).toMatch(message);
  expect(ko).toMatch(/[가-힣]/);
});

describe.skipIf(!dataFolder)('real files', () => {
  test('Rovaniemi’s routes have OSMnx’s lengths', async () => {
    const map = await mapOf(readData('streets/rovaniemi.graphml'));
    expect([map.streets.junctions.length, map.travel]).toEqual([1807, 'car']);
    for (const [goal, metres] of [
      ['6110929578', 9170.73],
      ['314414914', 5281.57],
      ['337112973', 2677.13],
    ])
      expect(costOn(map, '115878', goal)).toBeCloseTo(metres, 1);
  });

  test('Gunsan has its Korean names, and a route of over a kilometre', async () => {
    const map = await mapOf(readData('streets/gunsan.osm'));
    expect(map.streets.ways.map(({ name }) => name)).toContain('대학로');
    expect(costOn(map, map.start, map.goal)).toSatisfy((metres) => metres > 1000 && metres < 3000);
  });
});
