import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { readMyBusiness } from './present';
import { removeOwnBusiness } from './save';
import { colleagues } from './tables';

export const businessPersonalData: PersonalData = {
  export: readMyBusiness,

  /** Logos go with the user's other photos. */
  async erase(context, userId) {
    await removeOwnBusiness(context, userId);
    await context.db().delete(colleagues).where(eq(colleagues.user_id, userId));
  },
};
