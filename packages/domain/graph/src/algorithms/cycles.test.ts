import { cheapestWay } from './cheapest-way.ts';
import { stronglyConnected } from './components.ts';
import { cyclesOf } from './cycles.ts';

const linksOf = (pairs) => pairs.map(([from, to], at) => ({ from, to, path: from, line: at + 1 }));
const loopOf = ({ loop }) => loop.map(({ from }) => from).join('');

test('groups come after those that they lead to', () => {
  const next = { a: ['b'], b: ['c', 'd'], c: ['a'], d: ['e'], e: ['d'], f: ['d'] };
  expect(stronglyConnected('af', (id) => next[id])).toEqual([['d', 'e'], ['a', 'b', 'c'], ['f']]);
});

test('a cycle has its shortest loop, wherever in it that lies', () => {
  const cycles = cyclesOf(linksOf(['ab', 'bc', 'cd', 'de', 'ea', 'ec', 'bb', 'xx', 'ay']));
  expect(cycles.map((cycle) => [cycle.size, loopOf(cycle)])).toEqual([
    [5, 'cde'],
    [1, 'x'],
  ]);
});

test('a ring of 50,000 takes neither the stack nor long', () => {
  const size = 50_000;
  const [cycle] = cyclesOf(
    linksOf(Array.from({ length: size }, (_, at) => [`${at}`, `${(at + 1) % size}`])),
  );
  expect([cycle.size, cycle.loop.length]).toEqual([size, size]);
});

test('the cheapest way need not be the one with the fewest moves', () => {
  const moves = {
    a: [
      ['d', 9],
      ['b', 1],
    ],
    b: [
      ['a', 1],
      ['d', 2],
    ],
    d: [],
  };
  const wayTo = (goal) =>
    cheapestWay({
      first: moves.a,
      next: ([to]) => moves[to],
      keyOf: ([to]) => to,
      isLast: ([to]) => to === goal,
      costOf: ([, cost]) => cost,
    });
  expect(wayTo('d')).toEqual([
    ['b', 1],
    ['d', 2],
  ]);
  expect(wayTo('z')).toBeUndefined();
});
