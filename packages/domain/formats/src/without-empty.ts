/** Drops the fields that are undefined or an empty list, so each such field must be optional. */
export function withoutEmpty<Facts extends object>(facts: Facts): Facts {
  const filled = Object.entries(facts).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined,
  );
  return Object.fromEntries(filled) as Facts;
}
