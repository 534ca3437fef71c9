import {
  composeSeekerDescriptions,
  DAY_MS,
  HOUR_MS,
  READINESS,
  type SeekerProfileInput,
  vietnamYear,
} from '@chophien/domain';
import {
  createRandom,
  pickName,
  type Random,
  SAMPLE_SEEKER_PROFILE,
} from '@chophien/domain/samples';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { saveSeekerProfile } from '../seeker';
import { fillApplications } from './applications';
import type { Demo } from './demo';
import { SEEKER } from './logins';
import { TRADES, type Trade } from './trades';

const FIRST_PHONE = 900_830_000;
const MILLION = 1_000_000;

/** Findable seekers in each trade. The first four trades also get one who is not. */
const FINDABLE_ROUNDS = 3;
const HIDDEN_COUNT = 4;

const HO_CHI_MINH = 79;
/** Hà Nội, Đà Nẵng, Bình Dương, Cần Thơ and Hải Phòng. */
const OTHER_CITIES = [1, 1, 48, 74, 92, 31];

/** The years that each choice of `experience` stands for. */
const YEARS_WORKED = [0, 1, 2, 4, 9];

function planProfile(random: Random, trade: Trade, index: number, year: number) {
  const { title, job_types, contract_type, pay, past, strength } = trade;
  const experience = random.int(1, YEARS_WORKED.length);
  const years = YEARS_WORKED[experience - 1] ?? 0;
  const wishes = {
    title,
    job_types,
    experience,
    education: Math.min(trade.education + random.int(0, 1), 5),
    readiness: random.chance(0.7) ? READINESS.readyNow : READINESS.needsTime,
  };
  const suggested = random.pick(composeSeekerDescriptions(wishes));
  const isLocal = index % TRADES.length < HIDDEN_COUNT || random.chance(0.25);

  return {
    ...wishes,
    full_name: pickName(random),
    phone: `0${FIRST_PHONE + index}`,
    birth_year: year - 22 - years - random.int(0, years * 2),
    contract_type,
    city_id: isLocal ? HO_CHI_MINH : random.pick(OTHER_CITIES),
    salary: random.chance(0.8) ? Math.round(pay * (1 + years / 10)) * MILLION : null,
    work_history: years > 0 ? `${year - years} - ${year}: ${past}.` : '',
    description: years > 1 ? `${strength} ${suggested}` : suggested,
  } satisfies SeekerProfileInput;
}

export async function fillSeekers(context: Context, demo: Demo): Promise<void> {
  const random = createRandom(8);
  const ago = (ms: number) => ({ ...context, now: () => context.now() - ms });
  const findableCount = FINDABLE_ROUNDS * TRADES.length;
  const profiles = Array.from({ length: findableCount + HIDDEN_COUNT }, (_, index) =>
    planProfile(random, found(TRADES[index % TRADES.length]), index, vietnamYear(context.now())),
  );

  const created_at = new Date(ago(70 * DAY_MS).now());
  const accounts = await context
    .db()
    .insert(users)
    .values(profiles.map(({ full_name, phone }) => ({ full_name, phone, created_at })))
    .returning({ id: users.id, phone: users.phone });

  const seekers = [];
  for (const [index, profile] of profiles.entries()) {
    const { id } = found(accounts.find(({ phone }) => phone === profile.phone));
    const is_findable = index < findableCount;
    await saveSeekerProfile(ago(random.int(2, 40 * 24) * HOUR_MS), id, { ...profile, is_findable });
    seekers.push({ id, job_type: found(profile.job_types[0]) });
  }

  const { location: _location, ...sample } = SAMPLE_SEEKER_PROFILE;
  const { full_name, phone } = SEEKER;
  const own = { ...sample, full_name, phone, is_findable: true };
  await saveSeekerProfile(ago(12 * DAY_MS), demo.seekerId, own);

  await fillApplications(context, demo, seekers);
}
