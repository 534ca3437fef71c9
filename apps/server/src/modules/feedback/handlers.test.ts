import { HOUR_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { feedbackPersonalData } from './personalData';

const server = await startTestServer();
const feedback = { topic_id: 5, body: 'Nút lưu tin không chạy.' };
const keptFor = ({ id }) => feedbackPersonalData.export(server.context, id);

test('feedback is kept as its sender’s data, and erased with them alone', async () => {
  const [lan, nam] = [await server.signUp(), await server.signUp()];
  const [topic] = (await server.ok('getFeedbackTopics')).items;
  const body = ' Dòng một\r\n<b>hai</b> '.normalize('NFD');
  await server.ok('sendFeedback', { topic_id: topic.id, body }, lan);
  await server.ok('sendFeedback', feedback, nam);
  expect(await keptFor(lan)).toMatchObject([{ topic: topic.name, body: 'Dòng một\n<b>hai</b>' }]);

  await feedbackPersonalData.erase(server.context, lan.id);
  expect([await keptFor(lan), await keptFor(nam)]).toMatchObject([[], [{ topic: 'Báo lỗi' }]]);
});

test('a refusal names its field and costs nothing; a sixth message in an hour waits', async () => {
  const user = await server.signUp();
  const send = (changes) => server.call('sendFeedback', { ...feedback, ...changes }, user);
  expect((await send({ topic_id: 99, body: ' ' })).body.fields).toEqual({
    topic_id: 'Bạn chưa chọn chủ đề.',
    body: 'Bạn chưa nhập nội dung.',
  });
  expect((await send({ body: 'a'.repeat(2001) })).body.fields.body).toContain('2.000');

  for (let sent = 0; sent < 5; sent += 1) expect((await send()).status).toBe(200);
  expect((await send()).status).toBe(429);
  expect(await keptFor(user)).toHaveLength(5);
  server.advance(HOUR_MS);
  expect((await send()).status).toBe(200);
});
