import type { Handlers } from '../../platform/http/handler';

export const contentHandlers = {} satisfies Partial<Handlers>;
