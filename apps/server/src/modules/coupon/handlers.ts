import type { Handlers } from '../../platform/http/handler';

export const couponHandlers = {} satisfies Partial<Handlers>;
