// How sentences speak of a street map: by the names of its streets, and in metres.
import type { Language } from '../../../messages/languages';
import { literal } from '../../../narration/wording';
import type { BoardFacts, SpaceWords, WriteCost } from '../../../scene/space-model';
import { legsAlong } from '../network/roads';
import { STREET_MESSAGES, streetsText } from './messages';
import { networkOf, roadsOf } from './roads';
import type { StreetScene } from './scene';

const STREETS_TOLD = 2;
const DIGITS_TOLD = 4;

/** Those of the streets that meet there, the main one first. */
function namesAt({ streets }: StreetScene, id: string): string[] {
  const network = networkOf(streets);
  const lines = network.linesAt(network.ids.get(id) ?? -1).map((line) => network.line(line));
  return [...new Set(lines.sort((a, b) => b.rank - a.rank).flatMap(({ name }) => name ?? []))];
}

function nameOf(scene: StreetScene, id: string, language: Language): string {
  const say = streetsText({ language });
  const [one, other] = namesAt(scene, id);
  // The whole id is too long to read, and is in the tip.
  const number = `#${id.slice(-DIGITS_TOLD)}`;
  return one && other ? say.crossing(one, other) : one ? `${one} ${number}` : say.junction(number);
}

/** The streets that the path follows furthest, in the order in which it comes to them. */
function aboutPath({ scene, result }: BoardFacts<StreetScene>, language: Language, cost: WriteCost): string {
  const roads = roadsOf(scene);
  const lengths = new Map<string, number>();
  for (const [line] of legsAlong(roads, result?.path ?? [])) {
    const { name, cost: metres } = roads.network.line(line);
    if (name) lengths.set(name, (lengths.get(name) ?? 0) + metres);
  }
  const longest = [...lengths]
    .sort((a, b) => b[1] - a[1])
    .slice(0, STREETS_TOLD)
    .map(([name]) => name);
  const told = [...lengths].filter(([name]) => longest.includes(name));
  const streets = told.map(([name, metres]) => `${literal(name)} (${cost(metres)}\u00a0m)`);
  return streets.length > 0 ? streetsText({ language }).follows(streets) : '';
}

export const streetWords: SpaceWords<StreetScene> = {
  messages: STREET_MESSAGES,
  decimals: () => 0,
  unit: 'm',
  name: (id) => id,
  abridge: ({ place, g, h }) => ({ name: place, g: Math.round(g), h: Math.round(h) }),
  terrain: (_, id) => `id ${id}`,
  onBoard: (board, language) => ({
    ...streetWords,
    name: (id) => nameOf(board.scene, id, language),
    clue: (move, estimate) => streetsText({ language }).clue(move, estimate),
    aboutPath: (cost) => aboutPath(board, language, cost),
  }),
};
