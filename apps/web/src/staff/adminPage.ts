import type { ComponentType } from 'react';

/** A page of the back office. Its entry in the menu says who may open it. */
export interface AdminPage {
  /** From `ADMIN_PATH`. What the page shows of one thing goes in the query, as in `?id=7`. */
  path: string;
  load(): Promise<{ Component: ComponentType }>;
}
