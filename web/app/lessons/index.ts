import aStar from './course/a-star';
import betterRoute from './course/better-route';
import consistency from './course/consistency';
import diagonals from './course/diagonals';
import dijkstra from './course/dijkstra';
import dominance from './course/dominance';
import greedy from './course/greedy';
import gridIsAGraph from './course/grid-is-a-graph';
import landmarks from './course/landmarks';
import lessWork from './course/less-work';
import overestimates from './course/overestimates';
import state from './course/state';
import ties from './course/ties';
import wanderOrFlood from './course/wander-or-flood';
import weighted from './course/weighted';
import whenToStop from './course/when-to-stop';
import type { Lesson } from './lesson';

/** The course's parts, each with its lessons in order. */
export const COURSE = {
  basics: [wanderOrFlood, dijkstra, greedy, aStar, betterRoute, whenToStop, diagonals],
  heuristics: [overestimates, ties, weighted, lessWork, landmarks],
  beyond: [gridIsAGraph, consistency, state, dominance],
};

export type Part = keyof typeof COURSE;

export const PARTS = Object.keys(COURSE) as Part[];
export const LESSONS: readonly Lesson[] = Object.values(COURSE).flat();

export const addressOf = ({ id }: Lesson): string => `#lessons/${id}`;
