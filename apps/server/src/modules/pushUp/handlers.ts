import type { Handlers } from '../../platform/http/handler';

export const pushUpHandlers = {} satisfies Partial<Handlers>;
