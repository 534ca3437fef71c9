import type { Handlers } from '../../platform/http/handler';

export const paymentHandlers = {} satisfies Partial<Handlers>;
