import type { CallName } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { CV_STATUS } from '@chophien/domain';
import { grantAllowance } from '../../modules/promotion';
import { jpegFile } from '../pictures';
import { samplePosting } from '../postings';
import type { Input } from '../requests';
import { sellersOn } from '../sellers';
import { answerOf, changing, type Preparation, type Preparations } from './prepare';
import { rowsIn } from './related';
import type { User, World } from './world';

const TAX_CODE = '0100109106';

const profileOf = ({ phone }: User) => ({ ...exampleInput('saveSeekerProfile'), phone });

const asAdministrator =
  (inputOf: (world: World) => Input): Preparation =>
  async (world) => ({ user: world.people.administrator, input: inputOf(world) });

/** The same caller makes another call with the same example first. */
const after =
  (first: CallName, role: keyof World['people'] = 'owner'): Preparation =>
  async (world, example) => {
    const user = world.people[role];
    await world.ok(first, { ...exampleInput(first), ...example }, user);
    return { user };
  };

const holding =
  (kind: 'push_up' | 'vip_day'): Preparation =>
  async ({ context, people }) => {
    await grantAllowance(context, { userId: people.owner.id, kind, count: 5, key: 'gift' });
    return {};
  };

async function wholePosting(world: World) {
  const file = await jpegFile(40, 30);
  const { id } = await answerOf(world, 'uploadPhoto', { file }, world.people.owner);
  return { ...samplePosting(), images: [id] };
}

const waitingListing: Preparation = async (world) => {
  const { owner, administrator } = world.people;
  const { id, version } = await sellersOn(world).post(owner, { title: 'Xe tặng kèm vape' });
  return { user: administrator, input: { id, version } };
};

const application = ({ jobId, people }: World) => ({
  classified_id: jobId,
  cv_status: CV_STATUS.fresh,
  profile: profileOf(people.owner),
  save_profile: true,
});

const receivedApplication: Preparation = async (world) => {
  const { owner, recruiter } = world.people;
  const { id } = await answerOf(world, 'applyToJob', application(world), owner);
  return { user: recruiter, input: { id } };
};

async function findableSeeker(world: World) {
  const { owner } = world.people;
  await world.ok('saveSeekerProfile', { ...profileOf(owner), is_findable: true }, owner);
  return {};
}

async function waitingBusiness(world: World) {
  const { owner, administrator } = world.people;
  await world.ok('saveBusiness', { ...exampleInput('saveBusiness'), tax_code: TAX_CODE }, owner);
  const rows = rowsIn(await world.ok('getReviewedBusinesses', {}, administrator));
  const id = rows.find(({ tax_code }) => tax_code === TAX_CODE)?.id;
  const { version } = await answerOf(world, 'getReviewedBusiness', { id }, administrator);
  return { user: administrator, input: { id, version } };
}

/** Listings, money, jobs and the back office, each in the state that the call needs. */
export const MARKET_PREPARATIONS: Preparations = {
  createListing: async (world) => ({ input: await wholePosting(world) }),
  updateListing: async (world) => ({ input: await wholePosting(world) }),
  showListing: after('hideListing'),
  undeleteListing: after('deleteListing'),
  pushUpNow: holding('push_up'),
  spendVipDays: holding('vip_day'),
  approveListing: waitingListing,
  rejectListing: waitingListing,
  addBannedWord: asAdministrator(() => ({ term: 'hàng nhái lậu' })),
  createCampaign: asAdministrator(() => ({ code: 'MOITINH' })),
  findPayer: asAdministrator(({ people }) => ({ phone: people.owner.phone })),
  removeVatRate: after('setVatRate', 'administrator'),
  createDeposit: changing({ invoice_id: undefined }),
  async transferToMembers(world) {
    const user = world.people.agent;
    const members = rowsIn(await world.ok('getCompactMembers', {}, user));
    return { user, input: { members: members.map(({ id }) => ({ user_id: id, amount: 10_000 })) } };
  },

  saveSeekerProfile: async ({ people }) => ({ input: profileOf(people.owner) }),
  setSeekerFindable: findableSeeker,
  applyToJob: async (world) => ({ input: application(world) }),
  getReceivedApplication: receivedApplication,
  markApplicationRead: receivedApplication,
  setApplicationStatus: receivedApplication,
  async getCandidate(world) {
    await findableSeeker(world);
    const user = world.people.recruiter;
    return { user, input: { id: rowsIn(await world.ok('searchCandidates', {}, user))[0]?.id } };
  },

  saveBusiness: changing({ tax_code: TAX_CODE }),
  decideBusiness: waitingBusiness,
  async joinBusiness(world) {
    const { register_key } = await answerOf(world, 'createRegisterKey', {}, world.people.recruiter);
    return { input: { register_key } };
  },
};
