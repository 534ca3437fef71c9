import { sendOtp, verifyOtp } from '@chophien/api';
import { MESSAGES, OTP, otpMachine, PATH, SECOND_MS, withReturnUrl } from '@chophien/domain';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import { expect } from 'storybook/test';
import { type FlowStory, flowMeta } from '../harness/flowMeta';
import { field, fill, find, isAt, press, sees, seesBusy, settled } from '../harness/steps';
import { pin } from '../harness/toolbar';
import { logInAs } from './accountSteps';
import {
  askForCode,
  enterCode,
  enterSentCode,
  NEW_USER,
  submitPhone,
  submitProfile,
} from './otpSteps';

const meta = {
  ...flowMeta({
    machine: otpMachine,
    address: withReturnUrl(PATH.register, PATH.account),
    summary:
      'Proves that a person holds a phone, in order to register, log in or reset a password. It ends with a proof that one later call can spend. The Machine panel shows the last code that was sent.',
  }),
  title: 'Flows/OTP',
  tags: ['autodocs', 'machine:otp'],
};
export default meta;

const VERIFIED = 'đã được xác thực';

/** The registration page, over the toolbar's network. Somebody who is logged in is sent on. */
export const Explore: FlowStory = {};

/** A phone, its code, a name and a password make an account that is logged in. */
export const Register: FlowStory = {
  tags: [
    'reaches:enteringPhone',
    'reaches:sending',
    'reaches:enteringCode',
    'reaches:verifying',
    'reaches:verified',
  ],
  globals: pin('guest'),
  async play({ flow }) {
    const sending = flow.server.network.hold(sendOtp);
    await submitPhone('+84 912 345 678');
    await seesBusy('Nhận mã xác thực');
    sending.release();
    await expect(await find('button', `Gửi lại (${OTP.resendSeconds} giây)`)).toBeDisabled();

    const verifying = flow.server.network.hold(verifyOtp);
    await enterSentCode(flow);
    await seesBusy('Xác nhận');
    verifying.release();

    await submitProfile();
    await isAt(flow, PATH.account);
    await sees(NEW_USER.name);
  },
};

/** It is refused beside its field, and nothing is sent. */
export const NotAPhone: FlowStory = {
  tags: ['reaches:enteringPhone'],
  globals: pin('guest'),
  async play({ flow }) {
    await submitPhone('12345');
    await sees('Số điện thoại không đúng');
    await expect(flow.trace.reached.has('sending')).toBe(false);
  },
};

/** A phone that has an account is offered the login page. */
export const PhoneTaken: FlowStory = {
  tags: ['reaches:sending'],
  globals: pin('guest'),
  async play() {
    await submitPhone(SAMPLE_SELF.phone);
    await sees('Số điện thoại này đã có tài khoản');
    await expect(await find('link', 'Đăng nhập vào tài khoản đã có')).toBeVisible();
  },
};

/** After five codes in an hour, the wait is named. */
export const RateLimited: FlowStory = {
  tags: ['reaches:sending'],
  globals: pin('guest'),
  async play({ flow }) {
    for (let sent = 0; sent < OTP.sendsPerHour; sent++) flow.server.otp.sendCode(NEW_USER.phone);
    await submitPhone();
    await sees(/đã nhận đủ 5 mã xác thực trong một giờ. Bạn hãy thử lại sau \d+/);
  },
};

/** No code can be asked for, and the phone stays as typed. */
export const Offline: FlowStory = {
  tags: ['reaches:sending'],
  globals: pin('guest', 'offline'),
  async play() {
    await submitPhone();
    await sees(MESSAGES.offline);
    await expect(await field('Số điện thoại')).toHaveValue(NEW_USER.phone);
  },
};

/** The tries that are left are named. */
export const WrongCode: FlowStory = {
  tags: ['reaches:verifying', 'reaches:enteringCode'],
  globals: pin('guest'),
  async play() {
    await askForCode();
    await enterCode('000000');
    await sees('Mã xác thực không đúng. Bạn còn 4 lần thử.');
  },
};

/** After five wrong tries even the right code is refused. */
export const Locked: FlowStory = {
  tags: ['reaches:verifying'],
  globals: pin('guest'),
  async play({ flow }) {
    await askForCode();
    for (let left = OTP.maxTries - 1; left >= 0; left--) {
      await enterCode(`00000${left}`);
      await sees(left > 0 ? `Bạn còn ${left} lần thử` : 'Bạn đã nhập sai 5 lần');
    }
    await enterSentCode(flow);
    await settled(flow);
    await sees('Bạn đã nhập sai 5 lần');
  },
};

/** A code that is five minutes old is refused, and a new one works. */
export const ExpiredCode: FlowStory = {
  tags: ['reaches:resending', 'reaches:verified'],
  globals: pin('guest'),
  async play({ flow }) {
    await askForCode();
    flow.skip(OTP.lifetimeSeconds * SECOND_MS);
    await enterSentCode(flow);
    await sees('Mã xác thực đã hết hạn');
    await press('Gửi lại mã');
    await find('button', `Gửi lại (${OTP.resendSeconds} giây)`);
    await enterSentCode(flow);
    await sees(VERIFIED);
  },
};

/** The failure is named, and the first code still works. */
export const ResendFails: FlowStory = {
  tags: ['reaches:resending'],
  globals: pin('guest'),
  async play({ flow }) {
    await askForCode();
    flow.skip(OTP.resendSeconds * SECOND_MS);
    flow.server.network.setFor(sendOtp, 'serverErrors');
    await press('Gửi lại mã');
    await sees(MESSAGES.generalError);
    await enterSentCode(flow);
    await sees(VERIFIED);
  },
};

/** Coming back to the same phone sends no second code. Another phone gets its own. */
export const ChangePhone: FlowStory = {
  tags: ['reaches:enteringPhone', 'reaches:enteringCode'],
  globals: pin('guest'),
  async play({ flow }) {
    await askForCode();
    for (const phone of [NEW_USER.phone, '0987654321']) {
      await press('Đổi số khác');
      await askForCode(phone);
    }
    await sees(/0987\s654\s321/);
    await expect(flow.server.otp.outbox()).toHaveLength(2);
  },
};

/** A proof that has expired leads back to the code, and the name is still there afterwards. */
export const ProofRefused: FlowStory = {
  tags: ['reaches:verified', 'reaches:resending'],
  globals: pin('guest'),
  async play({ flow }) {
    await askForCode();
    await enterSentCode(flow);
    await sees(VERIFIED);
    flow.skip(OTP.proofLifetimeSeconds * SECOND_MS);
    await submitProfile();
    await sees('Lượt xác thực đã hết hạn');
    await press('Gửi lại mã');
    await find('button', `Gửi lại (${OTP.resendSeconds} giây)`);
    await enterSentCode(flow);
    await expect(await field('Họ và tên')).toHaveValue(NEW_USER.name);
  },
};

/** A code logs in by itself, and its countdown carries on after a reload. */
export const LogInByCode: FlowStory = {
  tags: ['reaches:enteringCode', 'reaches:verifying'],
  globals: pin('guest'),
  args: { address: `${withReturnUrl(PATH.login, PATH.account)}&method=code` },
  async play({ flow }) {
    await askForCode(SAMPLE_SELF.phone);
    flow.skip(20 * SECOND_MS);
    flow.tab.host.reload();
    await find('button', `Gửi lại (${OTP.resendSeconds - 20} giây)`);
    await settled(flow);
    await enterSentCode(flow);
    await isAt(flow, PATH.account);
    await sees(SAMPLE_SELF.full_name);
  },
};

/** A code allows a new password, which ends this login too. */
export const ResetPassword: FlowStory = {
  tags: ['reaches:verified'],
  globals: pin('user'),
  args: { address: withReturnUrl(PATH.forgotPassword, PATH.account) },
  async play({ flow }) {
    await askForCode(SAMPLE_SELF.phone);
    await enterSentCode(flow);
    await fill('Mật khẩu mới', NEW_USER.password);
    await press('Lưu mật khẩu mới');
    await isAt(flow, withReturnUrl(PATH.login, PATH.account));
    await expect(flow.server.accounts.sessionCount()).toBe(0);
    await logInAs({ password: NEW_USER.password });
    await sees(SAMPLE_SELF.full_name);
  },
};
