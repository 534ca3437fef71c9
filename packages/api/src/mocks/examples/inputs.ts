import { type CallName, calls } from '../../contract/registry';
import { accountInputs } from './account';
import { agentInputs } from './agent';
import { agentFinanceInputs } from './agentFinance';
import { businessInputs } from './business';
import { contentInputs } from './content';
import { couponInputs } from './coupon';
import { editorialInputs } from './editorial';
import type { ExampleInputs } from './example';
import { feedbackInputs } from './feedback';
import { filterInputs } from './filter';
import { inboxInputs } from './inbox';
import { invoiceInputs } from './invoice';
import { jobInputs } from './job';
import { listingInputs } from './listing';
import { loyaltyInputs } from './loyalty';
import { moderationInputs } from './moderation';
import { myListingInputs } from './myListing';
import { notificationInputs } from './notification';
import { paymentInputs } from './payment';
import { placeInputs } from './place';
import { planInputs } from './plan';
import { postingInputs } from './posting';
import { profileInputs } from './profile';
import { propertyInputs } from './property';
import { pushUpInputs } from './pushUp';
import { recruiterInputs } from './recruiter';
import { reportInputs } from './report';
import { rewardInputs } from './reward';
import { savedSearchInputs } from './savedSearch';
import { searchInputs } from './search';
import { seekerInputs } from './seeker';
import { sellerInputs } from './seller';
import { seoInputs } from './seo';
import { serviceInputs } from './service';
import { staffInputs } from './staff';
import { trackingInputs } from './tracking';
import { walletInputs } from './wallet';

/** Every call takes what it needs from here. */
const COMMON_INPUT = {
  id: 35,
  classified_id: 1,
  category_id: 35,
  city_id: 79,
  district_id: 778,
  new_province_id: 79,
  ids: [1, 2],
  title: 'Honda Vision 2021',
  body: 'Xe chính chủ, máy êm.',
  phone: '0912 345 678',
  password: 'mat-khau-dai',
  full_name: 'Trần Thị Lan',
  code: '123456',
  proof: 'proof',
  file: new File(['x'], 'xe.jpg'),
};

const OWN_INPUTS: ExampleInputs = {
  ...accountInputs,
  ...agentFinanceInputs,
  ...agentInputs,
  ...businessInputs,
  ...contentInputs,
  ...couponInputs,
  ...editorialInputs,
  ...feedbackInputs,
  ...filterInputs,
  ...inboxInputs,
  ...invoiceInputs,
  ...jobInputs,
  ...listingInputs,
  ...loyaltyInputs,
  ...moderationInputs,
  ...myListingInputs,
  ...notificationInputs,
  ...paymentInputs,
  ...placeInputs,
  ...planInputs,
  ...postingInputs,
  ...profileInputs,
  ...propertyInputs,
  ...pushUpInputs,
  ...recruiterInputs,
  ...reportInputs,
  ...rewardInputs,
  ...savedSearchInputs,
  ...searchInputs,
  ...seekerInputs,
  ...sellerInputs,
  ...seoInputs,
  ...serviceInputs,
  ...staffInputs,
  ...trackingInputs,
  ...walletInputs,
};

/** An input that the call's schema accepts. */
export function exampleInput(name: CallName): Record<string, unknown> {
  const common = Object.entries(COMMON_INPUT).filter(([key]) => key in calls[name].input.shape);
  return { ...Object.fromEntries(common), ...OWN_INPUTS[name] };
}
