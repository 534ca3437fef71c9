import { DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { jpegFile, startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { prepareContent } from '../content';

const server = await startTestServer();
const { proofOf, refusalOf } = accountSteps(server);

const ARTICLE = {
  title: 'Đón Tết 2027!',
  code: '',
  summary: 'Từ {site_name}',
  body: 'Chúc **mừng** năm mới.',
  starts_at: null,
};
const BANNER = {
  title: 'Xe tốt',
  text: 'Giá mềm',
  action: 'Xem',
  url: '/xe-may',
  page: 'home',
  tone: 'info',
  position: 0,
  photo_id: null,
  starts_at: 'now',
  ends_at: null,
};

test('an article is a draft, is scheduled, comes out as previewed, keeps its date and is taken down', async () => {
  const staff = await server.signUpStaff('moderator');
  const { id } = await server.ok('createArticle', ARTICLE, staff);
  const read = () => server.call('getArticle', { code: 'don-tet-2027' });
  const save = (version, change) =>
    server.call('updateArticle', { ...ARTICLE, id, version, ...change }, staff);
  expect((await read()).status).toBe(404);

  expect((await save(1, { starts_at: '2026-03-01T00:00:00Z' })).body.fields).toHaveProperty(
    'starts_at',
  );
  await save(1, { starts_at: '2026-03-03T08:00:00+07:00' });
  expect((await read()).status).toBe(404);
  server.advance(DAY_MS);
  expect((await read()).body).toMatchObject(await server.ok('previewContent', ARTICLE, staff));

  await save(2, { starts_at: 'now', summary: 'Đã sửa' });
  expect((await read()).body).toMatchObject({
    summary: 'Đã sửa',
    published_at: '2026-03-03T01:00:00.000Z',
  });

  await server.ok('unpublishArticle', { id }, staff);
  expect((await save(3, { starts_at: 'now' })).body).toMatchObject({
    code: 'edit_conflict',
    message: expect.stringContaining(staff.full_name),
  });
  expect((await read()).status).toBe(404);
  expect(await refusalOf('createArticle', { ...ARTICLE, code: ' Đón TẾT 2027' }, staff)).toBe(
    'code_taken',
  );
  expect(await refusalOf('createArticle', { ...ARTICLE, title: '???' }, staff)).toBe(
    'code_invalid',
  );
});

test('a policy can be reworded for good, but not moved or taken down', async () => {
  const staff = await server.signUpStaff();
  await prepareContent(server.context);
  const [{ id, code }] = (await server.ok('getEditedArticles', {}, staff)).items;
  const edit = { ...ARTICLE, id, code, version: 1, starts_at: 'now' };

  expect(await refusalOf('unpublishArticle', { id }, staff)).toBe('policy_fixed');
  expect(await refusalOf('updateArticle', { ...edit, starts_at: null }, staff)).toBe(
    'policy_fixed',
  );
  expect(await refusalOf('updateArticle', { ...edit, code: 'khac' }, staff)).toBe('policy_fixed');
  await server.ok('updateArticle', edit, staff);
  await prepareContent(server.context);
  expect((await server.ok('getArticle', { code })).title).toBe(ARTICLE.title);
});

test('a banner takes only a safe link and its editor’s own picture, which outlives their account', async () => {
  const [admin, editor] = [await server.signUpStaff(), await server.signUpStaff('moderator')];
  const photo = await server.ok('uploadPhoto', { file: await jpegFile(40, 30) }, editor);
  const banner = { ...BANNER, photo_id: photo.id };
  const shown = async () => (await server.ok('getBanners', { id: 1, page: 'home' })).items;

  expect(await refusalOf('createBanner', banner, admin)).toBe('photo_invalid');
  expect(await refusalOf('createBanner', { ...BANNER, url: 'javascript:alert(1)' }, admin)).toBe(
    'invalid_input',
  );
  expect(
    await refusalOf('createBanner', { ...BANNER, ends_at: '2026-03-01T00:00:00Z' }, admin),
  ).toBe('schedule_invalid');
  const { id } = await server.ok('createBanner', banner, editor);
  await server.ok('updateBanner', { ...banner, id, version: 1, title: 'Xe rất tốt' }, admin);
  await server.ok('setUserRole', { id: editor.id, role: 'user' }, admin);
  await server.ok('deleteAccount', { proof: await proofOf(editor, 'delete_account') }, editor);
  expect(await shown()).toMatchObject([{ title: 'Xe rất tốt', picture: photo }]);

  await server.ok('unpublishBanner', { id }, admin);
  expect(await shown()).toEqual([]);
});

test('a notice runs where and while it is meant to', async () => {
  const staff = await server.signUpStaff();
  const notice = {
    ...ARTICLE,
    placement: 'dashboard',
    tone: 'info',
    starts_at: 'now',
    ends_at: '2026-03-03T00:00:00Z',
  };
  const { id } = await server.ok('createNotice', notice, staff);
  await server.ok('updateNotice', { ...notice, id, version: 1, placement: 'login' }, staff);
  expect((await server.ok('getLoginNotice')).notice).toMatchObject({ id, summary: 'Từ Chợ Phiên' });

  server.advance(DAY_MS);
  expect((await server.ok('getLoginNotice')).notice).toBeNull();
  expect(await server.ok('getEditedNotice', { id }, staff)).toMatchObject({
    state: 'ended',
    version: 2,
  });
});
