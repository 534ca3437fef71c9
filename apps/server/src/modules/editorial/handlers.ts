import type { Handlers } from '../../platform/http/handler';

export const editorialHandlers = {} satisfies Partial<Handlers>;
