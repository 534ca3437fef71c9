import type {
  CollectionRow,
  ContentPreview,
  EditedArticle,
  EditedBanner,
  EditedCollection,
  EditedNotice,
} from '../editorial/schemas';
import { SAMPLE_LISTING_BRIEFS } from './staff';

const EDITED = {
  id: 1,
  version: 3,
  updated_at: '2026-03-01T09:15:00.000Z',
  editor: 'Võ Thanh Mai',
};

const RUNNING = { starts_at: '2026-02-25T01:00:00.000Z', ends_at: null, state: 'running' } as const;
const SCHEDULED = {
  starts_at: '2026-04-27T01:00:00.000Z',
  ends_at: null,
  state: 'scheduled',
} as const;
const DRAFT = { starts_at: null, ends_at: null, state: 'draft' } as const;
const ENDED = {
  starts_at: '2026-02-01T01:00:00.000Z',
  ends_at: '2026-02-22T17:00:00.000Z',
  state: 'ended',
} as const;

export const SAMPLE_EDITED_ARTICLE: EditedArticle = {
  ...EDITED,
  ...RUNNING,
  kind: 'news',
  code: 'chup-anh-dep',
  title: 'Chụp ảnh thế nào để bán nhanh',
  summary: 'Ba việc nhỏ giúp món đồ của bạn được chú ý.',
  body: '## Ánh sáng\n\nChụp **ban ngày**, gần cửa sổ.',
};

export const SAMPLE_EDITED_ARTICLES: EditedArticle[] = [
  SAMPLE_EDITED_ARTICLE,
  {
    ...SAMPLE_EDITED_ARTICLE,
    ...SCHEDULED,
    id: 2,
    title: 'Lịch làm việc của tổng đài trong kỳ nghỉ 30/4 và 1/5',
  },
  { ...SAMPLE_EDITED_ARTICLE, ...DRAFT, id: 3, title: 'Kinh nghiệm thuê trọ đầu năm học' },
  {
    ...SAMPLE_EDITED_ARTICLE,
    id: 4,
    kind: 'policy',
    code: 'quy-che',
    title: 'Quy chế hoạt động',
    editor: null,
  },
];

export const SAMPLE_CONTENT_PREVIEW: ContentPreview = {
  title: SAMPLE_EDITED_ARTICLE.title,
  summary: SAMPLE_EDITED_ARTICLE.summary,
  blocks: [
    { type: 'heading', level: 2, text: 'Ánh sáng' },
    {
      type: 'paragraph',
      spans: [{ text: 'Chụp ' }, { text: 'ban ngày', strong: true }, { text: ', gần cửa sổ.' }],
    },
  ],
};

export const SAMPLE_EDITED_BANNER: EditedBanner = {
  ...EDITED,
  ...RUNNING,
  page: 'home',
  position: 0,
  tone: 'brand',
  title: 'Nhà khu bạn ở đang rao giá bao nhiêu?',
  text: 'Xem giá mỗi mét vuông theo từng quận.',
  action: 'Xem giá nhà đất',
  url: '/nha-dat',
  picture: null,
};

export const SAMPLE_EDITED_BANNERS: EditedBanner[] = [
  SAMPLE_EDITED_BANNER,
  { ...SAMPLE_EDITED_BANNER, ...ENDED, id: 2, page: 'results', title: 'Dọn nhà đón Tết' },
];

export const SAMPLE_EDITED_NOTICE: EditedNotice = {
  ...SAMPLE_EDITED_ARTICLE,
  ...SCHEDULED,
  placement: 'dashboard',
  tone: 'info',
};

export const SAMPLE_EDITED_NOTICES: EditedNotice[] = [
  SAMPLE_EDITED_NOTICE,
  {
    ...SAMPLE_EDITED_NOTICE,
    ...RUNNING,
    id: 2,
    placement: 'login',
    tone: 'caution',
    title: 'Cẩn thận với người mạo danh',
  },
];

export const SAMPLE_EDITED_COLLECTION: EditedCollection = {
  ...EDITED,
  title: 'Đồ tốt cho sinh viên',
  listings: SAMPLE_LISTING_BRIEFS,
};

export const SAMPLE_COLLECTION_ROWS: CollectionRow[] = [
  { ...EDITED, title: SAMPLE_EDITED_COLLECTION.title, size: 3, live: 1 },
  { ...EDITED, id: 2, title: 'Xe gia đình dưới 600 triệu', size: 24, live: 24 },
];
