import type { Handlers } from '../../platform/http/handler';

export const profileHandlers = {} satisfies Partial<Handlers>;
