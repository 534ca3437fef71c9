import { dataOf, PUSH_UP, pageWindow, type Remote } from '@chophien/domain';
import { useState } from 'react';

/** Turns the pages of a short list inside a card. */
export function useCardPages() {
  const [page, setPage] = useState(1);
  const { historyPageSize } = PUSH_UP;

  return {
    window: pageWindow(page, historyPageSize),
    turning(list: Remote<{ total: number }>) {
      const hasOlder = page * historyPageSize < (dataOf(list)?.total ?? 0);
      return {
        onNewer: page > 1 ? () => setPage(page - 1) : undefined,
        onOlder: hasOlder ? () => setPage(page + 1) : undefined,
      };
    },
  };
}
