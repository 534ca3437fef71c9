import { DEFAULT_SERVICES, type ServiceTerms, serviceIdsFor } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { servicePrices } from './tables';

export async function listServices({ db }: Context): Promise<ServiceTerms[]> {
  const rows = await db().select().from(servicePrices);
  return DEFAULT_SERVICES.map((terms) => ({
    ...terms,
    price: rows.find(({ service_id }) => service_id === terms.id)?.price ?? terms.price,
  }));
}

export async function findService(context: Context, id: number) {
  return (await listServices(context)).find((terms) => terms.id === id);
}

export async function servicesOfRoot(context: Context, rootId: number): Promise<ServiceTerms[]> {
  return (await listServices(context)).filter(({ id }) => serviceIdsFor(rootId).includes(id));
}

export async function setPrice(context: Context, id: number, price: number): Promise<ServiceTerms> {
  const terms = found(await findService(context, id));
  await context
    .db()
    .insert(servicePrices)
    .values({ service_id: id, price })
    .onConflictDoUpdate({ target: servicePrices.service_id, set: { price } });
  return { ...terms, price };
}
