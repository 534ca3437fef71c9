import type { Handlers } from '../../platform/http/handler';

export const planHandlers = {} satisfies Partial<Handlers>;
