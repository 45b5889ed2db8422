import { eventWhere, orderOf, stepAt } from '../../claims/outcome';
import { defineLesson } from '../lesson';

const graphWith = (hOfA: number): string => `
  S -> A 2 -> C 1 -> G 4
  S -> B 1 -> C 4
  h(S) = 3; h(A) = ${hOfA}; h(B) = 2; h(C) = 1; h(G) = 0
  at(S) = 0, 90; at(A) = 130, 0; at(B) = 130, 180; at(C) = 260, 90; at(G) = 400, 90
  start S; goal G`;

export default defineLesson({
  id: 'consistency',
  board: {
    graph: graphWith(5),
    revisit: 'never',
    overlay: 'inconsistent',
    panels: 'legend tree settings open-list',
  },
  measure(_search, searchGraph) {
    const final = searchGraph();
    const takeOf = (name: string) => eventWhere(final, ({ kind, node }) => kind === 'take' && node === name);
    const [a, c] = [takeOf('A'), takeOf('C')];
    const refused = eventWhere(final, ({ kind }) => kind === 'closed');
    const edge = refused.g - a.g;
    return {
      final,
      a,
      c,
      refused,
      edge,
      closedAt: stepAt(final, c),
      refusedAt: stepAt(final, refused),
      reopening: searchGraph({ revisit: 'auto' }),
      dijkstra: searchGraph({ algorithm: 'dijkstra' }),
      lowered: searchGraph({ graph: graphWith(edge + c.h) }),
      raised: searchGraph({ graph: graphWith(a.h + 1) }),
      otherTies: searchGraph({ ties: 'lifo' }),
    };
  },
  claims: ({ final, a, c, refused, edge, reopening, dijkstra, lowered }) => ({
    'h never overestimates': final.overestimates === 0,
    'h is inconsistent from A to C alone': final.inconsistent === 1 && a.h - c.h > edge,
    'C is closed by way of B while A waits': c.parent === 'B' && c.index < a.index && c.f < a.f,
    'a cheaper way from A to C is turned away': refused.parent === 'A' && refused.node === 'C' && refused.g < c.g,
    'when closed is final the path is costlier': final.cost > dijkstra.cost && !final.promisesCheapest,
    'reopening gives the cheapest': reopening.cost === dijkstra.cost && reopening.promisesCheapest,
    'reopening expands C twice': orderOf(reopening).filter((node) => node === 'C').length === 2,
    'with a lower h at A, closed may be final':
      lowered.inconsistent === 0 && lowered.cost === dijkstra.cost && lowered.promisesCheapest,
  }),
  answer: 0,
  truths: ({ lowered, raised, otherTies }) =>
    [lowered, raised, otherTies].map(({ inconsistent }) => inconsistent === 0),
  en: ({ final, a, c, refused, edge, closedAt, refusedAt, reopening, lowered }) => ({
    title: 'Consistency: admissible is not enough when closed is final',
    paragraphs: [
      `This h is admissible: it never overestimates. Yet A* finds a path of cost ${final.cost}, and the cheapest costs ${reopening.cost}.`,
      `At step ${closedAt}, C is closed with g = ${c.g}, by way of B, while A waits with f = ${a.f}. At step ${refusedAt}, A offers a way to C for ${refused.g}. Here **closed is final**, so the offer is turned away.`,
      `An h is **consistent** if it never drops along an edge by more than the edge costs. Then A* closes each node by a cheapest way. This h is not consistent: from A to C it drops by ${a.h - c.h} for a cost of ${edge}. So A* must be free to **reopen** a closed node.`,
    ],
    tryThis: `Press Start. Then, under More settings, set Closed nodes to “Reopen if needed”, and run it again. C is expanded twice, and the cost falls to ${reopening.cost}.`,
    question: 'If closed must stay final, which change makes h consistent?',
    choices: [`Lower h(A) to ${edge + c.h}.`, 'Raise h(A).', 'Break ties another way.'],
    explanation: `h(A) may be at most the edge’s cost plus h(C): ${edge} + ${c.h} = ${edge + c.h}. Then A is expanded before C, and the path costs ${lowered.cost} with nothing reopened.`,
  }),
  ko: ({ final, a, c, refused, edge, closedAt, refusedAt, reopening, lowered }) => ({
    title: '일관성: 닫힌 노드를 다시 열지 않으면 허용 가능성만으로는 부족하다',
    paragraphs: [
      `이 h는 어디서도 과대평가하지 않는 허용 가능한 휴리스틱입니다. 그런데도 A*가 찾는 경로의 비용은 ${final.cost}이고, 최소 비용은 ${reopening.cost}입니다.`,
      `${closedAt}단계에서 B 노드를 거쳐 온 C 노드를 닫을 때 g = ${c.g}입니다. 그동안 A 노드는 f = ${a.f}인 채로 기다립니다. ${refusedAt}단계에서 A 노드를 거쳐 C 노드로 가는 길이 나타나는데, 이 길로는 g = ${refused.g}입니다. 하지만 여기서는 **닫힌 노드를 다시 열지 않으므로** 그 길을 버립니다.`,
      `어느 간선에서도 h가 간선의 비용보다 많이 줄지 않으면 **일관성**이 있다고 합니다. 그러면 A*는 언제나 가장 싼 길로 노드를 닫습니다. 하지만 A → C 간선은 비용이 ${edge}인데 h가 ${a.h - c.h}만큼 줄어듭니다. 이렇게 일관성이 없는 h를 쓰려면 닫힌 노드를 **다시 열** 수 있어야 합니다.`,
    ],
    tryThis: `시작을 누르세요. 그런 다음 세부 설정에서 닫힌 노드 항목을 “필요하면 다시 열기”로 바꾸고 한 번 더 실행해 보세요. C 노드를 두 번 확장하고, 비용은 ${reopening.cost}까지 내려갑니다.`,
    question: '닫힌 노드를 다시 열 수 없다면, 무엇을 바꿔야 h에 일관성이 생길까요?',
    choices: [`h(A) 값을 ${edge + c.h}까지 낮춘다`, 'h(A) 값을 높인다', '동점 규칙을 바꾼다'],
    explanation: `h(A) 값은 간선의 비용에 h(C) 값을 더한 것을 넘으면 안 됩니다(${edge} + ${c.h} = ${edge + c.h}). 그렇게 낮추면 C 노드보다 A 노드를 먼저 확장하므로, 아무것도 다시 열지 않고도 경로의 비용은 ${lowered.cost}입니다.`,
  }),
});
