import * as z from 'zod/mini';

/** A browser's random name, kept as `mbn_cid`. */
export const clientIdSchema = z.string().check(z.regex(/^[\da-f-]{36}$/));
