import { createListing, getPostingConfig, uploadPhoto } from '@chophien/api';
import { CATEGORY, MESSAGES, PATH, PHOTO, PHOTO_MESSAGES, postingMachine } from '@chophien/domain';
import { expect, screen, userEvent } from 'storybook/test';
import { type FlowStory, flowMeta } from '../harness/flowMeta';
import { field, fill, find, press, sees, seesBusy } from '../harness/steps';
import { pin } from '../harness/toolbar';
import { logInAs } from './accountSteps';
import { draftAt, TITLE } from './motorbike';
import * as wizard from './postingSteps';

const meta = {
  ...flowMeta({
    machine: postingMachine,
    address: PATH.post,
    summary:
      'Leads a seller through four steps to a listing. Photos upload in the background, and the draft is kept in the browser, where it survives errors, reloads and a new login.',
  }),
  title: 'Flows/Posting',
  tags: ['autodocs', 'machine:posting'],
};
export default meta;

/** The wizard, for whoever the toolbar says and over its network. A guest logs in first. */
export const Explore: FlowStory = {};

/** A motorbike, from its category to the posted listing. */
export const Post: FlowStory = {
  tags: [
    'reaches:editing.category',
    'reaches:editing.details',
    'reaches:editing.pricing',
    'reaches:editing.review',
    'reaches:submitting',
    'reaches:posted',
  ],
  globals: pin('user'),
  async play({ flow }) {
    await press(/^Xe máy/);
    await wizard.pickPhoto();
    await wizard.describeMotorbike();
    await wizard.next();
    await wizard.fillPriceAndPlace();
    await wizard.next();
    await sees('27.000.000');

    const answer = flow.server.network.hold(createListing);
    await wizard.submit();
    await seesBusy('Đăng tin');
    answer.release();
    await wizard.seesPosted();
    await expect(flow.server.posting.posted()).toMatchObject([{ price: 27e6, image_count: 1 }]);
  },
};

/** "Sửa" on the review goes back to a step, and the change is in the review afterwards. */
export const EditFromReview: FlowStory = {
  tags: ['reaches:editing.opening', 'reaches:editing.pricing', 'reaches:editing.review'],
  globals: pin('user'),
  args: draftAt('review'),
  async play() {
    await press(/^Sửa giá/);
    await fill(wizard.PRICE, '25tr5');
    await wizard.next();
    await sees('Xem lại trước khi đăng');
    await sees('25.500.000');
  },
};

/** The step does not end, and the field keeps what was typed. */
export const PriceInLetters: FlowStory = {
  tags: ['reaches:editing.pricing'],
  globals: pin('user'),
  args: draftAt('pricing'),
  async play() {
    await fill(wizard.PRICE, 'rẻ lắm');
    await wizard.next();
    await sees('phải là một số tiền');
    await expect(await field(wizard.PRICE)).toHaveValue('rẻ lắm');
  },
};

/** The category's form cannot be loaded, until "Thử lại". */
export const FormUnavailable: FlowStory = {
  tags: ['reaches:editing.details'],
  globals: pin('user'),
  async play({ flow }) {
    flow.server.network.setFor(getPostingConfig, 'serverErrors');
    await press(/^Xe máy/);
    await sees('Chưa mở được mẫu đăng tin');
    flow.setNetwork('normal');
    await press('Thử lại');
    await expect(await field('Tiêu đề')).toBeVisible();
  },
};

/** Each file is refused with its own cause. */
export const UnusableFiles: FlowStory = {
  tags: ['reaches:editing.details'],
  globals: pin('user'),
  args: draftAt('details'),
  async play() {
    await wizard.pickFiles(
      new File(['%PDF'], 'hop-dong.pdf'),
      new File([new Uint8Array(PHOTO.maxBytes)], 'qua-lon.jpg'),
      new File(['not a picture'], 'doi-ten.png'),
    );
    const { wrongType, tooLarge, unreadable } = PHOTO_MESSAGES;
    for (const cause of [wrongType, tooLarge, unreadable]) await sees(cause);
  },
};

/** Posting waits for a photo that is still on its way. */
export const WaitsForPhotos: FlowStory = {
  tags: ['reaches:awaitingPhotos', 'reaches:posted'],
  globals: pin('user'),
  args: draftAt('details'),
  async play({ flow }) {
    const upload = flow.server.network.hold(uploadPhoto);
    await wizard.pickPhoto();
    await wizard.goOnAndSubmit();
    await seesBusy('Đăng tin');
    await sees('còn 1 ảnh đang tải lên');
    upload.release();
    await wizard.seesPosted();
    await expect(flow.server.posting.posted()).toMatchObject([{ image_count: 2 }]);
  },
};

/** A photo that fails while posting waits leads back to its step, where it is sent again. */
export const UploadFails: FlowStory = {
  tags: ['reaches:awaitingPhotos', 'reaches:editing.details'],
  globals: pin('user'),
  args: draftAt('details'),
  async play({ flow }) {
    const upload = flow.server.network.hold(uploadPhoto);
    await wizard.pickPhoto();
    await wizard.goOnAndSubmit();
    flow.server.network.setFor(uploadPhoto, 'offline');
    upload.release();
    await sees(MESSAGES.offline);

    flow.setNetwork('normal');
    await press('Thử lại xe.png');
    await expect(await find('img', 'Ảnh 2')).toBeVisible();
  },
};

/** The server has cleaned a photo up. The wizard opens its step, and names it. */
export const FieldRefused: FlowStory = {
  tags: ['reaches:submitting', 'reaches:editing.details'],
  globals: pin('user'),
  args: draftAt('review'),
  async play({ flow }) {
    await sees(TITLE);
    flow.server.posting.forgetPhotos();
    await wizard.submit();
    await sees('để lâu chưa đăng nên đã bị xóa');
    await expect(await field('Tiêu đề')).toHaveValue(TITLE);
  },
};

/** The last free listing was used elsewhere meanwhile. This one is kept until it is paid for. */
export const QuotaUsedUp: FlowStory = {
  tags: ['reaches:submitting', 'reaches:posted'],
  globals: pin('user'),
  args: draftAt('review'),
  async play({ flow }) {
    await sees(TITLE);
    flow.server.posting.exhaustQuota(CATEGORY.motorbike);
    await wizard.submit();
    await expect(await find('link', 'Thanh toán')).toBeVisible();
    await sees(TITLE);
  },
};

/** The listing is made but the answer never arrives. Posting again makes no second one. */
export const AnswerLost: FlowStory = {
  tags: ['reaches:submitting', 'reaches:posted'],
  globals: pin('user'),
  args: draftAt('review'),
  async play({ flow }) {
    flow.server.network.setFor(createListing, 'answerLost');
    await wizard.submit();
    await sees(MESSAGES.offline);
    flow.setNetwork('normal');
    await wizard.submit();
    await wizard.seesPosted();
    await expect(flow.server.posting.posted()).toHaveLength(1);
  },
};

/** The login ends while posting. After a reload and a new login, the draft is posted. */
export const TokenExpires: FlowStory = {
  tags: ['reaches:submitting', 'reaches:posted'],
  globals: pin('user'),
  args: draftAt('review'),
  async play({ flow }) {
    await sees(TITLE);
    flow.server.accounts.expireSessions();
    await wizard.submit();
    await sees(MESSAGES.sessionExpired);
    await logInAs();
    await wizard.submit();
    await wizard.seesPosted();
  },
};

/** What was typed is there after a reload, and is thrown away only after asking. */
export const DraftSurvives: FlowStory = {
  tags: ['reaches:editing.details', 'reaches:editing.category'],
  globals: pin('user'),
  async play({ flow }) {
    await press(/^Xe máy/);
    await fill('Tiêu đề', TITLE);
    flow.tab.host.reload();
    await sees('Đã mở lại tin bạn đang soạn dở');
    await expect(await field('Tiêu đề')).toHaveValue(TITLE);

    await press('Soạn tin mới');
    await userEvent.click(await screen.findByRole('button', { name: 'Xóa nháp' }));
    await sees('Bạn muốn đăng tin gì?');
  },
};

/** An ad from a chat fills in the form, and each filled field is marked until it is touched. */
export const PasteToPost: FlowStory = {
  tags: ['reaches:editing.category', 'reaches:editing.details'],
  globals: pin('user'),
  async play() {
    await press('Dán tin có sẵn');
    await userEvent.click(await screen.findByLabelText('Nội dung tin'));
    await userEvent.paste('Bán xe Honda Vision 2021\nGiá 27tr5, xem xe ở Quận 7.');
    await userEvent.click(screen.getByRole('button', { name: 'Điền vào mẫu' }));
    await expect(await field('Tiêu đề')).toHaveValue('Bán xe Honda Vision 2021');
    await expect(await field(/^Năm đăng ký/)).toHaveValue('2021');

    const marks = () => screen.getAllByText('Điền sẵn, hãy kiểm tra').length;
    const before = marks();
    await userEvent.type(await field('Tiêu đề'), '.');
    await expect(marks()).toBe(before - 1);
  },
};
