import { idSchema } from '@chophien/domain';
import * as z from 'zod/mini';

export const oneThing = z.object({ id: idSchema });

/** Which thing is changed, and the version that the editor started from. */
export const revisedShape = { id: idSchema, version: idSchema };

/** The title is for the audit log, since the input has none. */
export const namedThing = z.object({ id: z.int(), title: z.string() });
