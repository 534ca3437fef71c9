import type { Handlers } from '../../platform/http/handler';

export const businessHandlers = {} satisfies Partial<Handlers>;
