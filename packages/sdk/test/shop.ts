/** A small project, with a test, a page and a decision. */
export const SHOP = {
  'package.json': '{ "name": "shop", "scripts": { "test": "vitest run" } }',
  'README.md': '# Shop\n\nSells things.\n',
  'src/cart.ts': `import { taxOf } from './tax';

export class Cart {
  prices: number[] = [];

  /** Adds up the prices, with tax. */
  total(): number {
    return this.prices.reduce((sum, price) => sum + price + taxOf(price), 0);
  }
}
`,
  'src/tax.ts': `export function taxOf(amount: number): number {
  if (amount < 0) throw new Error(\`the amount \${amount} must not be negative\`);
  return amount * 0.2;
}
`,
  'src/checkout.ts': `import { Cart } from './cart';

export function charge(cart: Cart): string {
  return String(cart.total());
}
`,
  'src/mail.ts':
    'export function sendReceipt(address: string) {\n  // 发送收据给用户\n  return address;\n}\n',
  'src/cart.test.ts': `import { Cart } from './cart';

test('an empty basket costs nothing', () => {
  expect(new Cart().total()).toBe(0);
});
`,
  'docs/pricing.md': '# Pricing\n\nThe [cart](../src/cart.ts) adds tax to each price.\n',
  'docs/adr/0001-round-late.md':
    '# Round late\n\nStatus: accepted\n\n`src/cart.ts` never rounds.\n',
  'scripts/ship.rb': 'def dispatch_parcel\n  puts "parcel dispatched"\nend\n',
};
