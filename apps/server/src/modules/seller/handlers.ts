import type { Handlers } from '../../platform/http/handler';

export const sellerHandlers = {} satisfies Partial<Handlers>;
