import type { Handlers } from '../../platform/http/handler';

export const invoiceHandlers = {} satisfies Partial<Handlers>;
