import * as z from 'zod';
import { PURPOSES } from './purposes.ts';

export const commandSchema = z.object({
  purpose: z.enum(PURPOSES),
  /** Runnable as written, in a POSIX shell, from the folder of the package that has it. */
  command: z.string(),
  /** What the command runs in its turn, such as the body of a script. */
  runs: z.string().optional(),
  /** Set if it does only a part of its purpose or more than that, such as `build:css`. */
  narrow: z.literal(true).optional(),
  /** The file that declares the command, or whose tool provides it. */
  source: z.string(),
});

export type Command = z.infer<typeof commandSchema>;
