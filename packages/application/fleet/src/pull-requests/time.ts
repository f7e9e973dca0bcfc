/** Weekdays in local time. Holidays count as any other day. */
export function afterBusinessDays(time: number, days: number): number {
  const date = new Date(time);
  for (let left = days; left > 0; ) {
    date.setDate(date.getDate() + 1);
    if (date.getDay() % 6 !== 0) left -= 1;
  }
  return date.getTime();
}

/** `2026-03-02 09:30 UTC`. */
export function shownTime(time: number | string): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
