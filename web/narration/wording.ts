import { type Options, type Place, type Quantity, type Side, TRAITS, type Trace, type TraceEvent } from '../engine';
import type { Messages } from '../messages/en';
import type { SearchRun } from '../playback/run';
import type { Scene } from '../scene/scene';
import { optionsInForce, type SpaceWords, type WriteCost } from '../scene/space-model';
import { formulaOf, inTens } from './formula-text';

/** For rich text. Invisible word joiners keep a name's asterisks from pairing up into a mark for bold. */
export const literal = (text: string): string => text.replaceAll('*', '\u2060*\u2060');

/** A list of directions stands for itself. */
export const neighboursName = ({ rules }: Messages, value: string): string =>
  (rules.neighbours as Record<string, string>)[value] ?? value;

export const facingName = (m: Messages, facing: Options['facing']): string =>
  facing === 'any' ? m.settings.anyWay : m.directions[facing];

export const diagonalName = (cost: number): string => (cost === Math.SQRT2 ? '√2' : `${cost}`);

export const canShowTens = ({ moves, diagonalCost }: Options): boolean => moves === 8 && diagonalCost === 1.4;

/** How one board writes its words and numbers. */
export class Wording {
  /** In the vocabulary of the scene's kind. */
  readonly m: Messages;
  /** 10 when moves are shown as 10 and 14. */
  readonly scale: number;
  readonly options: Options;
  /** The options in force, with the formula in the units shown. */
  readonly shown: Options;
  readonly words: SpaceWords<Scene>;
  readonly #decimals: number;

  constructor(
    { language }: Messages,
    run: Pick<SearchRun, 'scene' | 'kind' | 'options'> & Partial<SearchRun>,
    tens = false,
  ) {
    const { scene, kind, options } = run;
    const inForce = optionsInForce(kind, options);
    this.words = kind.words.onBoard?.(run, language, run.analysis?.layers.value) ?? kind.words;
    this.m = this.words.messages[language];
    this.options = options;
    this.scale = tens && canShowTens(inForce) ? 10 : 1;
    this.shown = { ...inForce, formula: this.#inUnitsShown(inForce.formula), turnCost: inForce.turnCost * this.scale };
    this.#decimals = kind.words.decimals(scene);
  }

  name(place: Place): string {
    return this.words.name(place);
  }

  richName(place: Place): string {
    return literal(this.name(place));
  }

  #inUnitsShown(formula: string): string {
    return this.scale === 1 ? formula : inTens(formula);
  }

  /** The name of the open list that an event is about. */
  list({ side }: { readonly side: Side }): string {
    const { only, ofSide } = this.m.openList;
    return TRAITS[this.options.algorithm].sides === 2 ? ofSide[side] : only;
  }

  /** The formula of one side's h, before the weight. */
  estimate({ rules }: Trace<Place>, side: Side): string {
    const rule = rules.heuristic[side];
    return rule && rule.kind !== 'formula' ? this.#inUnitsShown(formulaOf(rule)) : this.shown.formula;
  }

  weightedEstimate(trace: Trace<Place>, side: Side): string {
    const weight = trace.rules.heuristic[side]?.weight ?? 1;
    return weight === 1 ? this.estimate(trace, side) : `${weight} × (${this.estimate(trace, side)})`;
  }

  readonly cost: WriteCost = (value, decimals = this.#decimals) =>
    value === Infinity ? '∞' : String(Number((value * this.scale).toFixed(decimals)));

  /** A cost with its unit, if it has one. */
  amount(value: number, decimals = this.#decimals): string {
    return this.cost(value, decimals) + (this.words.unit ? `\u00a0${this.words.unit}` : '');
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
    const { algorithm, moves, diagonalCost, heuristic, weight, formula, turnCost } = this.options;
    const isAtAnyAngle = heuristic === 'euclidean' || TRAITS[algorithm].expands === 'any-angle';
    const factors = [moves === 8 ? diagonalCost * this.scale : 1, weight, (turnCost * this.scale) / (moves / 4)];
    return !factors.every(Number.isInteger) || isAtAnyAngle || formula !== '';
  }

  /** Whether it is an f that the rounded g and h do not add up to. */
  isRough(name: Quantity, { g, h }: Pick<TraceEvent, 'g' | 'h'>): boolean {
    return name === 'f' && this.equals(g, h) === '≈';
  }

  /** As in "g = 3, h = 4, f = 7", with only the numbers that the algorithm keeps. */
  numbers(label: Pick<TraceEvent, 'g' | 'h' | 'f'>): string {
    return TRAITS[this.options.algorithm].quantities
      .map((name) => `${name}\u00a0${this.isRough(name, label) ? '≈' : '='}\u00a0${this.amount(label[name])}`)
      .join(', ');
  }
}

/** A bound on depth counts moves, so it is never scaled as a cost is. */
export const boundText = (bound: number, w: Wording): string =>
  TRAITS[w.options.algorithm].deepens === 'depth' ? `${bound}` : w.cost(bound);
