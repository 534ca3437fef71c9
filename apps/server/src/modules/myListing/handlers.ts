import type { Handlers } from '../../platform/http/handler';

export const myListingHandlers = {} satisfies Partial<Handlers>;
