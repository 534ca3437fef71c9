import { getOrganization, useCall } from '@chophien/api';
import {
  cleanLine,
  dataOf,
  decodePage,
  idSchema,
  isValidTaxCode,
  type OrganizationPage,
  pageWindow,
} from '@chophien/domain';
import { OrganizationScreen, type OrganizationScreenProps } from '@chophien/ui';
import { type Params, useParams, useSearchParams } from 'react-router-dom';
import { useFavorites } from '../favorite/useFavorites';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';

function inputOf({ tax_code = '' }: Params, query: URLSearchParams) {
  const org_id = idSchema.safeParse(Number(query.get('org_id'))).data;
  return isValidTaxCode(tax_code) ? { tax_code, org_id, ...pageWindow(decodePage(query)) } : null;
}

function describe({ name, description, address }: OrganizationPage['organization']): string {
  return cleanLine(`Việc làm đang tuyển tại ${name}. ${description || address}`.slice(0, 160));
}

export async function preloadPage({ params, url, preload }: PreloadArguments) {
  const input = inputOf(params, url.searchParams);
  if (input) await preload(getOrganization, input);
}

function Organization(props: Omit<OrganizationScreenProps, 'favorites'>) {
  const organization = dataOf(props.content)?.organization;
  usePageMeta({
    title: organization ? `${organization.name} tuyển dụng` : 'Doanh nghiệp',
    description: organization && describe(organization),
    status: statusOf(props.content),
  });
  return <OrganizationScreen {...props} favorites={useFavorites()} />;
}

export function Component() {
  const [query] = useSearchParams();
  const input = inputOf(useParams(), query);
  const content = useCall(getOrganization, input);
  if (!input || statusOf(content) === 404) return <NotFound missing="page" />;
  return <Organization content={content} page={decodePage(query)} />;
}
