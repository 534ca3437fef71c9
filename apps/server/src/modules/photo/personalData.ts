import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { removePhotosOf, toPhoto } from './photos';
import { photos } from './tables';

export const photoPersonalData: PersonalData = {
  async export(context, userId) {
    const rows = await context.db().select().from(photos).where(eq(photos.user_id, userId));
    return rows.map((row) => {
      const { id, url } = toPhoto(context, row);
      return { id, url, kind: row.kind, created_at: row.created_at };
    });
  },

  erase: (context, userId) => removePhotosOf(context, userId),
};
