import type { Handlers } from '../../platform/http/handler';

export const filterHandlers = {} satisfies Partial<Handlers>;
