import { DAY_MS, FREE_QUOTA, type UserTypeId } from '@chophien/domain';
import { pickName, pickRank, type Random } from '@chophien/domain/samples';

const FIRST_PHONE = 900_100_000;
const NEW_SELLER_CHANCE = 0.12;

export interface DemoSeller {
  full_name: string;
  phone: string;
  user_type_id: UserTypeId;
  created_at: Date;
}

/** Finds each listing a seller who lives in its city and has free quota left in its root. */
export function createSellerPicker(random: Random, now: number) {
  const known: { seller: DemoSeller; cityId: number; roots: number[] }[] = [];

  function addSeller(cityId: number) {
    const seller = {
      full_name: pickName(random),
      phone: `0${FIRST_PHONE + known.length}`,
      user_type_id: pickRank(random),
      created_at: new Date(now - random.int(60, 1500) * DAY_MS),
    };
    const entry: (typeof known)[number] = { seller, cityId, roots: [] };
    known.push(entry);
    return entry;
  }

  return (cityId: number, rootId: number): DemoSeller => {
    const locals = known.filter(
      (entry) =>
        entry.cityId === cityId && entry.roots.filter((id) => id === rootId).length < FREE_QUOTA,
    );
    const isNew = locals.length === 0 || random.chance(NEW_SELLER_CHANCE);
    const { seller, roots } = isNew ? addSeller(cityId) : random.pick(locals);
    roots.push(rootId);
    return seller;
  };
}
