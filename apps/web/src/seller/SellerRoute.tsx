import { getAgentBrief, getSellerProfile, useCall } from '@chophien/api';
import {
  cleanLine,
  dataOf,
  decodeFilters,
  decodePage,
  pageWindow,
  type SellerProfile,
  sellerIdFromPath,
  USER_TYPE,
} from '@chophien/domain';
import { SellerScreen, type SellerScreenProps } from '@chophien/ui';
import { type Params, useParams, useSearchParams } from 'react-router-dom';
import { useFavorites } from '../favorite/useFavorites';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';

function inputOf(params: Params, query: URLSearchParams) {
  const id = sellerIdFromPath(params.id ?? '');
  const { category_id } = decodeFilters(query);
  return id === null ? null : { id, category_id, ...pageWindow(decodePage(query)) };
}

function agencyInputOf({ seller }: SellerProfile) {
  return seller.user_type_id === USER_TYPE.agent ? { user_id: seller.id } : null;
}

function describe({ seller }: SellerProfile): string {
  return cleanLine(`Các tin đang đăng của ${seller.name}. ${seller.description}`.slice(0, 160));
}

export async function preloadPage({ params, url, preload }: PreloadArguments) {
  const input = inputOf(params, url.searchParams);
  const profile = input && (await preload(getSellerProfile, input));
  const agency = profile && 'data' in profile && agencyInputOf(profile.data);
  if (agency) await preload(getAgentBrief, agency);
}

function Seller(props: Omit<SellerScreenProps, 'favorites'>) {
  const loaded = dataOf(props.profile);
  const agency = dataOf(useCall(getAgentBrief, loaded ? agencyInputOf(loaded) : null)) ?? undefined;
  usePageMeta({
    title: loaded?.seller.name ?? 'Người đăng',
    description: loaded && describe(loaded),
    status: statusOf(props.profile),
  });
  return <SellerScreen {...props} agency={agency} favorites={useFavorites()} />;
}

export function Component() {
  const [query] = useSearchParams();
  const input = inputOf(useParams(), query);
  const profile = useCall(getSellerProfile, input);
  if (!input || statusOf(profile) === 404) return <NotFound missing="page" />;
  return <Seller profile={profile} categoryId={input.category_id} page={decodePage(query)} />;
}
