interface Visit {
  readonly id: string;
  readonly order: number;
  /** Its place among the open visits. */
  readonly position: number;
  readonly rest: Iterator<string>;
  /** The earliest open visit that it is known to reach. */
  low: number;
  isOpen: boolean;
}

/**
 * The groups in which every node reaches every other, each after all those that it leads to.
 * This is Tarjan's algorithm, with a stack of its own so that no chain is too long.
 */
export function stronglyConnected(
  ids: Iterable<string>,
  next: (id: string) => readonly string[],
): string[][] {
  const visits = new Map<string, Visit>();
  const trail: Visit[] = [];
  const open: Visit[] = [];
  const groups: string[][] = [];

  function enter(id: string): void {
    const order = visits.size;
    const visit = {
      id,
      order,
      position: open.length,
      rest: next(id).values(),
      low: order,
      isOpen: true,
    };
    visits.set(id, visit);
    trail.push(visit);
    open.push(visit);
  }

  function leave(visit: Visit): void {
    trail.pop();
    const caller = trail.at(-1);
    if (caller) caller.low = Math.min(caller.low, visit.low);
    if (visit.low < visit.order) return;
    const group = open.splice(visit.position);
    for (const member of group) member.isOpen = false;
    groups.push(group.map(({ id }) => id));
  }

  function advance(visit: Visit): void {
    const { done, value } = visit.rest.next();
    const known = done ? undefined : visits.get(value);
    if (done) leave(visit);
    else if (!known) enter(value);
    else if (known.isOpen) visit.low = Math.min(visit.low, known.order);
  }

  for (const id of ids) {
    if (!visits.has(id)) enter(id);
    for (let visit = trail.at(-1); visit; visit = trail.at(-1)) advance(visit);
  }
  return groups;
}
