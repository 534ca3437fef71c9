import type { Handlers } from '../../platform/http/handler';

export const serviceHandlers = {} satisfies Partial<Handlers>;
