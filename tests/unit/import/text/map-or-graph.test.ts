import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open } from '../../../support/files';
import { writtenMazes } from '../../../support/inputs/maze-styles';

const kindOf = async (text) => {
  const { reading, graph } = await open(text);
  return [reading && 'map', graph && 'graph'].filter(Boolean).join(' or ');
};

test('a maze in any style opens as itself or asks, and is never taken for a graph', () =>
  fc.assert(
    fc.asyncProperty(writtenMazes, async ({ text, maze }) => {
      const outcome = await open(text).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.say, outcome.stack).toBeTypeOf('function');
      else if (!outcome.reading?.doubt) expect(outcome.reading?.rows, text).toEqual(maze.rows);
    }),
    { numRuns: 1500 },
  ));

test.each([
  ['0,2,0\n2,0,3\n0,3,0', 'graph'],
  ['graph = [[0,4,0,0],[0,0,8,0],[0,0,0,7],[0,0,0,0]]', 'graph'],
  ['edges = [(0,1,5),(1,2,3),(0,2,9)]', 'graph'],
  ['A    B\nB    C\nA    C', 'graph'],
  ['# 1\nS -> A 2\nA -> G 3', 'graph'],
  [',A,B,C\nA,0,1,0\nB,1,0,1\nC,0,1,0', 'graph'],
  ['1 3 0 2\n1 0 2 2\n5 1 1 0\n1 1 9 1', 'map or graph'],
  ['0 0 0 0 0\n0 2 1 1 0\n0 1 0 1 0\n0 1 1 3 0\n0 0 0 0 0', 'map or graph'],
  ['SX   \n     \n     \n X  X\nX  XG', 'map or graph'],
  ['x x x x x x x\nx S x o o o x\nx o x x x o x\nx o o o o G x\nx x x x x x x', 'map'],
])('%j is a %s', async (text, kind) => expect(await kindOf(text)).toBe(kind));

test.each([
  ['XXXXXXX\nX   X X\nXXX X XX\nX     X\nXXXXXXX', /Line 3.*8 cells/],
  ['0 4 0 0\n4 0 -8 0\n0 8 0 7\n0 0 7 0', /Line 2.*negative/],
  ['S A 2\nA G x', /Line 2.*"x"/],
])('the fault in %j is told by the reader that it is meant for', (text, message) =>
  expect(open(text)).rejects.toThrow(message),
);
