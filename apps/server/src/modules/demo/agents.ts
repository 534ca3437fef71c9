import { decideAgency as decideCall } from '@chophien/api/contract';
import { AGENCY, type AgencyForm, DAY_MS } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import {
  acceptInvite,
  acceptUpgrade,
  agentInvites,
  askToUpgrade,
  decideAgency,
  invite,
  rejectInvite,
  updateMember,
} from '../agent';
import { recordAction } from '../audit';
import { fillAgentListings } from './agentListings';
import type { Demo } from './demo';
import { MEMBER, REGULAR } from './logins';

const FIRST_PHONE = 900_820_000;
const ACCOUNT_DAYS = 400;

interface Request extends AgencyForm {
  days: number;
  outcome?: 'approved' | 'rejected' | 'active';
  reason?: string;
}

const OWN_AGENCY: Request = {
  name: 'Nhà đất và Xe Hoàng Long',
  description:
    'Môi giới nhà đất và xe đã qua sử dụng tại TP. Hồ Chí Minh.\nXem tận nơi, giấy tờ rõ ràng.',
  days: 170,
  outcome: 'active',
};

const RIVAL: Request = {
  name: 'Địa ốc An Phú Gia',
  description: 'Căn hộ và nhà phố khu Đông.',
  days: 60,
  outcome: 'active',
};

const OTHERS: Record<string, Request> = {
  'Dương Văn Tín': { name: 'Xe máy Tín Phát', description: 'Ba cửa hàng ở Biên Hòa.', days: 2 },
  'Lý Mỹ Duyên': { name: 'Nội thất Duyên Mộc', description: 'Sáu nhân viên bán hàng.', days: 1 },
  'Tạ Quang Vinh': { name: 'Ô tô Vinh Quang', description: '', days: 4, outcome: 'approved' },
  'Cao Đức Thịnh': {
    name: 'Chợ Phiên chính hãng',
    description: '',
    days: 9,
    outcome: 'rejected',
    reason: 'Tên đại lý dễ gây nhầm với Chợ Phiên. Bạn hãy chọn tên khác.',
  },
};

const MEMBERS = [
  { name: 'Trần Minh Khoa', label: 'Thủ Đức', days: 145, spending_limit: null },
  { name: 'Phan Thị Yến', label: 'Ô tô', days: 80, spending_limit: 2_000_000 },
  { name: 'Huỳnh Tấn Lộc', label: '', days: 12, spending_limit: 1_500_000 },
];

const daysAgo = (context: Context, days: number) => ({
  ...context,
  now: () => context.now() - days * DAY_MS,
});

async function ask(context: Context, actorId: number, id: number, request: Request) {
  const { days, outcome, reason, ...form } = request;
  const { requested_at } = await askToUpgrade(daysAgo(context, days), id, form);
  if (!outcome) return;

  const nextDay = daysAgo(context, days - 1);
  const input = { id, requested_at, approve: outcome !== 'rejected', reason };
  const output = await decideAgency(nextDay, actorId, input);
  await recordAction(nextDay, { actorId, call: decideCall, input, output });
  if (outcome === 'active') await acceptUpgrade(nextDay, id);
}

export async function fillAgents(context: Context, demo: Demo): Promise<void> {
  const { agentId, memberId, moderatorId } = demo;
  const created_at = new Date(daysAgo(context, ACCOUNT_DAYS).now());
  let added = 0;

  async function addUser(full_name: string) {
    const phone = `0${FIRST_PHONE + added++}`;
    const [row] = await context
      .db()
      .insert(users)
      .values({ full_name, phone, created_at })
      .returning();
    return { id: found(row).id, phone };
  }

  async function link(user: { id: number; phone: string }, terms: (typeof MEMBERS)[number]) {
    const { label, days, spending_limit } = terms;
    const then = daysAgo(context, days);
    const sent = await invite(then, agentId, { phone: user.phone, label });
    await acceptInvite(then, user.id, sent.id);
    await updateMember(then, agentId, { user_id: user.id, label, spending_limit });
    return user.id;
  }

  await context
    .db()
    .update(users)
    .set({ created_at })
    .where(inArray(users.id, [agentId, memberId]));
  await ask(context, moderatorId, agentId, OWN_AGENCY);

  const terms = { name: MEMBER.full_name, label: 'Quận 7', days: 150, spending_limit: 3_000_000 };
  const memberIds = [await link({ ...MEMBER, id: memberId }, terms)];
  for (const each of MEMBERS) memberIds.push(await link(await addUser(each.name), each));
  await fillAgentListings(context, demo, memberIds);

  const unwilling = await addUser('Vũ Hải Đăng');
  const refused = await invite(daysAgo(context, 5), agentId, { ...unwilling, label: 'Anh Đăng' });
  await rejectInvite(daysAgo(context, 4), unwilling.id, refused.id);
  // Stored directly, so that the seller's notifications stay about selling.
  const sentAt = daysAgo(context, 1).now();
  await context
    .db()
    .insert(agentInvites)
    .values({
      agent_id: agentId,
      phone: REGULAR.phone,
      label: 'Bình Thạnh',
      status: 'pending',
      created_at: new Date(sentAt),
      expires_at: new Date(sentAt + AGENCY.inviteDays * DAY_MS),
    });

  const rival = await addUser('Đinh Công Phú');
  await ask(context, moderatorId, rival.id, RIVAL);
  await invite(daysAgo(context, 2), rival.id, { phone: MEMBER.phone, label: '' });

  for (const [owner, request] of Object.entries(OTHERS)) {
    await ask(context, moderatorId, (await addUser(owner)).id, request);
  }
}
