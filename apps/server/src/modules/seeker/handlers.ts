import { eq } from 'drizzle-orm';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { suggestForSeeker } from '../assistant';
import { applyToJob } from './apply';
import { listOwnApplications, standingWith } from './ownApplications';
import { deleteSeekerProfile, findSeekerProfile, saveSeekerProfile } from './profiles';
import { seekerProfiles } from './tables';

export const seekerHandlers = {
  async getSeekerProfile(_input, context) {
    return { profile: await findSeekerProfile(context, context.user.id) };
  },

  saveSeekerProfile: (profile, context) => saveSeekerProfile(context, context.user.id, profile),

  async setSeekerFindable({ is_findable }, context) {
    const { db, user } = context;
    await db()
      .update(seekerProfiles)
      .set({ is_findable })
      .where(eq(seekerProfiles.user_id, user.id));
    return found(await findSeekerProfile(context, user.id));
  },

  async deleteSeekerProfile(_input, context) {
    await deleteSeekerProfile(context, context.user.id);
    return {};
  },

  suggestSeekerDescriptions: (wishes, context) => suggestForSeeker(context, wishes),

  applyToJob: (application, context) => applyToJob(context, context.user.id, application),

  getMyApplications: (page, context) => listOwnApplications(context, context.user.id, page),

  checkRecruiterRead: ({ classified_id }, context) =>
    standingWith(context, context.user.id, classified_id),
} satisfies Partial<Handlers>;
