import type { Imports, Module, Template } from './generated.ts';

export const typeScriptTemplate: Template = {
  language: 'TypeScript',
  project: () => [['package.json', '{ "name": "generated", "type": "module" }\n']],
  barrel: (pkg, modules) => [
    `src/area${pkg}/index.ts`,
    modules.map(({ id }) => `export * from './orders${id}';\n`).join(''),
  ],
  base: (self) => [pathOf(self), baseText(self)],
  module: (self, imports) => [pathOf(self), moduleText(self, imports)],
};

function pathOf(self: Module): string {
  return `src/area${self.package}/orders${self.id}.ts`;
}

function baseText({ id }: Module): string {
  return `export abstract class Service${id} {
  private readonly events: string[] = [];

  protected record(event: string): number {
    return this.events.push(event);
  }
}
`;
}

function moduleText({ id }: Module, { sibling, base, distant, core }: Imports): string {
  return `import { formatOrder${core.id} } from '../area${core.package}';
import { createOrders${distant.id}, Orders${distant.id} } from '../area${distant.package}';
import { Service${base.id} } from './orders${base.id}';
import { Orders${sibling.id}, totalOf${sibling.id} } from './orders${sibling.id}';

export interface Order${id} {
  readonly id: string;
  readonly prices: readonly number[];
  readonly note?: string;
}

const MOST_ORDERS = 100;

/** Keeps the open orders of one account, and hands the rest to an archive. */
export class Orders${id} extends Service${base.id} {
  private readonly open = new Map<string, Order${id}>();

  constructor(private readonly archive?: Orders${distant.id}) {
    super();
  }

  add(order: Order${id}): this {
    if (this.open.size >= MOST_ORDERS) {
      throw new RangeError('Too many orders: ' + formatOrder${core.id}(order));
    }
    this.open.set(order.id, order);
    this.record('added');
    return this;
  }

  find(id: string): Order${id} | undefined {
    return this.open.get(id) ?? this.archive?.find(id);
  }

  async close(id: string): Promise<number> {
    const order = this.find(id);
    if (!order) return 0;
    this.open.delete(id);
    await createOrders${distant.id}([order]).close(id);
    return totalOf${sibling.id}(order);
  }
}

export function createOrders${id}(orders: readonly Order${id}[]): Orders${id} {
  const created = new Orders${id}(new Orders${distant.id}());
  for (const order of orders.filter(isValid)) {
    created.add(order);
  }
  return created;
}

/** The sum of the prices, to the nearest cent. */
export function totalOf${id}(order: Order${id}): number {
  const total = order.prices.reduce((sum, price) => sum + price, 0);
  return Math.round(total * 100) / 100;
}

export function formatOrder${id}(order: Order${id}): string {
  const known = new Orders${sibling.id}().add(order).find(order.id);
  return [order.id, totalOf${id}(order), known?.note ?? 'no note'].join(', ');
}

/** Groups the orders by their notes, each group with its dearest order first. */
export function groupOrders${id}(orders: readonly Order${id}[]): Map<string, Order${id}[]> {
  const groups = new Map<string, Order${id}[]>();
  for (const order of orders) {
    const key = order.note?.trim().toLowerCase() ?? '';
    groups.set(key, [...(groups.get(key) ?? []), order]);
  }
  for (const group of groups.values()) {
    group.sort((a, b) => totalOf${id}(b) - totalOf${id}(a));
  }
  return groups;
}

function isValid(order: Order${id}): boolean {
  return order.id.length > 0 && order.prices.every((price) => price >= 0);
}
`;
}
