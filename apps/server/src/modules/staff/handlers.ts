import type { Handlers } from '../../platform/http/handler';

export const staffHandlers = {} satisfies Partial<Handlers>;
