import { createContext, use } from 'react';
import type { Layout } from './layout';

export const LayoutContext = createContext<Layout>({});

export function useLayout(): Layout {
  return use(LayoutContext);
}
