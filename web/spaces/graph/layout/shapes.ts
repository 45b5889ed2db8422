import type { Box } from '../../../board/viewport';
import {
  costWidth,
  halfWidthOf,
  LABEL_HEIGHT,
  labelWidthOf,
  NODE_RADIUS,
  numberText,
  shownNameOf,
} from '../../../diagram/measures';
import { boundsOf, boxAt, COMPASS, cheapest, direction, distance, ORIGIN, step, sum } from '../../../diagram/plane';
import type { Point } from '../../../engine/api/arguments';
import type { GraphData, GraphEdge } from '../scene';
import { arc, type Curve, headOf, loop, pathOf, pointOn, polygonOf } from './curves';
import { HEAD, LINE, Obstacles, SOLID } from './obstacles';

export interface NodeShape {
  name: string;
  centre: Point;
  /** Of a circle, or of a pill that holds a long name. Half the height is `NODE_RADIUS`. */
  halfWidth: number;
  shownName: string;
  /** The centre of a label beside the node, for its h or its g + h. */
  note: Point;
  noteWidth: number;
}

export interface EdgeShape {
  /** An SVG path from the rim of `from` to the rim of `to`. */
  d: string;
  /** A closed path, if the edge is drawn one-way. */
  head?: string;
  /** The centre of the cost. */
  label: Point;
  /** 0 for the way back along a line whose cost is already shown. */
  labelWidth: number;
}

export interface GraphShapes {
  bounds: Box;
  nodes: NodeShape[];
  edges: EdgeShape[];
  /** Whether an edge grazes another node, or a label found no place clear of the nodes and the other labels. */
  crowded: boolean;
  obstacles: Obstacles;
}

/** One drawn line: an edge, and perhaps the way back at the same cost. */
interface Line {
  edge: GraphEdge;
  from: NodeShape;
  to: NodeShape;
  twoWay: boolean;
  shape: EdgeShape;
  back?: EdgeShape;
  curve: Curve;
}

const MARGIN = 8;
const NOTE_GAP = 3;
const LOOP_SIZE = 32;
const CLOSE_BY = 90;
/** The width of the strip along an edge that other nodes should stay out of. */
const GRAZE = 12;
/** With more lines than this a label cannot avoid them, and trying is slow. */
const MOST_LINES_AVOIDED = 500;
/** Places along an edge for its cost, from the middle outwards. */
const LABEL_SHARES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8].map((n) => 0.5 - n * 0.05);
/** Above or below first, then beside, then on the slant. */
const SIDES = [0, 12, 6, 18, 3, 21, 9, 15, 1, 23, 11, 13, 2, 22, 10, 14, 4, 20, 8, 16].map((n) => COMPASS[n] as Point);

/** Everything a painter needs, in the graph's order. Every node should have a position. */
export function shapesOf(graph: GraphData): GraphShapes {
  const widestG = widestPathCost(graph);
  const nodes = graph.nodes.map(({ name, at = ORIGIN, h = 0 }) => ({
    name,
    centre: at,
    halfWidth: halfWidthOf(name),
    shownName: shownNameOf(name),
    note: at,
    noteWidth: labelWidthOf(`${widestG}+${numberText(h)}`),
  }));
  const { edges, bundles } = bundle(graph, nodes);
  const lines = bundles.flat();
  for (const parallel of bundles) bend(parallel, lines, nodes);

  const obstacles = new Obstacles();
  for (const node of nodes) obstacles.add(boxAt(node.centre, 2 * node.halfWidth, 2 * NODE_RADIUS), SOLID, node);
  const dotted = lines.length > MOST_LINES_AVOIDED ? [] : lines.map((line) => ({ line, dots: dotsAlong(line) }));
  let crowded = dotted.some(({ line, dots }) =>
    dots.some((dot) => obstacles.costAt(boxAt(dot, GRAZE, GRAZE), line.from, line.to)),
  );
  for (const { line, dots } of dotted) for (const dot of dots) obstacles.add(boxAt(dot, 3, 3), LINE, line);
  for (const line of lines) draw(line, obstacles);

  const settle = (places: Point[], width: number, owner: object): Point => {
    const costAt = (place: Point): number => obstacles.costAt(boxAt(place, width + 2, LABEL_HEIGHT + 2), owner);
    const best = cheapest(places, costAt);
    crowded ||= costAt(best) >= SOLID;
    obstacles.add(boxAt(best, width, LABEL_HEIGHT), SOLID, best);
    return best;
  };
  // Short lines have the least choice, so they choose first.
  for (const line of lines.sort((a, b) => spanOf(a) - spanOf(b))) {
    const places = LABEL_SHARES.map((share) => pointOn(line.curve, share));
    line.shape.label = settle(places, line.shape.labelWidth, line);
    if (line.back) line.back.label = line.shape.label;
  }
  for (const node of nodes) node.note = settle(notePlaces(node), node.noteWidth, node);
  return { bounds: boundsOf(obstacles.boxes, MARGIN), nodes, edges, crowded, obstacles };
}

/** A text as long as the g of any path that visits no node twice. */
function widestPathCost({ nodes, edges }: GraphData): string {
  const dearestInto = new Map<string, number>();
  let fraction = 0;
  for (const { from, to, cost, directed } of edges) {
    for (const end of directed ? [to] : [from, to]) dearestInto.set(end, Math.max(cost, dearestInto.get(end) ?? 0));
    fraction = Math.max(fraction, numberText(cost % 1).length - 1);
  }
  return Math.floor(sum(nodes, ({ name }) => dearestInto.get(name) ?? 0)) + '.000000'.slice(0, fraction);
}

/** Groups the lines by the pair of nodes that they join. */
function bundle(graph: GraphData, nodes: NodeShape[]): { edges: EdgeShape[]; bundles: Line[][] } {
  const named = new Map(nodes.map((node) => [node.name, node]));
  const bundles = new Map<string, Line[]>();
  const edges = graph.edges.map((edge) => {
    const [from, to] = [named.get(edge.from), named.get(edge.to)] as [NodeShape, NodeShape];
    const key = JSON.stringify([edge.from, edge.to].sort());
    const parallel = bundles.get(key) ?? [];
    bundles.set(key, parallel);
    const shape = { d: '', label: ORIGIN, labelWidth: 0 };
    const wayThere = parallel.find((line) => !line.twoWay && line.from !== from && line.edge.cost === edge.cost);
    if (wayThere && edge.directed) {
      wayThere.twoWay = true;
      wayThere.back = shape;
    } else {
      shape.labelWidth = costWidth(edge.cost);
      parallel.push({ edge, from, to, twoWay: !edge.directed, shape, curve: [] });
    }
    return shape;
  });
  return { edges, bundles: [...bundles.values()] };
}

/** Gives the lines between one pair of nodes their curves, far enough apart for a cost on each. */
function bend(parallel: Line[], lines: Line[], nodes: NodeShape[]): void {
  const { from, to } = parallel[0] as Line;
  const widest = Math.max(...parallel.map(({ shape }) => shape.labelWidth));
  const laneWidth = ({ x, y }: Point): number => Math.abs(x) * widest + Math.abs(y) * LABEL_HEIGHT + 10;
  const heading = from === to ? freeSide(from, lines, nodes) : direction(from.centre, to.centre);
  parallel.forEach((line, lane) => {
    if (from === to) {
      line.curve = loop(from, heading, Math.max(LOOP_SIZE, laneWidth(heading)) + lane * laneWidth(heading));
    } else {
      const bow = (lane - (parallel.length - 1) / 2) * laneWidth(step(ORIGIN, heading, 0, 1));
      line.curve = arc(line.from, line.to, line.from === from ? -bow : bow);
    }
  });
}

/** The side of a node that is farthest from its edges and from the nodes close by. */
function freeSide(node: NodeShape, lines: Line[], nodes: NodeShape[]): Point {
  const taken = lines
    .filter(({ from, to }) => (from === node) !== (to === node))
    .map(({ from, to }) => (from === node ? to : from))
    .concat(nodes.filter((other) => other !== node && distance(node.centre, other.centre) < CLOSE_BY + other.halfWidth))
    .map(({ centre }) => direction(node.centre, centre));
  return cheapest(SIDES, (side) => Math.max(0, ...taken.map(({ x, y }) => x * side.x + y * side.y)));
}

function spanOf({ from, to }: Line): number {
  return distance(from.centre, to.centre);
}

/** Points that stand for a line among the obstacles. */
function dotsAlong(line: Line): Point[] {
  const length = Math.min(60, 16 + Math.floor(spanOf(line) / 16));
  return Array.from({ length }, (_, dot) => pointOn(line.curve, (dot + 0.5) / length));
}

function draw(line: Line, obstacles: Obstacles): void {
  const { curve, shape, back } = line;
  shape.d = pathOf(curve);
  if (back) back.d = pathOf([...curve].reverse());
  if (!line.twoWay) {
    const head = headOf(curve);
    shape.head = polygonOf(head);
    obstacles.add(boundsOf(head), HEAD, head);
  }
  // Even without dots, a curve must lie within the bounds.
  if (curve.length > 2) obstacles.boxes.push(boundsOf(LABEL_SHARES.map((share) => pointOn(curve, share))));
}

/** Places where a note just clears its node. */
function notePlaces({ centre, halfWidth, noteWidth }: NodeShape): Point[] {
  const across = halfWidth + noteWidth / 2 + NOTE_GAP;
  const down = NODE_RADIUS + LABEL_HEIGHT / 2 + NOTE_GAP;
  return SIDES.map(({ x, y }) => {
    const reach = Math.max(Math.abs(x) * 1.2, Math.abs(y));
    return { x: centre.x + Math.round((x * 1.2 * across) / reach), y: centre.y + Math.round((y * down) / reach) };
  });
}
