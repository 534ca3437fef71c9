import {
  ADMIN_PATH,
  BUSINESS_DECISION_NAME,
  type BusinessDecision,
  businessDecisionsFor,
  type Failure,
  type Remote,
  type ReviewedBusiness,
} from '@chophien/domain';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Link } from '../../../primitives/Link/Link';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { listHref } from '../../staff/parts/PagedTable';
import { PendingSheet } from '../../staff/parts/PendingSheet';
import { DecisionDialog } from './DecisionDialog';
import { ReviewCards } from './ReviewCards';

interface Choice {
  decision: BusinessDecision;
  /** The one on show when the button was pressed. A reload behind the dialog does not replace it. */
  version: number;
}

export interface BusinessReviewScreenProps {
  /** The business as it now stands. */
  business: Remote<ReviewedBusiness>;
  /** Decides on the version that was on show. Answers why that failed, if it did. */
  onDecide: (verdict: Choice & { reason?: string }) => Promise<Failure | null>;
}

export function BusinessReviewScreen({ business, onDecide }: BusinessReviewScreenProps) {
  const [choice, setChoice] = useState<Choice>();
  if (business.status !== 'ready') {
    return <PendingSheet title="Doanh nghiệp" listHref={ADMIN_PATH.businesses} remote={business} />;
  }

  const { name, status, verified, version, code_holder } = business.data;
  const decisions = businessDecisionsFor(status, verified !== null).filter(
    (decision) => decision !== 'approve' || !code_holder,
  );

  return (
    <AdminSheet
      title={name}
      backHref={ADMIN_PATH.businesses}
      actions={decisions.map((decision) => (
        <Button
          key={decision}
          variant={decision === 'approve' ? 'filled' : 'outline'}
          onPress={() => setChoice({ decision, version })}
        >
          {BUSINESS_DECISION_NAME[decision]}
        </Button>
      ))}
    >
      {code_holder && (
        <Alert tone="caution">
          Mã số này đã được xác minh cho{' '}
          <Link href={listHref(ADMIN_PATH.businesses, { id: code_holder.id })}>
            {code_holder.name}
          </Link>
          . Chỉ duyệt được hồ sơ này sau khi thu hồi xác minh của hồ sơ đó.
        </Alert>
      )}
      <ReviewCards business={business.data} />
      {choice && (
        <DecisionDialog
          name={choice.decision === 'revoke' && verified ? verified.name : name}
          decision={choice.decision}
          onDecide={(reason) => onDecide({ ...choice, reason })}
          onClose={() => setChoice(undefined)}
        />
      )}
    </AdminSheet>
  );
}
