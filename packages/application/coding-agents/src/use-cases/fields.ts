import { changeFields } from '@codegenie/impact/input';
import * as z from 'zod';

/** What a caller can tell of an event. */
export const occasionFields = () => ({
  goal: changeFields().goal.describe('the task'),
  files: z
    .array(z.string().min(1))
    .default([])
    .meta({ value: 'path' })
    .describe('the files that the event is about'),
});
