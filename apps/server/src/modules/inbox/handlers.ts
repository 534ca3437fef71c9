import type { Handlers } from '../../platform/http/handler';

export const inboxHandlers = {} satisfies Partial<Handlers>;
