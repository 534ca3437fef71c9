import type { Handlers } from '../../platform/http/handler';

export const recruiterHandlers = {} satisfies Partial<Handlers>;
