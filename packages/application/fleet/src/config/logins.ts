import * as z from 'zod';

/** Several in one word would match nobody, unnoticed. */
export const loginSchema = z
  .string()
  .regex(/^[^\s,]+$/, 'Give each login apart, with no comma or space in it.');

export function isSameLogin(a: string | undefined, b: string): boolean {
  return a !== undefined && plainLogin(a) === plainLogin(b);
}

/** People copy a bot's login from where it is shown with `[bot]`, or from `gh`, which puts `app/` first. */
export function plainLogin(login: string): string {
  return login.toLowerCase().replace(/^@|^app\/|\[bot\]$/g, '');
}
