import { type ApiClient, useClient } from '@chophien/api';
import { dataOf, type Remote, toFailure } from '@chophien/domain';
import type { EditorControls } from '@chophien/ui';
import { useCallback, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useChange } from '../staff/useChange';
import { useLeaveGuard } from './useLeaveGuard';

interface Revised {
  id: number;
  version: number;
}

/** The calls behind one kind of content. */
export interface Editable<Item, Values> {
  listPath: string;
  /** What the toast says after saving. */
  saved: string;
  read(client: ApiClient, id: number): Promise<Item>;
  create(client: ApiClient, values: Values): Promise<unknown>;
  update(client: ApiClient, values: Values & Revised): Promise<unknown>;
}

/**
 * Not `useCall`: a cached answer would open an old version, and a fresh one would slip a newer
 * version under what is being typed.
 */
export function useEditor<Item extends Revised, Values>(
  kind: Editable<Item, Values>,
  id: number | 'new',
): EditorControls<Item, Values> {
  const client = useClient();
  const navigate = useNavigate();
  const change = useChange();
  const [item, setItem] = useState<Remote<Item | null>>(
    id === 'new' ? { status: 'ready', data: null } : { status: 'loading' },
  );
  useLeaveGuard();

  const load = useCallback(() => {
    if (id === 'new') return;
    setItem({ status: 'loading' });
    kind.read(client, id).then(
      (data) => setItem({ status: 'ready', data }),
      (error: unknown) => setItem({ status: 'error', failure: toFailure(error), retry: load }),
    );
  }, [kind, client, id]);
  useEffect(load, [load]);

  async function send(values: Values, overwrite: boolean) {
    const opened = dataOf(item);
    if (!opened) return kind.create(client, values);
    const { version } = overwrite ? await kind.read(client, opened.id) : opened;
    return kind.update(client, { ...values, id: opened.id, version });
  }

  return {
    item,
    onReload: load,
    async onSave(values, overwrite) {
      const failure = await change(send(values, overwrite), kind.saved);
      if (!failure) void navigate(kind.listPath);
      return failure;
    },
  };
}
