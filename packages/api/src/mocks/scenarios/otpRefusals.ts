import { ACCOUNT_FAILURE_CODE, formatWait, OTP, OTP_FAILURE_CODE } from '@chophien/domain';
import { refusal } from '../mock';

const broken = (code: string, message: string) => refusal(400, { code, message });

const tooSoon = (reason: string, waitMs: number) =>
  refusal(429, { message: `${reason} Bạn hãy thử lại sau ${formatWait(waitMs)}.` });

const GET_ANOTHER = 'Bạn hãy lấy mã mới.';

export const OTP_REFUSALS = {
  phoneTaken: () =>
    broken(OTP_FAILURE_CODE.phoneTaken, 'Số điện thoại này đã có tài khoản. Bạn hãy đăng nhập.'),
  phoneUnknown: () =>
    broken(ACCOUNT_FAILURE_CODE.phoneUnknown, 'Số điện thoại này chưa có tài khoản.'),
  wrong: (triesLeft: number) =>
    broken(OTP_FAILURE_CODE.wrong, `Mã xác thực không đúng. Bạn còn ${triesLeft} lần thử.`),
  locked: () =>
    broken(OTP_FAILURE_CODE.locked, `Bạn đã nhập sai ${OTP.maxTries} lần. ${GET_ANOTHER}`),
  expired: () =>
    broken(OTP_FAILURE_CODE.expired, `Mã xác thực đã hết hạn hoặc đã được dùng. ${GET_ANOTHER}`),
  proofInvalid: () =>
    broken(
      OTP_FAILURE_CODE.proofInvalid,
      `Lượt xác thực đã hết hạn hoặc đã được dùng. ${GET_ANOTHER}`,
    ),
  justSent: (waitMs: number) => tooSoon('Mã xác thực vừa được gửi.', waitMs),
  hourlyLimit: (waitMs: number) =>
    tooSoon(`Bạn đã nhận đủ ${OTP.sendsPerHour} mã xác thực trong một giờ.`, waitMs),
};
