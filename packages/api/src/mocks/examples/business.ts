import { acceptedStatusOf, isSameIdentity, ORGANIZATION_STATUS } from '@chophien/domain';
import {
  SAMPLE_BUSINESS,
  SAMPLE_BUSINESS_TEAM,
  SAMPLE_MY_BUSINESS,
  SAMPLE_ORGANIZATION,
  SAMPLE_REGISTER_KEY,
  SAMPLE_REVIEWED_BUSINESS,
  SAMPLE_REVIEWED_BUSINESSES,
  sampleJobCards,
  samplePhoto,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const businessExamples = {
  getMyBusiness: () => SAMPLE_MY_BUSINESS,
  saveBusiness: (form) => ({
    ...SAMPLE_MY_BUSINESS,
    own: {
      ...SAMPLE_BUSINESS,
      ...form,
      status: isSameIdentity(form, SAMPLE_BUSINESS)
        ? SAMPLE_BUSINESS.status
        : ORGANIZATION_STATUS.waiting,
    },
  }),
  deleteBusiness: () => ({}),
  uploadLogo: () => ({ ...samplePhoto(1), id: '6f1c2b1e-0000-4000-8000-000000000002' }),
  getBusinessTeam: () => SAMPLE_BUSINESS_TEAM,
  createRegisterKey: () => SAMPLE_REGISTER_KEY,
  revokeRegisterKey: () => ({}),
  joinBusiness: () => SAMPLE_ORGANIZATION,
  removeColleague: () => ({}),
  leaveBusiness: () => ({}),
  getOrganization: () => ({
    organization: SAMPLE_ORGANIZATION,
    items: sampleJobCards(4),
    total: 4,
  }),
  getReviewedBusinesses: ({ status }) =>
    list(SAMPLE_REVIEWED_BUSINESSES.filter((each) => !status || each.status === status)),
  getReviewedBusiness: ({ id }) => ({ ...SAMPLE_REVIEWED_BUSINESS, id }),
  decideBusiness: ({ decision }) => ({
    name: SAMPLE_REVIEWED_BUSINESS.name,
    status:
      decision === 'approve'
        ? acceptedStatusOf(SAMPLE_REVIEWED_BUSINESS.business_type)
        : ORGANIZATION_STATUS.reject,
  }),
} satisfies Partial<Examples>;

const { id, business_type, name, tax_code, address } = SAMPLE_BUSINESS;

export const businessInputs: ExampleInputs = {
  saveBusiness: { business_type, name, tax_code, address },
  revokeRegisterKey: { id: SAMPLE_REGISTER_KEY.id },
  joinBusiness: { register_key: SAMPLE_REGISTER_KEY.register_key },
  removeColleague: { id: 41 },
  getOrganization: { tax_code, org_id: id },
  getReviewedBusiness: { id },
  decideBusiness: { id, version: SAMPLE_REVIEWED_BUSINESS.version, decision: 'approve' },
};
