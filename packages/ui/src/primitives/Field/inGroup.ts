import { createContext } from 'react';

/** True for fields that answer one question together, so that none is required by itself. */
export const InGroupContext = createContext(false);
