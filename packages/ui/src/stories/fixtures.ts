import {
  CATEGORY,
  FAILURE_CODE,
  type Failure,
  type ListingDetail,
  MESSAGES,
  type Remote,
  SERVICE,
  type SearchDirectory,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { SAMPLE_CITIES, sampleListing } from '@chophien/domain/samples';
import { expect, fn } from 'storybook/test';
import type { Favorites } from '../components/FavoriteButton/FavoriteButton';

export const DIRECTORY: SearchDirectory = { categories: CATEGORY_TREE, cities: SAMPLE_CITIES };

export const OFFLINE: Failure = { code: FAILURE_CODE.offline, message: MESSAGES.offline };
export const SERVER_FAILURE: Failure = {
  code: FAILURE_CODE.server,
  message: MESSAGES.generalError,
};

export const LOADING = { status: 'loading' } as const;

export function ready<T>(data: T): Remote<T> {
  return { status: 'ready', data };
}

export function failed(failure = SERVER_FAILURE, retry: () => void = fn()): Remote<never> {
  return { status: 'error', failure, retry };
}

export function favoritesOf(...ids: number[]): Favorites {
  return { ids: new Set(ids), onToggle: fn() };
}

/** The listings that break a careless layout. */
export function awkwardListings() {
  return {
    longest: sampleListing({
      id: 9001,
      title:
        'BÁN GẤP TÒA NHÀ MẶT TIỀN NGUYỄN HỮU THỌ, ĐẦY ĐỦ TIỆN NGHI, SỔ HỒNG RIÊNG, Ở HOẶC CHO THUÊ ĐỀU ỔN, HỖ TRỢ VAY TỚI 70% GIÁ',
      price: 1_500_000_000_000,
      services: SERVICE.vipS | SERVICE.featured,
      location: 'Thành phố Phan Rang-Tháp Chàm, Ninh Thuận',
      contact_name: 'Công ty Cổ phần Đầu tư và Phát triển Bất động sản Phương Nam Thịnh Vượng',
    }),
    imported: sampleListing({
      id: 9002,
      title: 'Bán đất thổ cư',
      price: null,
      body: '',
      images: [],
      highlights: [],
      specs: [],
      services: 0,
      contact_name: null,
      seller: null,
      phone: null,
    }),
    job: sampleListing({
      id: 9003,
      title: 'Tuyển nhân viên kế toán tổng hợp, làm giờ hành chính',
      body: 'Theo dõi công nợ, lập báo cáo thuế hằng quý.\nLàm từ thứ Hai đến thứ Sáu, đóng bảo hiểm đầy đủ.',
      category_id: CATEGORY.job,
      subcategory_id: CATEGORY.jobDescription,
      price: 12_500_000,
      price_unit: 'month',
      salary: { min: 12_500_000, max: 18_000_000 },
      images: [],
      highlights: ['Toàn thời gian', '1 - 2 năm'],
      specs: [
        { key: 'contract_type', label: 'Hình thức làm việc', value: 'Toàn thời gian' },
        { key: 'experience', label: 'Kinh nghiệm', value: '1 - 2 năm' },
      ],
      services: 0,
    }),
    expired: sampleListing({
      id: 9004,
      state: 'expired',
      published_at: '2026-02-01T03:00:00.000Z',
      expires_at: '2026-03-03T03:00:00.000Z',
    }),
  } satisfies Record<string, ListingDetail>;
}

export async function expectNoSidewaysScroll() {
  const { scrollWidth, clientWidth } = document.documentElement;
  await expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}
