import type { Handlers } from '../../platform/http/handler';

export const walletHandlers = {} satisfies Partial<Handlers>;
