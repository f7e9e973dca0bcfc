import { reachableFrom } from '../algorithms/reachable.ts';
import { connectedParts, partition } from './partition.ts';

function tiesOf(pairs) {
  const ties = new Map(pairs.flat().map((id) => [id, new Map()]));
  for (const [a, b] of pairs) {
    ties.get(a).set(b, 1);
    ties.get(b).set(a, 1);
  }
  return ties;
}

test('a group that has lost the file which held it together is split', () => {
  const ties = tiesOf(['ab', 'bx', 'xc', 'cd'].map((pair) => [...pair]));
  expect(connectedParts(ties, (id) => id === 'x')).toEqual([['a', 'b'], ['x'], ['c', 'd']]);
});

test.each([1, 2, 3])('graph %i is always split the same way, into connected groups', (seed) => {
  let state = seed;
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return `f${state % 300}`;
  };
  const pairs = Array.from({ length: 600 }, () => [draw(), draw()]).filter(([a, b]) => a !== b);
  const ties = tiesOf(pairs);
  const groups = partition(ties, 1);
  expect(partition(ties, 1)).toEqual(groups);
  expect(groups.flat().sort()).toEqual([...ties.keys()].sort());
  for (const group of groups) {
    const inside = (id) => [...ties.get(id).keys()].filter((other) => group.includes(other));
    expect(reachableFrom(group[0], inside)).toHaveLength(group.length - 1);
  }
});
