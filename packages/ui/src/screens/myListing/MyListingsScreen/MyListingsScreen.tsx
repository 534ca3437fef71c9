import {
  type CompactMember,
  countPages,
  dataOf,
  type ListingOutcome,
  MY_LISTING_TABS,
  type MyListing,
  type MyListingCounts,
  type MyListingFilters,
  type MyListingsQuery,
  mapRemote,
  myListingsUrl,
  type OwnerAction,
  type Remote,
} from '@chophien/domain';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { MemberPicker } from '../../agent/MemberPicker/MemberPicker';
import { ListingTable } from './ListingTable';
import { Narrowing } from './Narrowing';
import { NoListings } from './NoListings';
import { QuotaUse } from './QuotaUse';
import { Refusals } from './Refusals';

export interface MyListingsScreenProps {
  /** The tab, the website, the words searched for and the page. */
  query: MyListingsQuery;
  /** Called with the query that the seller asks for. */
  onQueryChange: (query: MyListingsQuery) => void;
  /** An agent's members, whose listings it can open in place of its own. */
  members?: readonly CompactMember[];
  /** This page's listings, and how many the tab has in all. */
  listings: Remote<{ items: readonly MyListing[]; total: number }>;
  /** How many each tab has under this query. */
  counts: Remote<MyListingCounts>;
  /** The websites to choose from, and the use of the free quota. */
  filters: Remote<MyListingFilters>;
  /** The listings that an action is under way on. */
  busyIds: readonly number[];
  /** Those that the last action on many could not change, each with the cause. */
  refusals: readonly ListingOutcome[];
  /** Called with an action and the listings that it is for. */
  onAct: (action: OwnerAction, listings: MyListing[]) => void;
  /** Called to spend a push-up on a listing. */
  onPush: (listing: MyListing) => void;
}

export function MyListingsScreen(props: MyListingsScreenProps) {
  const { query, listings, filters, members = [] } = props;
  const member = members.find(({ id }) => id === query.user_id);
  const counts = dataOf(props.counts);
  const narrow = (change: Partial<MyListingsQuery>) =>
    props.onQueryChange({ ...query, page: 1, ...change });

  return (
    <Container padded>
      <Stack gap={4}>
        <Stack gap={2}>
          <Heading
            level={1}
          >{`Tin đăng của ${query.user_id ? (member?.name ?? 'thành viên') : 'tôi'}`}</Heading>
          <QuotaUse filters={filters} />
        </Stack>
        {members.length > 0 && (
          <MemberPicker
            label="Xem tin của"
            members={members}
            value={query.user_id ?? null}
            onChange={(id) => narrow({ user_id: id ?? undefined, website: undefined })}
          />
        )}
        <Narrowing query={query} websites={dataOf(filters)?.websites ?? []} onChange={narrow} />
        <Tabs
          label="Tình trạng tin"
          tabs={MY_LISTING_TABS.map(({ state, label }) => ({
            id: state,
            label,
            count: counts?.[state],
          }))}
          value={query.state}
          onChange={(state) => narrow({ state })}
        >
          <Stack gap={4}>
            <Refusals outcomes={props.refusals} />
            <ListingTable
              key={myListingsUrl(query)}
              rows={mapRemote(listings, ({ items }) => items)}
              empty={<NoListings query={query} counts={counts} />}
              busyIds={props.busyIds}
              onAct={props.onAct}
              onPush={props.onPush}
            />
            <Pagination
              page={query.page}
              pageCount={countPages(dataOf(listings)?.total ?? 0)}
              hrefOf={(page) => myListingsUrl({ ...query, page })}
            />
          </Stack>
        </Tabs>
      </Stack>
    </Container>
  );
}
