import { USER_TYPE, type UserTypeId } from '../account/rank';
import type { LoginInfo, Self } from '../account/schemas';
import type { Random } from './random';

export const SAMPLE_SELF: Self = {
  id: 1,
  full_name: 'Nguyễn Minh An',
  phone: '0900000001',
  email: 'minh.an@example.com',
  description: 'Mình bán lại đồ dùng gia đình và xe máy đã qua sử dụng. Xem hàng tại Quận 7.',
  avatar_url: null,
  user_type_id: USER_TYPE.gold,
  created_at: '2023-08-12T02:30:00.000Z',
};

export const SAMPLE_LOGIN_INFO: LoginInfo = {
  roles: ['user'],
  user_type_id: USER_TYPE.gold,
  unread_messages: 0,
  unread_notifications: 0,
};

const FAMILY_NAMES =
  'Nguyễn,Nguyễn,Nguyễn,Trần,Trần,Lê,Phạm,Hoàng,Huỳnh,Phan,Vũ,Võ,Đặng,Bùi,Đỗ,Ngô';
const GIVEN_NAMES =
  'Văn Hùng,Minh Tuấn,Quốc Bảo,Đức Anh,Hoàng Nam,Thanh Tùng,Hữu Phước,Gia Huy,Xuân Trường,Trung Kiên,Công Thành,Tấn Tài,Quang Vinh,Anh Khoa,Thị Lan,Thu Hà,Ngọc Ánh,Thùy Linh,Kim Ngân,Mỹ Duyên,Phương Thảo,Thanh Hương,Hồng Nhung,Bích Ngọc,Khánh Vy,Mai Chi,Diệu Hiền,Bảo Trâm';

export function pickName(random: Random): string {
  return `${random.pick(FAMILY_NAMES.split(','))} ${random.pick(GIVEN_NAMES.split(','))}`;
}

export function pickRank(random: Random): UserTypeId {
  return random.weighted<UserTypeId>([
    [USER_TYPE.basic, 50],
    [USER_TYPE.bronze, 20],
    [USER_TYPE.silver, 14],
    [USER_TYPE.gold, 10],
    [USER_TYPE.platinum, 4],
    [USER_TYPE.diamond, 2],
  ]);
}
