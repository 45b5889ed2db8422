import fc from 'fast-check';
import { checkScene } from '../../../web/spaces';
import { everyOption } from './arbitraries';

const anyName = fc.oneof(
  fc.constantFrom('start', 'node', 'h', 'a; b', 'A -> B', '"', '\\', '#1', ' ', '서울 역', '1', '__proto__', 'graph'),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 }),
);

/** With few names, any two have nodes and edges in common. */
export function graphScenes(name = anyName) {
  const amount = fc.constantFrom(0, 1, 2.5);
  const at = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: amount });
  const node = fc.record({ name, h: amount, at }, { requiredKeys: ['name'] });
  return fc.uniqueArray(node, { minLength: 1, maxLength: 5, selector: (each) => each.name }).chain((nodes) => {
    const known = fc.constantFrom(...nodes.map((each) => each.name));
    const edges = fc.array(fc.record({ from: known, to: known, cost: amount, directed: fc.boolean() }));
    return fc
      .record({
        title: fc.constantFrom('', '기차 <b>'),
        graph: fc.record({ nodes: fc.constant(nodes), edges }),
        start: known,
        goal: fc.array(known, { minLength: 1, maxLength: 3 }),
        options: everyOption,
        compare: fc.option(everyOption, { nil: undefined }),
      })
      .map(checkScene);
  });
}
