// A post's own problem: states that its functions make, drawn as a search tree of their labels.
import { nothing } from 'lit-html';
import { stateColours } from '../../../board/appearance';
import { choiceField, setOptions } from '../../../board/fields';
import type { SpaceKind } from '../../../board/space-kind';
import { nameLabel, roundedBox } from '../../../diagram/figure';
import { NAME_TYPE, textWidth } from '../../../diagram/measures';
import { boundsOf } from '../../../diagram/plane';
import { EngineError } from '../../../engine';
import { literal } from '../../../narration/wording';
import { PLACE_STATES } from '../../../playback/moment';
import { usesHeuristic } from '../../../playback/run';
import { TreeBoard } from '../tree/board';
import { treeFigure } from '../tree/figure';
import { limitField, notesKey, rulesInForce, treeKind } from '../tree/kind';
import type { StateLook } from '../tree/look';
import { type Drawing, drawingOfTree, statesPicture } from '../tree/picture';
import { PROBLEM_MESSAGES, problemText } from './messages';
import { NamedProblem, type ProblemScene, problemMapOf } from './problem';

const LINE = { characters: 20, height: 17 };

/** A label may be all that tells two states apart, so it is wrapped and never cut. */
function linesOf(name: string, most: number, characters = LINE.characters): string[] {
  const lines = name.match(new RegExp(`\\S.{0,${characters - 1}}(?=\\s|$)|\\S{1,${characters}}`, 'gsu')) ?? [name];
  return lines.length > most ? linesOf(name, most, characters + 2) : lines;
}

/** Every state has room for as many lines as the start takes. */
function lookOf({ start }: ProblemScene): StateLook {
  const rows = linesOf(start, Infinity).length;
  return {
    sizeOf(name) {
      const widest = Math.max(...linesOf(name, rows).map((line) => textWidth(line, 0.92 * NAME_TYPE)));
      return { width: Math.max(36, widest + 12), height: 19 + rows * LINE.height };
    },
    draw: (name, box, pen) => ({
      marks: [{ ...pen, d: roundedBox(box, 10) }],
      labels: linesOf(name, rows).map((line, i, { length }) =>
        nameLabel(line, { x: box.x + box.width / 2, y: box.y + box.height / 2 + (i - (length - 1) / 2) * LINE.height }),
      ),
    }),
    speak: (name) => name,
  };
}

function emblem(scene: ProblemScene): Drawing {
  const [{ start }, look] = [scene, lookOf(scene)];
  const box = { x: 0, y: 0, ...look.sizeOf(start) };
  return { window: boundsOf([box], 10), pieces: [look.draw(start, box, stateColours({}), true)] };
}

function refuseData(): never {
  throw new EngineError((m) => m.problemIsCode());
}

export const problemKind: SpaceKind<ProblemScene> = {
  ...treeKind<ProblemScene>((board, room) => new TreeBoard(board, lookOf(board.scene), room)),
  field: 'problem',
  check: ({ problem }) => (problem instanceof NamedProblem ? problemMapOf(problem) : refuseData()),
  has: (_, place) => typeof place === 'string',
  isSearchedAtSight: () => true,

  toEngine: (engine, { problem }) => ({
    space: problem.toEngine(engine),
    update: (scene) => scene.problem === problem,
  }),
  optionsInForce: (options) => ({
    ...rulesInForce(options),
    neighbours: options.neighbours === 'reverse' ? 'reverse' : 'default',
    heuristic: options.heuristic === 'zero' ? 'zero' : 'auto',
  }),
  tolerance: 1e-9,
  hasArbitraryH: true,
  hasFewRoutes: false,

  attributes: {
    // Some frameworks write a property as an attribute, and their users should be told.
    main: 'problem',
    read: refuseData,
    readOutline: refuseData,
    write: () => ({}),
    betweenMarks: /;\s*(?=$|[^;]*:)/,
    highlightItem: /[^\s;]([^;]*[^\s;])?/g,
    isPlace: (_, item) => !PLACE_STATES.some((state) => state === item),
    readPlace: (_scene, _attribute, text) => text,
  },
  words: {
    messages: PROBLEM_MESSAGES,
    decimals: () => 3,
    name: (name) => name,
    abridge: ({ place, g, h }) => ({ name: place, g, h }),
    ends: ({ start, goal }, m) => [literal(start), literal(goal) || problemText(m).anyGoal],
  },

  legend: (snapshot) => ({ entries: [], numbers: notesKey(snapshot) }),
  hint: () => '',
  writePath: ({ moment, m }) => ({ name: m.states.path, text: moment.path.join(' → ') }),

  tools: { menu: () => nothing, clearings: () => [] },
  fields: {
    heuristic: (board) =>
      board.scene.problem.definition.estimate &&
      choiceField(
        board.m.settings.heuristic,
        board.w.shown.heuristic,
        ['auto', 'zero'],
        (choice) => (choice === 'zero' ? board.m.heuristics.zero : problemText(board.m).own),
        (heuristic) => setOptions(board, { heuristic }),
        () => !usesHeuristic(board.w.options),
      ),
    rules: limitField,
  },
  picture: statesPicture((snapshot, room) => drawingOfTree(treeFigure(snapshot, lookOf(snapshot.scene), room)), emblem),
};
