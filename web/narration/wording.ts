import { type Options, type Place, type Side, type Ties, TRAITS, type Trace, type TraceEvent } from '../engine';
import type { Messages } from '../messages/en';
import { GRAPH_MESSAGES, MESSAGES } from '../messages/languages';
import type { Run } from '../playback/run';
import type { GraphData } from '../spaces/graph/data';
import { formulaOf, inTens } from './formula-text';

export const placeName = (place: Place): string =>
  typeof place === 'string' ? place : `(${place.x},\u00a0${place.y})`;

/** For rich text. Invisible word joiners keep a name's asterisks from pairing up into a mark for bold. */
export const richName = (place: Place): string => placeName(place).replaceAll('*', '\u2060*\u2060');

/** A graph has no straight line, so there that rule is the default one. */
export const tiesOf = ({ scene, options: { ties } }: Pick<Run, 'scene' | 'options'>): Ties =>
  scene.graph && ties === 'straight' ? 'low-h' : ties;

/** A list of directions stands for itself. */
export const neighboursName = ({ rules }: Messages, value: string): string =>
  (rules.neighbours as Record<string, string>)[value] ?? value;

export const diagonalName = (cost: number): string => (cost === Math.SQRT2 ? '√2' : `${cost}`);

export const canShowTens = ({ moves, diagonalCost }: Options): boolean => moves === 8 && diagonalCost === 1.4;

export const usesHeuristic = ({ algorithm }: Options): boolean => TRAITS[algorithm].quantities.includes('h');

const graphDecimals = new WeakMap<GraphData, number>();

/** Three, as in the drawing, or enough for two digits of the smallest cost or h. */
export function decimalsOf(graph: GraphData): number {
  const values = (): number[] => [...graph.edges.map(({ cost }) => cost), ...graph.nodes.map(({ h = 0 }) => h)];
  const decimals =
    graphDecimals.get(graph) ??
    Math.min(15, 1 - Math.floor(Math.log10(values().reduce((least, value) => Math.min(least, value || 1), 0.01))));
  graphDecimals.set(graph, decimals);
  return decimals;
}

/** How one board writes its words and numbers. */
export class Wording {
  /** Of cells or of nodes, as the scene has. */
  readonly m: Messages;
  /** 10 when moves are shown as 10 and 14. */
  readonly scale: number;
  readonly options: Options;
  /** The options, with the formula in the units shown. */
  readonly shown: Options;
  readonly #decimals: number;

  constructor({ language }: Messages, { scene, options }: Pick<Run, 'scene' | 'options'>, tens = false) {
    this.m = (scene.graph ? GRAPH_MESSAGES : MESSAGES)[language];
    this.options = options;
    this.scale = tens && !scene.graph && canShowTens(options) ? 10 : 1;
    this.shown = { ...options, formula: this.#inUnitsShown(options.formula) };
    this.#decimals = scene.graph ? decimalsOf(scene.graph) : 2;
  }

  #inUnitsShown(formula: string): string {
    return this.scale === 1 ? formula : inTens(formula);
  }

  /** The name of the open list that an event is about. */
  list({ side }: { readonly side: Side }): string {
    const { only, ofSide } = this.m.openList;
    return TRAITS[this.options.algorithm].sides === 2 ? ofSide[side] : only;
  }

  /** The formula of one side's h on a grid, before the weight. */
  estimate({ rules }: Trace<Place>, side: Side): string {
    const rule = rules.heuristic[side];
    return rule && rule.kind !== 'formula' ? this.#inUnitsShown(formulaOf(rule)) : this.shown.formula;
  }

  cost(value: number, decimals = this.#decimals): string {
    return value === Infinity ? '∞' : String(Number((value * this.scale).toFixed(decimals)));
  }

  /** The sign between a + b and their sum, which once rounded may not add up. */
  equals(a: number, b: number, decimals = this.#decimals): '=' | '≈' {
    const shown = (value: number): number => Number(this.cost(value, decimals));
    return Math.abs(shown(a) + shown(b) - shown(a + b)) < 0.5 / 10 ** decimals ? '=' : '≈';
  }

  /** As in "3 + 4 = ", before the total. */
  sum(a: number, b: number): string {
    return `${this.cost(a)} + ${this.cost(b)} ${this.equals(a, b)} `;
  }

  /** Whether this board's numbers can have decimals. */
  get hasFractions(): boolean {
    const { algorithm, moves, diagonalCost, heuristic, weight, formula } = this.options;
    const isAtAnyAngle = heuristic === 'euclidean' || TRAITS[algorithm].expands === 'any-angle';
    const factors = [moves === 8 ? diagonalCost * this.scale : 1, weight];
    return !factors.every(Number.isInteger) || isAtAnyAngle || formula !== '';
  }

  /** As in "g = 3, h = 4, f = 7", with only the numbers that the algorithm keeps. */
  numbers(label: Pick<TraceEvent, 'g' | 'h' | 'f'>): string {
    return TRAITS[this.options.algorithm].quantities
      .map((name) => `${name}\u00a0=\u00a0${this.cost(label[name])}`)
      .join(', ');
  }
}

/** A bound on depth counts moves, so it is never scaled as a cost is. */
export const boundText = (bound: number, w: Wording): string =>
  TRAITS[w.options.algorithm].deepens === 'depth' ? `${bound}` : w.cost(bound);
