import { CATEGORY, EMPTY_POSTING_VALUES, type PostingValues } from '@chophien/domain';
import { brandsOf, postingConfigFor } from '@chophien/domain/catalog';
import {
  SAMPLE_SELF,
  samplePostingStart,
  sampleProjects,
  sampleStreets,
} from '@chophien/domain/samples';
import { fn } from 'storybook/test';
import type { PostingScreenProps } from '../screens/posting/PostingScreen/props';
import { ready } from './fixtures';
import { samplePlaceData, TAN_THUAN_DONG } from './places';
import { uploadedPhotos } from './uploads';

/** The posting screen's props for a draft in a category. */
export function draftIn(category_id: number, answers: Partial<PostingValues> = {}) {
  const config = postingConfigFor(category_id);
  if (!config) throw new Error(`Category ${category_id} takes no listings`);
  const contact_name = SAMPLE_SELF.full_name;
  return {
    config: ready(config),
    values: { ...EMPTY_POSTING_VALUES, contact_name, category_id, ...answers },
  };
}

export const HOUSE: Partial<PostingValues> = {
  ...TAN_THUAN_DONG,
  title: 'Nhà 3 tầng hẻm xe hơi Huỳnh Tấn Phát, sổ hồng riêng',
  body: 'Nhà đúc kiên cố, ngang 4 m dài 13 m.\nGần chợ và trường học, dọn vào ở ngay.',
  attributes: { property_type: '2537', area: '52', rooms: '3', floors: '3', legal_status: '1' },
  price: '4.850.000.000',
  street_id: 778_001,
};

export const JOB: Partial<PostingValues> = {
  ...TAN_THUAN_DONG,
  title: 'Tuyển 2 nhân viên bán hàng ca sáng',
  body: 'Làm từ 7 giờ đến 15 giờ, nghỉ Chủ nhật. Có cơm trưa và thưởng doanh số.',
  attributes: { job_type: '1', contract_type: '3', vacancies: '2' },
  salary_min: '7.000.000',
  salary_max: '10.000.000',
};

export function modelsOf({ attributes }: PostingValues) {
  return ready(attributes.brand_id ? (brandsOf(Number(attributes.brand_id)) ?? []) : []);
}

export const POSTING_ARGS: PostingScreenProps = {
  ...draftIn(CATEGORY.propertySale, HOUSE),
  start: ready(samplePostingStart()),
  step: 'category',
  photos: uploadedPhotos(4),
  failure: null,
  busy: false,
  restored: false,
  posted: null,
  models: ready([]),
  place: samplePlaceData(TAN_THUAN_DONG),
  streets: ready(sampleStreets(TAN_THUAN_DONG.district_id)),
  projects: ready(sampleProjects(TAN_THUAN_DONG.district_id)),
  onChange: fn(),
  onChooseCategory: fn(),
  onAddPhotos: fn(),
  onRetryPhoto: fn(),
  onRemovePhoto: fn(),
  onMovePhoto: fn(),
  onNext: fn(),
  onBack: fn(),
  onGoTo: fn(),
  onSubmit: fn(),
  onRestart: fn(),
};
