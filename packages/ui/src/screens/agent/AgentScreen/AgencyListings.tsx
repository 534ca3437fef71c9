import { sellerUrl } from '@chophien/domain';
import { ListingList } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import type { AgentScreenProps } from './props';

type AgencyListingsProps = Pick<AgentScreenProps, 'listings'> & { agentId: number };

export function AgencyListings({ agentId, listings = [] }: AgencyListingsProps) {
  if (listings.length === 0) return null;
  return (
    <Section title="Tin trên trang đại lý" more={{ label: 'Xem tất cả', url: sellerUrl(agentId) }}>
      <ListingList listings={listings} />
    </Section>
  );
}
