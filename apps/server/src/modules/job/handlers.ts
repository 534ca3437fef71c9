import type { Handlers } from '../../platform/http/handler';

export const jobHandlers = {} satisfies Partial<Handlers>;
