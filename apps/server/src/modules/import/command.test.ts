import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { importCommand } from '.';

const server = await startTestServer();
const folder = server.context.settings.dataDir;

const BIKE = {
  category_id: 35,
  title: 'Xe số đi kỹ',
  price: '18.500.000 đ',
  location: 'Q7, Tp Hồ Chí Minh',
};
const JOB = {
  category_id: 2,
  title: 'Kế toán tổng hợp',
  price: '7 - 10 triệu',
  location: 'Hà Nội & 2 nơi khác',
};

const jsonLines = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');

async function run(args) {
  const [out, errors] = [[], []];
  const terminal = { log: (text) => out.push(text), error: (text) => errors.push(text) };
  return { code: await importCommand(server.context, args, terminal), out, errors };
}

async function importFile(content) {
  const path = join(folder, 'ads.jsonl');
  await writeFile(path, content);
  return run([path]);
}

describe('the import command', () => {
  it('puts rows live, where search finds them with their price and place', async () => {
    const { code, errors } = await importFile(jsonLines({ ...BIKE, body: 'Máy êm' }, JOB));
    expect([code, errors]).toEqual([0, []]);

    const bikes = await server.ok('searchListings', { q: 'xe so', district_id: 778 });
    expect(bikes.items).toMatchObject([{ price: 18_500_000, location: 'Quận 7, TP. Hồ Chí Minh' }]);
    expect(await server.ok('getListing', { id: bikes.items[0].id })).toMatchObject({
      body: 'Máy êm',
    });

    const jobs = await server.ok('searchListings', { q: 'ke toan', category_id: 2 });
    expect(jobs.items).toMatchObject([
      { salary: { min: 7e6, max: 10e6 }, location: 'Hà Nội và 2 nơi khác' },
    ]);
  });

  it('gives a page to a row that names only a root category', async () => {
    await importFile(jsonLines({ ...BIKE, category_id: 36 }));
    const { items } = await server.ok('searchListings', { category_id: 36 });
    expect(await server.ok('getListing', { id: items[0].id })).toMatchObject({
      category_id: 36,
      subcategory_id: null,
    });
  });

  it('names the line and cause of each bad row, and keeps the good ones', async () => {
    const lines = [
      jsonLines(BIKE),
      '',
      '{"title": ',
      '[]',
      jsonLines({ ...BIKE, price: 'rẻ' }),
      jsonLines({ ...BIKE, title: ['Xe'] }),
      jsonLines({ ...BIKE, Title: 'Xe khác' }),
      jsonLines({ ...BIKE, body: 'x'.repeat(300_000) }),
      jsonLines(JOB),
    ];
    const { code, out, errors } = await importFile(lines.join('\n'));

    expect(errors).toEqual([
      expect.stringMatching(/^line 3: refused: .* not valid JSON/),
      expect.stringMatching(/^line 4: refused: this is a JSON array/),
      expect.stringMatching(/^line 5: refused: price "rẻ"/),
      'line 6: refused: title must be a text or a number',
      'line 7: refused: title is given twice',
      'line 8: refused: the line is longer than 256 KiB',
    ]);
    expect([code, out.at(-1)]).toEqual([
      0,
      'Done. 8 rows read: 2 imported, 0 already present, 6 refused.',
    ]);
  });

  it('tells what it leaves out of a row that it keeps', async () => {
    const row = { ...BIKE, location: 'Phường 99, Quận 7', phone: '0912345678' };
    const { out, errors } = await importFile(jsonLines(row, { ...JOB, phone: '' }));
    expect(errors).toEqual([
      expect.stringMatching(/^line 1: note: the field "phone"/),
      expect.stringMatching(/^line 1: note: "Phường 99"/),
    ]);
    expect(out.at(-1)).toContain('2 imported');
  });

  it('adds nothing twice, even when the file is reordered and saved another way', async () => {
    await importFile(jsonLines(BIKE, JOB, BIKE));
    const respelled = {
      Location: 'quan 7',
      PRICE: 18_500_000,
      Title: BIKE.title,
      categoryId: '35',
    };
    const saved = `\ufeff${jsonLines(JOB)},\r\n \r\n${jsonLines(respelled)}\r\n`.normalize('NFD');
    const { code, out } = await importFile(saved);

    expect([code, out.at(-1)]).toEqual([
      0,
      'Done. 2 rows read: 0 imported, 2 already present, 0 refused.',
    ]);
    expect((await server.ok('searchListings')).total).toBe(2);
  });

  it('shows progress through a long file', async () => {
    const rows = Array.from({ length: 520 }, (_, index) => ({ ...BIKE, price: 1000 + index }));
    const { out } = await importFile(jsonLines(...rows));
    expect(out.slice(1)).toEqual([
      expect.stringMatching(/\d+% 500 rows$/),
      '100% 520 rows',
      expect.stringContaining('520 imported'),
    ]);
  });

  it.each([
    ['is empty', '\n', 'the file has no rows'],
    ['has only bad rows', 'title,price\nXe,5tr', 'every row was refused'],
    ['has CR line ends', jsonLines(BIKE, JOB).replace('\n', '\r'), 'bare CR'],
    ['is not UTF-8', Buffer.from(`\ufeff${jsonLines(BIKE)}`, 'utf16le'), 'save the file as UTF-8'],
  ])('fails when the file %s', async (_, content, cause) => {
    const { code, errors } = await importFile(content);
    expect([code, errors.join()]).toEqual([1, expect.stringContaining(cause)]);
  });

  it.each([
    [[join(folder, 'missing.jsonl')], 1, 'no such file'],
    [[folder], 1, 'it is a folder'],
    [[], 2, 'Usage'],
  ])('fails without a file to read (%#)', async (args, code, cause) => {
    expect(await run(args)).toMatchObject({ code, errors: [expect.stringContaining(cause)] });
  });
});
