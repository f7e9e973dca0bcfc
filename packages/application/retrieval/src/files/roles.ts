/** What a file is to someone who looks for the place to work. */
export const ROLES = [
  'source',
  'test',
  'docs',
  'example',
  'data',
  'generated',
  'vendored',
] as const;
export type Role = (typeof ROLES)[number];

export interface FileNote {
  readonly role: Role;
  /** As Linguist names it. Empty if it is in none. */
  readonly language: string;
}

export function noteOf({ role, language }: FileNote): string {
  return `${ROLES.indexOf(role)}${language}`;
}

export function readNote(note: string): FileNote {
  return { role: ROLES[Number(note[0])] as Role, language: note.slice(1) };
}
