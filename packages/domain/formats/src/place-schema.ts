import * as z from 'zod';
import { PLACE_NAMES } from './place.ts';

/** Apart from the places themselves, so that asking about a path does not load zod. */
export const placeSchema = z.enum(PLACE_NAMES);
