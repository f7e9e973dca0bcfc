import { folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const SHOP = {
  'package.json': '{ "name": "shop", "main": "src/index.ts", "bin": { "shop": "src/cli.ts" } }',
  'src/index.ts': `export { checkOut } from './cart';`,
  'src/cli.ts': `import { checkOut } from './cart';\ncheckOut();`,
  'src/pay.ts': `export class Payment { send() {} }
export class Card extends Payment {
  constructor() { super(); connect(); }
  send() { sign(); }
}
export class Gift extends Payment { refund() { super.send(); } }
function connect() {}
function sign() { sign(); }`,
  'src/cart.ts': `import { Card, type Payment } from './pay';
export function checkOut() { charge(new Card()); }
function charge(payment: Payment) { payment.send(); }`,
  'src/server.ts': `import express from 'express';
import { Gift } from './pay';
const app = express();
function refund() { new Gift().refund(); }
app.post('/refund', refund);`,
  'src/cart.test.ts': `import { checkOut } from './cart';\ntest('pays', () => checkOut());`,
};

const briefly = ({ processes }) =>
  processes.map(({ kind, name, nodeCount, depth }) => `${kind} ${name} ${nodeCount} ${depth}`);

test('follows calls, constructors and dispatch from each kind of entry point', async () => {
  const repo = await open(folderWith(SHOP));
  expect(briefly(await repo.graphProcesses())).toEqual([
    'bin src/cli.ts 11 5',
    'route POST /refund 5 3',
    'api checkOut 8 4',
    'test pays 9 5',
  ]);
  expect(briefly(await repo.graphProcesses({ kind: 'test' }))).toEqual(['test pays 9 5']);
});

test('gives the way to a target, and does not dispatch after super', async () => {
  const repo = await open(folderWith(SHOP));
  const { processes } = await repo.graphProcesses({ through: 'sign' });
  expect(processes.map(({ kind }) => kind)).toEqual(['bin', 'api', 'test']);
  expect(processes[1].way).toEqual([
    'src/cart.ts::checkOut',
    'src/cart.ts::charge',
    'src/pay.ts::Payment.send',
    'src/pay.ts::Card.send',
    'src/pay.ts::sign',
  ]);
  expect(briefly(await repo.graphProcesses({ through: 'Gift' }))).toEqual([
    'route POST /refund 5 3',
  ]);
  await expect(repo.graphProcesses({ through: 'nothing' })).rejects.toMatchObject({
    code: 'not_found',
  });
});

test('measures each of many flows that share their nodes', async () => {
  const chain = Array.from({ length: 70 }, (_, at) => `func F${at}() { F${at + 1}() }`);
  const repo = await open(
    folderWith({ 'go.mod': 'module a\n', 'a.go': `package a\n${chain.join('\n')}\nfunc F70() {}` }),
  );
  expect(briefly(await repo.graphProcesses())).toEqual(
    chain.map((_, at) => `api F${at} ${71 - at} ${70 - at}`),
  );
});
