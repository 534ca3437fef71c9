import type { Handlers } from '../../platform/http/handler';

export const reportHandlers = {} satisfies Partial<Handlers>;
