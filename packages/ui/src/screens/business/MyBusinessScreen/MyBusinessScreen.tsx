import type { MyBusiness } from '@chophien/domain';
import { BusinessSheet, PendingCard } from '../parts/BusinessSheet';
import { Joined } from './Joined';
import { NoBusiness } from './NoBusiness';
import { Owned } from './Owned';
import type { MyBusinessScreenProps } from './props';

export type { MyBusinessScreenProps };

function Content({ own, joined, employer, ...props }: MyBusiness & MyBusinessScreenProps) {
  if (own) return <Owned {...props} business={own} employer={employer} />;
  if (joined) return <Joined {...props} ownerName={joined.owner_name} employer={employer} />;
  return <NoBusiness onJoin={props.onJoin} />;
}

export function MyBusinessScreen(props: MyBusinessScreenProps) {
  const { mine } = props;
  return (
    <BusinessSheet title="Doanh nghiệp">
      <PendingCard remote={mine} />
      {mine.status === 'ready' && <Content {...props} {...mine.data} />}
    </BusinessSheet>
  );
}
