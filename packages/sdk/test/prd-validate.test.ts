import { writeFileSync } from 'node:fs';
import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';
import { SHOP } from './shop.ts';

const pair = (folder, name) => ({
  [`src/${folder}/api.ts`]: `import { ${name}Row } from './rows';\nexport function load() { return ${name}Row(); }\n`,
  [`src/${folder}/rows.ts`]: `export function ${name}Row(pageSize = 1) { return pageSize; }\n`,
});
const shop = repositoryWith({
  ...SHOP,
  ...pair('stock', 'stock'),
  ...pair('users', 'user'),
  'src/gift.ts': "import { Cart } from './cart';\nexport class GiftCart extends Cart {}\n",
  'src/shapes.ts': `interface Shape { area(): number }
export class Square implements Shape { area() { return 1; } constructor() { side(); } }
export const side = () => 1;
export const measure = (shape: Shape) => shape.area();
export const nameOf = (square: Square) => String(square);
`,
  'till/__init__.py': '',
  'till/cash.py': 'def open_drawer():\n    return 1\n',
  'till/day/__init__.py':
    'from till.cash import open_drawer\n\ndef close_day():\n    open_drawer()\n',
  'src/routes.ts':
    "import express from 'express';\nconst app = express();\napp.get('/coupon', () => 1);\n",
  'plans/own.json': { affected_symbols: [] },
  'plans/own.txt': 'Modify `applyDiscount`.\n',
});
const repo = await open(shop);
const scratch = folderWith();

function fileWith(name, text) {
  writeFileSync(scratch.path(name), text);
  return scratch.path(name);
}
const validate = (plan, claims) =>
  repo.prdValidate({
    prdPath: fileWith('plan.md', plan),
    affectedSymbolsPath: claims && fileWith('claims.json', JSON.stringify(claims)),
  });
const claiming = (changes, ...scope_claims) => ({
  affected_symbols: changes.split(', ').map((change) => {
    const [change_kind, qualified_name] = change.split(' ');
    return { change_kind, qualified_name };
  }),
  scope_claims,
});

test.each([
  ['Modify `taxOf` and `Cart.total()`.', 'taxOf modify found, Cart.total modify found'],
  ['Add `vatOf` to `src/tax.ts`. Test `vatOf`.', 'vatOf add new, src/tax.ts modify found'],
  ['Rename `taxOf` to `levyOn`.', 'taxOf rename found, levyOn add new'],
  ['`charge` will be removed; do not delete `taxOf`.', 'charge remove found, taxOf - found'],
  ['We fix taxOf in src/tax.ts on macOS.', 'taxOf modify found, src/tax.ts modify found'],
  [
    '- Create: `src/vat.ts`\n- Modify: `src/tax.ts:1-3`',
    'src/vat.ts add new, src/tax.ts modify found',
  ],
  [
    '## Files to delete\n\n- `src/mail.ts`, as `charge` is enough',
    'src/mail.ts remove found, charge - found',
  ],
  ['| File | Action |\n|-|-|\n| `src/vat.ts` | New |', 'src/vat.ts add new'],
  ['| File | Change |\n|-|-|\n| `src/vat.ts` | New file of rates |', 'src/vat.ts add new'],
  ['Two new rates, `LOW_VAT` and `TOP_VAT`.', 'LOW_VAT add new, TOP_VAT add new'],
  ['Make `taxOf` round, and have `charge` wait.', 'taxOf modify found, charge modify found'],
  ['- In `taxOf`, check it\n- `charge`: pass it on', 'taxOf modify found, charge modify found'],
  ['We have `taxOf` for that.\n\n- `charge`: passes it on', 'taxOf - found, charge - found'],
  ['Add `def vat_of(sum) -> int`.', 'vat_of add new'],
  ['Fix `func (c *Cart) total() int`.', 'Cart.total modify found'],
  ['Fix `till.cash.close_day`.', 'till.cash.close_day modify missing'],
  ['# Shop v2.0 plan\n\nRemove `oldTax`.', 'oldTax remove missing'],
  ['Change `GiftCart.total`.', 'GiftCart.total modify found'],
  ['Change `Cart.taxOf`.', 'Cart.taxOf modify missing'],
  ['`pageSize` is `null`; run `npm test`.', 'pageSize - ordinary, null - ordinary'],
  ['## 1.2.0 - 2020-01-01\n\n- Remove `oldTax`', 'oldTax - ordinary'],
  ['See `vatRate`:\n\n```ts\nconst vatRate = 1;\n```', 'vatRate - ordinary'],
  ['```ts\nconst vatRate = 1;\n```\n\nChange `vatRate`.', 'vatRate modify ordinary'],
  ['Change `vatRate`:\n\n```ts\nconst vatRate = 1;\n```', 'vatRate modify missing'],
  ['Update `docs/tax.md` (if it exists), as in `a9e28f0d`.', 'docs/tax.md - ordinary'],
  ['Fix `scripts/ship.rb::dispatch_parcel`.', 'scripts/ship.rb::dispatch_parcel modify found'],
])('reads %j', async (plan, expected) => {
  const { symbols } = (await validate(plan)).report;
  const read = symbols.map(
    ({ name, changeKind, status }) => `${name} ${changeKind ?? '-'} ${status}`,
  );
  expect(read.join(', ')).toBe(expected);
});

test.each([
  ['Modify `Cart.totl`.', 'critical', ['src/cart.ts::Cart.total']],
  ['Modify `src/cart.ts::taxOf`.', 'critical', ['src/tax.ts::taxOf']],
  ['Update `computeTax`.', 'critical', ['src/tax.ts::taxOf']],
  ['Edit `lib/checkout.ts`.', 'critical', ['src/checkout.ts']],
  ['Edit `src/user/api.ts`.', 'critical', ['src/users/api.ts']],
  ['Fix `till.cash.open_box`.', 'critical', ['till/cash.py::open_drawer']],
  ['Reuse `TotalError`.', 'warning', undefined],
  ['Reuse `CouponError`.', 'warning', undefined],
  ['Then `sendReciept` runs.', 'warning', ['src/mail.ts::sendReceipt']],
  ['Reuse `formatMoney`.', 'warning', undefined],
  ['A `LoyaltyLedger` would help.', 'info', undefined],
])('%j has an invented name', async (sentence, severity, didYouMean) => {
  const [flag, ...rest] = (await validate(`# Plan\r\n\r\nFirst.\r\n${sentence}`)).report.findings;
  expect([flag.axis, flag.line, rest]).toEqual(['symbol_hallucination', 4, []]);
  expect([flag.severity, flag.didYouMean]).toEqual([severity, didYouMean]);
});

test.each([
  ['Modify `taxOf`. This does not affect `charge` or `sendReceipt`.', 'fail', 'contradicted holds'],
  ['Modify `taxOf`. `src/checkout.ts` is unaffected.', 'fail', 'contradicted'],
  ['Modify `taxOf`.\n\n## Not affected\n\n- `Cart`\n- `src/users/`', 'fail', 'contradicted holds'],
  ["Modify `taxOf`. It won't affect the checkout flow.", 'warning', 'doubtful'],
  ['Modify `src/tax.ts`. No impact on `charge`.', 'warning', 'doubtful'],
  ['Modify `charge` in `src/checkout.ts`. It does not affect `taxOf`.', 'ok', 'holds'],
  ['Modify `Square.area`. It does not affect `measure`.', 'warning', 'doubtful'],
  ['Modify `side`. It does not affect `nameOf`.', 'ok', 'holds'],
  ['Remove `Square`. It does not affect `nameOf`.', 'fail', 'contradicted'],
  ['Modify `taxOf`. We do not touch `charge`.', 'ok', 'holds'],
  ['Modify `taxOf`. This does not affect performance.', 'ok', 'unchecked'],
  ['Modify `taxOf`. `sendReceipt` does not affect `charge`.', 'ok', ''],
  ['This does not affect `charge`.', 'warning', 'unchecked'],
  ['Fix `load` in `src/users/api.ts`. The change is limited to `src/users/`.', 'ok', 'holds'],
  ['Fix `userRow` and `taxOf`. The change is limited to `src/users/`.', 'fail', 'contradicted'],
  ['Fix `userRow` and `stockRow`. This stays within one community.', 'fail', 'contradicted'],
  ['Fix `taxOf`. The fix is confined to the stock module.', 'warning', 'doubtful'],
  ['Fix `userRow`, `stockRow` and `taxOf`.', 'ok', ''],
  ['Modify `taxOf`. `charge` should not be affected.', 'fail', 'contradicted'],
  ['Modify `taxOf`. `charge` is completely unaffected.', 'fail', 'contradicted'],
  ['Modify `open_drawer`. It does not affect `till.day`.', 'fail', 'contradicted'],
  ['Modify `userRow`. It does not affect the users API.', 'warning', 'doubtful'],
  ['Files changed:\n\n- `src/tax.ts`\n- `src/vat.ts`', 'warning', ''],
  ['Create `src/vat.ts`. The change is limited to `src/users/`.', 'fail', 'contradicted'],
  ['Create `src/users/ban.ts` and `docs/ban.md`. This is limited to `src/users/`.', 'ok', 'holds'],
  ['Create `src/vat.ts` and fix `taxOf`. The change is limited to `taxOf`.', 'ok', 'holds'],
  ['Make it better.', 'warning', ''],
])('%j is %s', async (plan, status, verdicts) => {
  const { validationStatus, report } = await validate(plan);
  expect(report.claims.map(({ verdict }) => verdict).join(' ')).toBe(verdicts);
  expect(validationStatus).toBe(status);
});

test('a contradiction comes with the calls that show it', async () => {
  const processes = ['process::src/checkout.ts::charge'];
  const claims = claiming('modify src/tax.ts::taxOf', { kind: 'process_exclusion', processes });
  const [{ axis, severity, chain }] = (await validate('Refunds.', claims)).report.findings;
  expect([axis, severity]).toEqual(['process_impact', 'critical']);
  expect(chain.map(({ id, how, line }) => `${id} ${how} ${line}`)).toEqual([
    'src/checkout.ts::charge calls 4',
    'src/cart.ts::Cart.total calls 8',
    'src/tax.ts::taxOf changed 1',
  ]);
});

const scope = (assertion) => ({ kind: 'community_scope', assertion });

test.each([
  ['ok', claiming('modify taxOf, add src/tax.ts::vatOf')],
  ['fail', claiming('remove pageSize')],
  ['warning', claiming('add src/tax.ts::taxOf')],
  ['warning', claiming('modify load')],
  ['warning', claiming('modify taxOf, modify userRow')],
  ['fail', claiming('modify taxOf, modify userRow, modify stockRow')],
  ['ok', claiming('modify userRow, modify stockRow', scope('src/users and src/stock'))],
  ['fail', claiming('modify taxOf', scope('src/users'))],
  ['warning', claiming('modify taxOf', scope('something small'))],
  ['warning', claiming('modify taxOf', { kind: 'process_exclusion', processes: ['chrage'] })],
])('a claims file gives %s: %j', async (status, claims) => {
  expect((await validate('Refunds.', claims)).validationStatus).toBe(status);
});

test('a plan in the repository is no evidence for its own names, and a claims file may stand alone', async () => {
  const of = (path) => repo.prdValidate({ prdPath: shop.path(path) });
  expect((await of('plans/own.txt')).validationStatus).toBe('fail');
  expect((await of('plans/own.json')).extractionMode).toBe('structured');
});

test('a missing plan or a malformed claims file is an error', async () => {
  await expect(repo.prdValidate({ prdPath: scratch.path('none.md') })).rejects.toThrow(
    'does not exist',
  );
  await expect(validate(' \n')).rejects.toThrow('is empty');
  await expect(validate('a'.repeat(250_001))).rejects.toThrow('limit of 250,000 characters');
  await expect(validate('Refunds.', claiming('edit taxOf'))).rejects.toThrow(
    'affected_symbols.0.change_kind',
  );
  await expect(validate('Refunds.', { affected_symbols: [], scopeClaims: [] })).rejects.toThrow(
    'scope_claims',
  );
});
