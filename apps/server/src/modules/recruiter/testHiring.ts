import {
  BUSINESS_TYPE,
  type BusinessDecision,
  type BusinessForm,
  CATEGORY,
  CV_STATUS,
  isValidTaxCode,
  SERVICE,
  type SeekerProfileInput,
} from '@chophien/domain';
import { SAMPLE_SEEKER_PROFILE } from '@chophien/domain/samples';
import { eq } from 'drizzle-orm';
import { found } from '../../platform/http/apiError';
import type { Server } from '../../testing/openServer';
import { agencySteps } from '../agent/testAgency';
import { businesses, createRegisterKey, decideBusiness, joinBusiness } from '../business';
import type { NewListing } from '../listing';
import { seekerProfiles } from '../seeker';
import { shopSteps } from '../service/testShop';

type User = { id: number; token: string };

const NO_STAFF = 0;

let lastCode = 9_800_000_000;

/** Shortcuts for tests of businesses and recruiters. */
export function hiringSteps(server: Server) {
  const { person } = agencySteps(server);
  const { context } = server;
  const shop = shopSteps(server);

  /** A company's form, with a tax code of its own. */
  function companyForm(changes: Partial<BusinessForm> = {}) {
    do lastCode += 1;
    while (!isValidTaxCode(`${lastCode}`));
    const identity = { business_type: BUSINESS_TYPE.company, tax_code: `${lastCode}` };
    return { ...identity, name: 'Công ty Sen Vàng', address: '25 Nguyễn Thị Thập', ...changes };
  }

  /** The input of `decideBusiness` for the owner's business as it stands. */
  async function verdictOn(owner: User, decision: BusinessDecision, reason?: string) {
    const isOwn = eq(businesses.owner_id, owner.id);
    const { id, version } = found((await context.db().select().from(businesses).where(isOwn))[0]);
    return { id, version, decision, reason };
  }

  const decide = async (owner: User, decision: BusinessDecision, reason?: string) =>
    decideBusiness(context, NO_STAFF, await verdictOn(owner, decision, reason));

  /** The owner of a business that waits for review. */
  async function applicant(changes?: Partial<BusinessForm>) {
    const [owner, form] = [await person('Đặng Quốc Bảo'), companyForm(changes)];
    await server.ok('saveBusiness', form, owner);
    return { ...owner, form };
  }

  return {
    ...shop,
    person,
    companyForm,
    verdictOn,
    decide,
    applicant,

    /** The owner of an approved business. */
    async company(changes?: Partial<BusinessForm>) {
      const owner = await applicant(changes);
      await decide(owner, 'approve');
      return owner;
    },

    async colleague(owner: User) {
      const user = await person('Hồ Kim Oanh');
      const { register_key } = await createRegisterKey(context, owner.id);
      await joinBusiness(context, user.id, register_key);
      return user;
    },

    async postJob({ id }: User, changes: Partial<NewListing> = {}) {
      const kind = { category_id: CATEGORY.job, subcategory_id: CATEGORY.jobDescription };
      const job = { ...kind, title: 'Tuyển thợ điện', attributes: { job_type: 13 }, phone: null };
      return found((await server.publish({ ...job, user_id: id, ...changes }))[0]);
    },

    /** Someone with a profile, findable unless `changes` say otherwise. */
    async seeker(changes: Partial<SeekerProfileInput> & { is_findable?: boolean } = {}) {
      const { full_name = SAMPLE_SEEKER_PROFILE.full_name } = changes;
      const user = await person(full_name);
      const profile = { ...SAMPLE_SEEKER_PROFILE, phone: user.phone, is_findable: true };
      await server.ok('saveSeekerProfile', { ...profile, ...changes }, user);
      const isOwn = eq(seekerProfiles.user_id, user.id);
      const { id } = found((await context.db().select().from(seekerProfiles).where(isOwn))[0]);
      return { ...user, full_name, candidate_id: id };
    },

    /** Answers the application's id. */
    async apply(seeker: User, classified_id: number): Promise<number> {
      const input = { classified_id, cv_status: CV_STATUS.saved };
      return Object(await server.ok('applyToJob', input, seeker)).id;
    },

    /** The input of `buyBasket` for a seeker's contact. */
    contactOrder: (buyer: User, { candidate_id }: { candidate_id: number }) =>
      shop.order(buyer, { items: [{ service_id: SERVICE.buyCandidate, candidate_id }] }),

    /** Newest first. */
    notificationsOf: async (user: User) =>
      Object(await server.ok('getNotifications', {}, user)).items,

    /** `ok` or the refusal's code for each of calls that run at once, sorted. */
    async outcomesOf(calls: ReturnType<Server['call']>[]): Promise<string[]> {
      const answers = await Promise.all(calls);
      return answers.map(({ status, body }) => (status === 200 ? 'ok' : Object(body).code)).sort();
    },
  };
}
