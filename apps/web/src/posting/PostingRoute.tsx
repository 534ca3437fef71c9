import { getListingToEdit, useCall } from '@chophien/api';
import { dataOf, idSchema } from '@chophien/domain';
import { EditUnavailableScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import * as z from 'zod/mini';
import { useSession } from '../account/useSession';
import { usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';
import { Wizard, type WizardProps } from './Wizard';

function Editor({ id, ...props }: WizardProps & { id: number }) {
  const listing = useCall(getListingToEdit, { id });
  const saved = dataOf(listing);
  return saved ? <Wizard {...props} saved={saved} /> : <EditUnavailableScreen listing={listing} />;
}

export function Component() {
  const given = useSearchParams()[0].get('id');
  usePageMeta({ title: given === null ? 'Đăng tin' : 'Sửa tin' });
  const { self, token } = useSession();
  const account = dataOf(self);
  if (!account || !token) return null;
  if (given === null) return <Wizard self={account} token={token} />;

  const id = z.safeParse(idSchema, Number(given)).data;
  return id ? <Editor key={id} id={id} self={account} token={token} /> : <NotFound />;
}
