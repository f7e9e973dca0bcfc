import type { Imports, Module, Template } from './generated.ts';

export const pythonTemplate: Template = {
  language: 'Python',
  project: () => [['pyproject.toml', '[project]\nname = "generated"\nversion = "1.0.0"\n']],
  barrel: (pkg, modules) => [`area${pkg}/__init__.py`, modules.map(reExport).join('')],
  base: (self) => [pathOf(self), baseText(self)],
  module: (self, imports) => [pathOf(self), moduleText(self, imports)],
};

function pathOf(self: Module): string {
  return `area${self.package}/orders${self.id}.py`;
}

function reExport({ id, index }: Module): string {
  const names = index === 0 ? `Service${id}` : `Orders${id}, create_orders${id}, format_order${id}`;
  return `from .orders${id} import ${names}\n`;
}

function baseText({ id }: Module): string {
  return `class Service${id}:
    def __init__(self):
        self.events = []

    def record(self, event: str) -> int:
        self.events.append(event)
        return len(self.events)
`;
}

function moduleText({ id }: Module, { sibling, base, distant, core }: Imports): string {
  return `from dataclasses import dataclass, field

from area${core.package} import format_order${core.id}
from area${distant.package} import Orders${distant.id}, create_orders${distant.id}

from .orders${base.id} import Service${base.id}
from .orders${sibling.id} import Orders${sibling.id}, total_of${sibling.id}

MOST_ORDERS = 100


@dataclass(frozen=True)
class Order${id}:
    id: str
    prices: list[float] = field(default_factory=list)
    note: str | None = None


class Orders${id}(Service${base.id}):
    """Keeps the open orders of one account, and hands the rest to an archive."""

    def __init__(self, archive: Orders${distant.id} | None = None):
        super().__init__()
        self.archive = archive
        self.open: dict[str, Order${id}] = {}

    def add(self, order: Order${id}) -> "Orders${id}":
        if len(self.open) >= MOST_ORDERS:
            raise ValueError(f"Too many orders: {format_order${core.id}(order)}")
        self.open[order.id] = order
        self.record("added")
        return self

    def find(self, key: str) -> Order${id} | None:
        if key in self.open or self.archive is None:
            return self.open.get(key)
        return self.archive.find(key)

    async def close(self, key: str) -> float:
        order = self.find(key)
        if order is None:
            return 0
        del self.open[key]
        await create_orders${distant.id}([order]).close(key)
        return total_of${sibling.id}(order)


def create_orders${id}(orders: list[Order${id}]) -> Orders${id}:
    created = Orders${id}(Orders${distant.id}())
    for order in filter(_is_valid, orders):
        created.add(order)
    return created


def total_of${id}(order: Order${id}) -> float:
    """The sum of the prices, to the nearest cent."""
    return round(sum(order.prices), 2)


def format_order${id}(order: Order${id}) -> str:
    known = Orders${sibling.id}().add(order).find(order.id)
    return f"{order.id}, {total_of${id}(order)}, {known.note or 'no note'}"


def group_orders${id}(orders: list[Order${id}]) -> dict[str, list[Order${id}]]:
    """Groups the orders by their notes, each group with its dearest order first."""
    groups: dict[str, list[Order${id}]] = {}
    for order in orders:
        key = (order.note or "").strip().lower()
        groups.setdefault(key, []).append(order)
    for group in groups.values():
        group.sort(key=total_of${id}, reverse=True)
    return groups


def _is_valid(order: Order${id}) -> bool:
    return bool(order.id) and all(price >= 0 for price in order.prices)
`;
}
