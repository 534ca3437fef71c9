import { decideBusiness as decideCall } from '@chophien/api/contract';
import { BUSINESS_TYPE, type BusinessDecision, type BusinessForm, DAY_MS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { recordAction } from '../audit';
import {
  businesses,
  createRegisterKey,
  decideBusiness,
  joinBusiness,
  saveBusiness,
} from '../business';
import { storeLogo } from '../photo';
import type { Demo } from './demo';

const FIRST_PHONE = 900_810_000;

const LOTUS = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256" width="256" height="256">
  <rect width="256" height="256" fill="#0a6b5a"/>
  ${[-64, 64, -32, 32, 0]
    .map(
      (angle) =>
        `<path d="M128 184Q84 124 128 64Q172 124 128 184Z" transform="rotate(${angle} 128 184)" fill="#ffc845" stroke="#0a6b5a" stroke-width="5"/>`,
    )
    .join('')}
</svg>`;

/** The codes are made up, with a right check digit. */
const company = (name: string, tax_code: string, address: string): BusinessForm => ({
  business_type: BUSINESS_TYPE.company,
  name,
  tax_code,
  address,
  website: '',
  description: '',
  logo_id: null,
});

const individual = (name: string, number: string, address: string): BusinessForm => ({
  ...company(name, number, address),
  business_type: BUSINESS_TYPE.individual,
});

const RECRUITERS_COMPANY = {
  ...company(
    'Công ty TNHH Thực phẩm Sen Vàng',
    '9900000016',
    '25 Nguyễn Thị Thập, Phường Tân Hưng, TP. Hồ Chí Minh',
  ),
  website: 'https://senvang.example',
  description:
    'Sen Vàng làm và phân phối thực phẩm sấy từ năm 2012, với hai nhà máy và 180 nhân viên.\n\nChúng tôi đóng đủ bảo hiểm, có cơm trưa và xe đưa đón.',
};

interface Plan {
  form: BusinessForm;
  days: number;
  decision?: BusinessDecision;
  reason?: string;
}

const OTHERS: (Plan & { owner: string })[] = [
  {
    owner: 'Lâm Thị Ba',
    form: individual(
      'Đặc sản Cô Ba Online',
      '000190000001',
      '8 Hai Bà Trưng, Phường Ninh Kiều, Cần Thơ',
    ),
    days: 20,
    decision: 'approve',
  },
  {
    owner: 'Trịnh Văn Khoa',
    form: company('Việc nhẹ lương cao 247', '9900000023', 'Làm việc tại nhà'),
    days: 6,
    decision: 'reject',
    reason: 'Tên không khớp với tên đã đăng ký cho mã số thuế này.',
  },
  {
    owner: 'Đỗ Mạnh Cường',
    form: company(
      'Công ty Cổ phần Vận tải Sông Hàn Xanh',
      '9900000030',
      '112 Bạch Đằng, Phường Hải Châu, Đà Nẵng',
    ),
    days: 2,
  },
  {
    owner: 'Mai Thị Hạnh',
    form: individual(
      'Quán cơm Chị Hạnh',
      '000188000002',
      '41 Trần Duy Hưng, Phường Yên Hòa, Hà Nội',
    ),
    days: 1,
  },
];

const daysAgo = (context: Context, days: number) => ({
  ...context,
  now: () => context.now() - days * DAY_MS,
});

async function submit(context: Context, actorId: number, ownerId: number, plan: Plan) {
  const { form, days, decision, reason } = plan;
  await saveBusiness(daysAgo(context, days), ownerId, form);
  if (!decision) return;

  const [row] = await context
    .db()
    .select()
    .from(businesses)
    .where(eq(businesses.owner_id, ownerId));
  const { id, version } = found(row);
  const input = { id, version, decision, reason };
  const nextDay = daysAgo(context, days - 1);
  const output = await decideBusiness(nextDay, actorId, input);
  await recordAction(nextDay, { actorId, call: decideCall, input, output });
}

async function addUser(context: Context, full_name: string, index: number): Promise<number> {
  const created_at = new Date(daysAgo(context, 90).now());
  const [user] = await context
    .db()
    .insert(users)
    .values({ full_name, phone: `0${FIRST_PHONE + index}`, created_at })
    .returning();
  return found(user).id;
}

export async function fillBusinesses(
  context: Context,
  { recruiterId, moderatorId }: Demo,
): Promise<void> {
  const logo = await storeLogo(
    context,
    recruiterId,
    await sharp(Buffer.from(LOTUS)).png().toBuffer(),
  );
  const form = { ...RECRUITERS_COMPANY, logo_id: logo.id };
  await submit(context, moderatorId, recruiterId, { form, days: 35, decision: 'approve' });

  const earlier = daysAgo(context, 12);
  const { register_key } = await createRegisterKey(earlier, recruiterId);
  await joinBusiness(earlier, await addUser(context, 'Hồ Thị Kim Oanh', 0), register_key);
  await createRegisterKey(daysAgo(context, 1), recruiterId);

  for (const [index, { owner, ...plan }] of OTHERS.entries()) {
    await submit(context, moderatorId, await addUser(context, owner, index + 1), plan);
  }
}
