import type { Handlers } from '../../platform/http/handler';

export const savedSearchHandlers = {} satisfies Partial<Handlers>;
