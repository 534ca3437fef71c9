import { addFavorite, getFavoriteIds, mergeFavorites } from '@chophien/api';
import {
  favoritesMachine,
  GUEST_FAVORITES_FULL,
  GUEST_FAVORITES_LIMIT,
  MESSAGES,
  PATH,
  retryDelay,
} from '@chophien/domain';
import { expect } from 'storybook/test';
import { readGuestFavorites } from '../../favorite/createFavorites';
import { type FlowStory, flowMeta } from '../harness/flowMeta';
import { eventually, follow, press, sees, seesToast, settled } from '../harness/steps';
import { pin } from '../harness/toolbar';
import { logInAs } from './accountSteps';
import { FIRST, pressHeart, SECOND, saveAsGuest, seesHeart } from './favoriteSteps';

const meta = {
  ...flowMeta({
    machine: favoritesMachine,
    address: PATH.home,
    summary:
      "Keeps the saved listings: a guest's in the browser, an account's on the server. A heart changes at once, and changes back if the server refuses. Logging in merges the guest's list.",
  }),
  title: 'Flows/Favorites',
  tags: ['autodocs', 'machine:favorites'],
};
export default meta;

/** The home page, for whoever the toolbar says and over its network. */
export const Explore: FlowStory = {};

/** A guest's favorite is still there after a reload. */
export const GuestSaves: FlowStory = {
  tags: ['reaches:starting', 'reaches:guest'],
  globals: pin('guest'),
  async play({ flow }) {
    await pressHeart(FIRST);
    await seesToast(MESSAGES.favoriteAdded);
    flow.tab.host.replace(PATH.favorites);
    await sees('Tin bạn lưu chỉ nằm trên thiết bị này');
    await seesHeart(FIRST, { saved: true });
  },
};

/** At the limit, a guest is asked to log in. */
export const GuestListFull: FlowStory = {
  tags: ['reaches:guest'],
  globals: pin('guest'),
  args: {
    prepare: (flow) =>
      saveAsGuest(
        flow,
        Array.from({ length: GUEST_FAVORITES_LIMIT }, (_, index) => index + 1),
      ),
  },
  async play() {
    await pressHeart(FIRST);
    await seesToast(GUEST_FAVORITES_FULL);
    await seesHeart(FIRST, { saved: false });
  },
};

/** What a guest saved joins what the account had. */
export const MergeOnLogin: FlowStory = {
  tags: ['reaches:guest', 'reaches:account.syncing', 'reaches:account.idle'],
  globals: pin('guest'),
  args: { address: PATH.favorites, prepare: (flow) => saveAsGuest(flow, [FIRST.id]) },
  async play({ flow }) {
    flow.server.favorites.save([SECOND.id]);
    await follow('Đăng nhập');
    await logInAs();
    await seesHeart(FIRST, { saved: true });
    await seesHeart(SECOND, { saved: true });
    await expect(readGuestFavorites(flow.storage)).toEqual([]);
  },
};

/** Hearts change before the server answers, and the changes reach it in order. */
export const AccountSaves: FlowStory = {
  tags: ['reaches:account.saving', 'reaches:account.idle'],
  globals: pin('user'),
  async play({ flow }) {
    const answer = flow.server.network.hold(addFavorite);
    for (const listing of [FIRST, SECOND, FIRST]) await pressHeart(listing);
    await seesHeart(FIRST, { saved: false });
    await seesHeart(SECOND, { saved: true });
    answer.release();
    await seesToast(MESSAGES.favoriteRemoved);
    await expect(flow.server.favorites.idsOf()).toEqual([SECOND.id]);
  },
};

/** The heart changes back, and the cause is named. */
export const SaveFails: FlowStory = {
  tags: ['reaches:account.saving'],
  globals: pin('user'),
  async play({ flow }) {
    await settled(flow);
    flow.setNetwork('offline');
    await pressHeart(FIRST);
    await seesToast(MESSAGES.offline);
    await seesHeart(FIRST, { saved: false });
  },
};

/** A listing that was deleted meanwhile cannot be saved. */
export const ListingGone: FlowStory = {
  tags: ['reaches:account.saving'],
  globals: pin('user'),
  async play({ flow }) {
    flow.server.listings.remove(FIRST.id);
    await pressHeart(FIRST);
    await seesToast(MESSAGES.notFound);
    await seesHeart(FIRST, { saved: false });
  },
};

/** While the account's list cannot be loaded, hearts are refused. It is tried again by itself. */
export const ListUnreachable: FlowStory = {
  tags: ['reaches:account.unreachable', 'reaches:account.syncing'],
  globals: pin('user'),
  args: { prepare: ({ server }) => server.network.setFor(getFavoriteIds, 'serverErrors') },
  async play({ flow }) {
    flow.server.favorites.save([SECOND.id]);
    await eventually(() => expect(flow.trace.active()).toEqual(['account.unreachable']));
    await pressHeart(FIRST);
    await seesToast(MESSAGES.generalError);
    flow.setNetwork('normal');
    flow.skip(retryDelay(1));
    await seesHeart(SECOND, { saved: true });
    await seesHeart(FIRST, { saved: false });
  },
};

/** The saved page shows the failure, not half a list, and "Thử lại" finishes the merge. */
export const MergeFails: FlowStory = {
  tags: ['reaches:account.unreachable', 'reaches:account.idle'],
  globals: pin('user'),
  args: {
    address: PATH.favorites,
    prepare(flow) {
      saveAsGuest(flow, [FIRST.id]);
      flow.server.network.setFor(mergeFavorites, 'serverErrors');
    },
  },
  async play({ flow }) {
    await sees('Không tải được tin đã lưu');
    flow.setNetwork('normal');
    await press('Thử lại');
    await seesHeart(FIRST, { saved: true });
  },
};

/** The list loads as soon as the connection is back. */
export const BackOnline: FlowStory = {
  tags: ['reaches:account.unreachable', 'reaches:account.idle'],
  globals: pin('user', 'offline'),
  args: { address: PATH.favorites },
  async play({ flow }) {
    flow.server.favorites.save([FIRST.id]);
    await sees(MESSAGES.offline);
    flow.setNetwork('normal');
    await seesHeart(FIRST, { saved: true });
  },
};

/** The next person at this browser sees none of the account's favorites. */
export const GoneAfterLogout: FlowStory = {
  tags: ['reaches:account.idle', 'reaches:guest'],
  globals: pin('user'),
  args: { address: PATH.favorites, prepare: ({ server }) => server.favorites.save([FIRST.id]) },
  async play({ flow }) {
    await seesHeart(FIRST, { saved: true });
    flow.otherTab.logOut();
    await sees('Bạn chưa lưu tin nào');
  },
};
