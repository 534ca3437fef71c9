import { getLoginInfo, getSelf, logIn, logOut } from '@chophien/api';
import { MESSAGES, PATH, retryDelay, sessionMachine, withReturnUrl } from '@chophien/domain';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import { expect } from 'storybook/test';
import { putTokenAside, readCredentials, readToken } from '../../account/tokens';
import type { Flow } from '../harness/flow';
import { type FlowStory, flowMeta } from '../harness/flowMeta';
import { field, follow, isAt, main, press, sees, seesBusy, seesToast } from '../harness/steps';
import { pin } from '../harness/toolbar';
import { logInAs } from './accountSteps';

const meta = {
  ...flowMeta({
    machine: sessionMachine,
    address: PATH.account,
    summary:
      "Knows who is logged in, on every page. Only the server's refusal of a token ends a login: an outage keeps it and tries again. When a login ends, the page is loaded anew.",
  }),
  title: 'Flows/Session',
  tags: ['autodocs', 'machine:session'],
};
export default meta;

const LOGIN_AND_BACK = withReturnUrl(PATH.login, PATH.account);

/** The account page, for whoever the toolbar says and over its network. */
export const Explore: FlowStory = {};

/** A guest is sent from a protected page to log in, and comes back to it. */
export const LogIn: FlowStory = {
  tags: [
    'reaches:starting',
    'reaches:guest',
    'reaches:authorized.loading',
    'reaches:authorized.ready',
  ],
  globals: pin('guest'),
  async play({ flow }) {
    await isAt(flow, LOGIN_AND_BACK);
    await sees(MESSAGES.notLoggedIn);
    const answer = flow.server.network.hold(logIn);
    await logInAs();
    await seesBusy('Đăng nhập');
    answer.release();
    await sees(SAMPLE_SELF.full_name);
    await isAt(flow, PATH.account);
  },
};

/** The refusal is named, and the phone stays as typed. */
export const WrongPassword: FlowStory = {
  tags: ['reaches:guest'],
  globals: pin('guest'),
  async play() {
    await logInAs({ password: 'khong-phai-mat-khau' });
    await sees('Số điện thoại hoặc mật khẩu không đúng.');
    await expect(await field('Số điện thoại')).toHaveValue(SAMPLE_SELF.phone);
  },
};

/** Without a connection, logging in says so. */
export const LogInOffline: FlowStory = {
  tags: ['reaches:guest'],
  globals: pin('guest', 'offline'),
  async play() {
    await logInAs();
    await sees(MESSAGES.offline);
  },
};

/** The token is forgotten, the page reloads, and the login page says why. */
export const ExpiredToken: FlowStory = {
  tags: ['reaches:authorized.loading', 'reaches:guest'],
  globals: pin('expired'),
  async play({ flow }) {
    await sees(MESSAGES.sessionExpired);
    await isAt(flow, LOGIN_AND_BACK);
    await expect(flow.tab.page().number).toBe(2);
    await expect(readToken(flow.storage)).toBeNull();
  },
};

/** The account cannot be loaded, and the login is kept. */
export const ServerDown: FlowStory = {
  tags: ['reaches:authorized.unreachable'],
  globals: pin('user', 'serverErrors'),
  async play({ flow }) {
    await sees(MESSAGES.generalError);
    await expect(readToken(flow.storage)).not.toBeNull();
  },
};

/** "Thử lại" fails once more; the next try comes by itself and works. */
export const ServerRecovers: FlowStory = {
  tags: ['reaches:authorized.unreachable', 'reaches:authorized.ready'],
  globals: pin('user', 'serverErrors'),
  async play({ flow }) {
    await sees(MESSAGES.generalError);
    const answers = [getSelf, getLoginInfo].map(flow.server.network.hold);
    await press('Thử lại');
    await sees('Đang kiểm tra đăng nhập');
    for (const answer of answers) answer.release();
    await sees(MESSAGES.generalError);

    flow.setNetwork('normal');
    flow.skip(retryDelay(2));
    await sees(SAMPLE_SELF.full_name);
  },
};

/** The account loads as soon as the connection is back. */
export const BackOnline: FlowStory = {
  tags: ['reaches:authorized.unreachable', 'reaches:authorized.ready'],
  globals: pin('user', 'offline'),
  async play({ flow }) {
    await sees(MESSAGES.offline);
    flow.setNetwork('normal');
    await sees(SAMPLE_SELF.full_name);
  },
};

/** The server revokes the token, and the home page loads for a guest. */
export const LogOut: FlowStory = {
  tags: ['reaches:loggingOut', 'reaches:guest'],
  globals: pin('user'),
  async play({ flow }) {
    const answer = flow.server.network.hold(logOut);
    await follow('Đăng xuất');
    await sees('Đang đăng xuất');
    answer.release();
    await seesToast(MESSAGES.loggedOut);
    await isAt(flow, PATH.home);
    await expect(flow.server.accounts.sessionCount()).toBe(0);
  },
};

/** This browser forgets the token even when the server cannot be told. */
export const LogOutUnconfirmed: FlowStory = {
  tags: ['reaches:loggingOut'],
  globals: pin('user'),
  async play({ flow }) {
    flow.server.network.setFor(logOut, 'offline');
    await follow('Đăng xuất');
    await seesToast('máy chủ chưa xác nhận được');
    await expect(readToken(flow.storage)).toBeNull();
  },
};

/** A login in another tab reaches this one, and so does the logout. */
export const OtherTab: FlowStory = {
  tags: ['reaches:authorized.ready', 'reaches:guest'],
  globals: pin('guest'),
  async play({ flow }) {
    await isAt(flow, LOGIN_AND_BACK);
    flow.otherTab.logIn();
    await sees(SAMPLE_SELF.full_name);
    flow.otherTab.logOut();
    await sees(MESSAGES.loggedOut);
    await expect(main().queryByText(SAMPLE_SELF.full_name)).toBeNull();
  },
};

/** As "Đổi tài khoản" leaves things. */
const remember = ({ storage }: Flow) => putTokenAside(storage, readToken(storage));

/** An account that was switched away from is resumed without its password. */
export const RememberedAccount: FlowStory = {
  tags: ['reaches:guest', 'reaches:authorized.ready'],
  globals: pin('user'),
  args: { prepare: remember },
  async play({ flow }) {
    await press(/Tiếp tục với/);
    await sees(SAMPLE_SELF.full_name);
    await expect(flow.server.accounts.sessionCount()).toBe(1);
  },
};

/** One that has been logged out elsewhere leaves the list, and says so. */
export const RememberedAccountEnded: FlowStory = {
  tags: ['reaches:guest'],
  globals: pin('expired'),
  args: { prepare: remember },
  async play({ flow }) {
    await press(/Tiếp tục với/);
    await seesToast('Tài khoản này đã bị đăng xuất');
    await expect(readCredentials(flow.storage)).toEqual([]);
  },
};
